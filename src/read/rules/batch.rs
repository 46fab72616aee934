//! A *batch* is a count and its cases. This counts them off, by whichever path they are read.

use crate::read::report::{Cause, Error, Position, Result};

pub struct Batch {
    /// With no count, the cases go on until the input ends.
    count: Option<u64>,
    done: u64,
    /// The cases in the batches before this one.
    earlier: u64,
}

impl Batch {
    pub fn first(count: Option<u64>) -> Batch {
        Batch { count, done: 0, earlier: 0 }
    }

    pub fn start_next(&mut self, count: u64) {
        *self = Batch { count: Some(count), done: 0, earlier: self.earlier + self.done };
    }

    /// The count, once it is met.
    pub fn finished(&self) -> Option<u64> {
        self.count.filter(|&count| count == self.done)
    }

    /// Whether it has a count, and none of its cases has been read.
    pub fn has_just_begun(&self) -> bool {
        self.count.is_some() && self.done == 0
    }

    pub fn most_cases_left(&self) -> u64 {
        self.count.unwrap_or(u64::MAX) - self.done
    }

    pub fn count_off(&mut self, cases: u64) {
        self.done += cases;
    }

    /// Checks that the batch may end at `position`.
    pub fn check_complete(&self, position: Position) -> Result<()> {
        match self.count {
            Some(count) if self.done < count => {
                Err(self.in_next_case(Cause::FewerCases { count, found: self.done }.at(position)))
            }
            _ => Ok(()),
        }
    }

    pub fn in_next_case(&self, error: Error) -> Error {
        error.in_case(self.earlier + self.done + 1)
    }
}
