//! Maps in, answers out in the same order. A narrow map waits in the `Group`. A wide one is solved
//! at once, and fills the queue, so that no later map can overtake it.

use super::cells::{NoMap, Rows};
use super::group::{Group, WIDE};
use super::simd::{Backend, Cpu};
use super::{answer::Answer, single::Solver};

pub struct Queue {
    group: Group,
    solver: Solver,
    /// The answer of a map that was solved alone. It comes after those in the group.
    last: Option<Answer>,
}

impl Queue {
    pub fn new(backend: Backend) -> Queue {
        Queue { group: Group::new(backend), solver: Solver::new(backend), last: None }
    }

    /// A full queue must be drained before it takes another map.
    pub fn is_full(&self) -> bool {
        self.group.is_full() || self.last.is_some()
    }

    #[inline(always)]
    pub fn push(&mut self, cpu: impl Cpu, rows: Rows) -> Result<(), NoMap> {
        debug_assert!(!self.is_full());
        if rows.width < WIDE {
            self.group.add(cpu, rows)
        } else {
            self.push_last(rows)
        }
    }

    /// Solves a map of any width alone, which fills the queue.
    pub fn push_last(&mut self, rows: Rows) -> Result<(), NoMap> {
        debug_assert!(!self.is_full());
        self.last = Some(self.solver.solve(rows)?);
        Ok(())
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Answer> + '_ {
        self.group.solve().chain(self.last.take())
    }
}
