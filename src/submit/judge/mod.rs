//! Numbers and maps from stdin, and text to stdout. Bad input ends the program with its position.

mod ahead;
mod fault;
mod input;
pub mod output;
#[path = "../../patient.rs"]
mod patient;
mod tokens;

use self::{ahead::Ahead, fault::first_fault, input::Input, output::Output};
use super::solve::cells::{Rows, LETTERS};
use super::solve::{simd::Backend, single::Solver};

pub struct Judge {
    pub out: Output,
    input: Input,
    ahead: Ahead,
    /// The two rows of a map that was not solved ahead, copied out of the input.
    rows: [Vec<u8>; 2],
    /// The cases of the last count.
    cases: Cases,
    /// Those of earlier counts, for a `main` that reads a count within a loop over cases.
    outer_cases: Vec<Cases>,
    /// The maps answered, and how many of them were not solved ahead.
    maps: u64,
    pub slow_maps: u64,
}

#[derive(Default)]
struct Cases {
    /// `None` if the input has no count.
    count: Option<u64>,
    /// The last number that `next_case` gave.
    number: u64,
}

impl Judge {
    pub fn stdio() -> Judge {
        Judge {
            out: Output::default(),
            input: Input::new(),
            ahead: Ahead::new(),
            rows: Default::default(),
            cases: Cases::default(),
            outer_cases: Vec::new(),
            maps: 0,
            slow_maps: 0,
        }
    }

    /// Reads the number of cases, and starts them afresh. If a map comes next, there is no count,
    /// and the cases go on until the input ends.
    pub fn count(&mut self) {
        // A contestant may have chosen `+` or `-` as the letter of a cell.
        let starts_number = |c: char| "0123456789+-".contains(c) && !LETTERS.contains(&(c as u8));
        let has_count = self.is_at_end() || self.peek().map_or(false, starts_number);
        let count = has_count.then(|| self.number());
        let earlier = std::mem::replace(&mut self.cases, Cases { count, number: 0 });
        if earlier.number > 0 {
            self.outer_cases.push(earlier);
        }
        // The end of an earlier group of cases may have stopped the holding.
        self.out.hold(!self.ahead.is_empty());
    }

    /// The next case's number, from 1. It is `None` once the count is met or, with no count, the
    /// input ends. Counts may nest: after a `None`, this goes on with the cases of the outer count.
    pub fn next_case(&mut self) -> Option<u64> {
        let is_left = match self.cases.count {
            Some(count) => self.cases.number < count,
            None => !self.ahead.is_empty() || !self.is_at_end(),
        };
        if !is_left {
            self.cases = self.outer_cases.pop().unwrap_or(Cases { count: Some(0), number: 0 });
            // The program may end here, even if the input has more maps.
            self.out.hold(false);
            return None;
        }
        self.cases.number += 1;
        Some(self.cases.number)
    }

    /// Reads a map, and gives the fewest new walls that guard its castle, or -1.
    #[inline]
    pub fn map(&mut self) -> i64 {
        let walls = self.ahead.take(&mut self.input).unwrap_or_else(|| self.slow_map());
        self.maps += 1;
        if self.ahead.is_empty() {
            self.ahead.solve(&self.input);
            self.out.hold(!self.ahead.is_empty());
        }
        walls
    }

    /// The slow path: copies a map, however it is spelled, and solves it or finds the error.
    #[inline(never)]
    fn slow_map(&mut self) -> i64 {
        self.slow_maps += 1;
        self.start_token("missing map: the input ends");
        let starts = [self.row(0), self.row(1)];
        let [top, bottom] = &self.rows;
        match self.ahead.solve_alone(top, bottom) {
            Some(walls) => walls,
            None => {
                let fault = first_fault(top, bottom, u8::to_ascii_uppercase);
                let mut place = starts[fault.row];
                place.pass_token(fault.offset);
                self.refuse(place, &fault.cause)
            }
        }
    }
}

/// Writes what is still held, if `main` returns with maps unread.
impl Drop for Judge {
    fn drop(&mut self) {
        self.out.hold(false);
    }
}

/// Solves rows that the caller has read, with no `Judge`.
pub fn min_walls(top: &[u8], bottom: &[u8]) -> i64 {
    let mut solver = Solver::new(Backend::fastest());
    match Rows::upper_case(top, bottom).and_then(|rows| solver.solve(rows)) {
        Ok(answer) => answer.number(),
        Err(_) => panic!("{}", first_fault(top, bottom, u8::clone).cause),
    }
}
