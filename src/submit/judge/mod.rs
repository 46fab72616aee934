//! Numbers and maps from stdin, and text to stdout. Bad input ends the run with its position.

mod ahead;
pub mod alone;
mod input;
pub mod output;
mod words;

use self::{ahead::Ahead, input::Input, output::Output};
use super::solve::cells::LETTERS;

/// Dropping it writes what is left in `out`, and then warns of any input that is left.
pub struct Judge<F = ()> {
    pub out: Output,
    input: Input,
    ahead: Ahead,
    /// The copies of a map that was not solved ahead.
    rows: [Vec<u8>; 2],
    count: Option<u64>,
    /// The last number that `next_case` gave, or 0.
    case: u64,
    /// The maps answered, and how many of them were not solved ahead.
    maps: u64,
    pub slow_maps: u64,
    /// Only for `maps`.
    print: F,
}

impl Judge {
    pub fn stdio() -> Judge {
        Judge::with(())
    }
}

impl<F> Judge<F> {
    fn with(print: F) -> Self {
        Judge {
            out: Output::new(),
            input: Input::new(),
            ahead: Ahead::new(),
            rows: Default::default(),
            count: None,
            case: 0,
            maps: 0,
            slow_maps: 0,
            print,
        }
    }

    /// Reads the number of cases. If the input starts with a map, there is none: this gives
    /// `u64::MAX`, and the cases go on until the input ends.
    pub fn count(&mut self) -> u64 {
        let starts_number = |c: char| "0123456789+-".contains(c) && !LETTERS.contains(&(c as u8));
        if self.is_at_end() || self.peek(0).map_or(false, starts_number) {
            self.count = Some(self.number());
        }
        self.count.unwrap_or(u64::MAX)
    }

    /// The next case's number, from 1, until the count is met or, with no count, the input ends.
    pub fn next_case(&mut self) -> Option<u64> {
        self.case += 1;
        let is_left = match self.count {
            Some(count) => self.case <= count,
            None => self.has_more(),
        };
        is_left.then_some(self.case)
    }

    fn has_more(&mut self) -> bool {
        !self.ahead.is_empty() || !self.is_at_end()
    }

    /// Reads a map, and gives the fewest new walls that guard its castle, or -1.
    #[inline]
    pub fn map(&mut self) -> i64 {
        if self.ahead.is_empty() {
            // This passes the blank space that `ahead` cannot, and reads if nothing is left.
            self.start_word("missing map: the input ends");
            self.ahead.solve(&self.input);
        }
        let walls = self.ahead.take(&mut self.input).unwrap_or_else(|| self.slow_map());
        self.maps += 1;
        walls
    }

    /// The slow path: copies a map, however it is spelled, and solves it or finds the error.
    #[inline(never)]
    fn slow_map(&mut self) -> i64 {
        self.slow_maps += 1;
        let starts = [self.row(0), self.row(1)];
        let [top, bottom] = &self.rows;
        match self.ahead.solve_alone(top, bottom) {
            Some(walls) => walls,
            None => {
                let fault = alone::fault(top, bottom, u8::to_ascii_uppercase);
                let mut place = starts[fault.row];
                place.pass_word(fault.offset);
                self.refuse(place, &fault.cause)
            }
        }
    }
}

/// Another way to write `main`, in which `print` gets each map's number and its answer.
impl<F: FnMut(&mut Output, u64, i64)> Judge<F> {
    pub fn new(print: F) -> Self {
        Judge::with(print)
    }

    /// Reads and prints this many maps or, with no count, up to this many.
    pub fn maps(&mut self, maps: u64) {
        for _ in 0..maps {
            if self.count.is_none() && !self.has_more() {
                break;
            }
            let walls = self.map();
            (self.print)(&mut self.out, self.maps, walls);
        }
    }

    pub fn finish(self) {}
}
