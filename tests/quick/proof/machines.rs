//! The code that we ship, each as a machine for the search.

use super::{Column, Machine};
use crate::support::bit::Bit;
use guard_castle::solve::dp::{self, Side, State, NEVER};
use guard_castle::solve::gaps::{Cells, Run, Terrain};
use guard_castle::solve::table::{Progress, Table};

/// `dp::step`, or a rule in its place.
type Step<'a> = &'a dyn Fn(State, Column, Side) -> Option<State>;

#[derive(Clone, Copy)]
pub struct Dp<'a> {
    step: Step<'a>,
    state: State,
}

impl Dp<'_> {
    pub fn starting(step: Step<'_>) -> Dp<'_> {
        Dp { step, state: dp::START }
    }
}

impl PartialEq for Dp<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Machine for Dp<'_> {
    fn cross(&mut self, column: Column, portals: Side) -> Option<u64> {
        let State { last, none, top, bottom, both } = (self.step)(self.state, column, portals)?;
        let rise = both - self.state.both;
        let least = none.min(top).min(bottom).min(both);
        let [none, top, bottom, both] =
            [none, top, bottom, both].map(|cost| if cost < NEVER { cost - least } else { NEVER });
        self.state = State { last, none, top, bottom, both };
        Some(rise)
    }
}

/// The per-gap step, on words of one column. `words` checks that the real ones act alike.
#[derive(Clone, Copy, PartialEq)]
pub struct PerGap {
    pub terrain: Terrain,
    pub run: Run,
    pub left: Column,
}

impl Machine for PerGap {
    fn cross(&mut self, column: Column, portals: Side) -> Option<u64> {
        let cells = |cell| Cells { marks: Bit(b"SPC".contains(&cell)), walls: Bit(cell == b'#') };
        let demons = |cell| Bit(cell == b'S' || (cell == b'P' && portals == Side::Demons));
        let gaps = self.terrain.step(column.map(cells), self.left.map(cells));
        let cost = self.run.step(gaps, column.map(demons));
        self.left = column;
        (!cost.touches.0).then_some(u64::from(cost.first.0) + u64::from(cost.second.0))
    }
}

/// The table that `plain.rs` answers with.
#[derive(Clone, Copy)]
pub struct ByTable<'a> {
    pub table: &'a Table,
    pub progress: Progress,
}

impl PartialEq for ByTable<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.progress.state == other.progress.state
    }
}

impl Machine for ByTable<'_> {
    fn cross(&mut self, [upper, lower]: Column, portals: Side) -> Option<u64> {
        let before = self.table.result(self.progress)?;
        let column = self.table.column(upper, lower).expect("two cells");
        self.progress = self.table.cross(self.progress, column, portals);
        Some((self.table.result(self.progress)? - before) as u64)
    }
}
