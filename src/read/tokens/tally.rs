//! How much of some text is cells.
//!
//! `s`, `p` and `c` are cells, but also the letters of many words. So on their own they are never
//! taken as a sign of a map.

use super::text::{is_blank, CTRL_Z};

pub fn is_cell(c: char) -> bool {
    matches!(c, '.' | '#' | 'S' | 'P' | 'C' | 's' | 'p' | 'c')
}

/// Characters by kind. Blank space is not counted.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// `.` and `#`.
    pub terrain: usize,
    /// The marks, by their case.
    pub capitals: usize,
    pub lower_case: usize,
    pub castles: usize,
    /// What is no cell.
    pub others: usize,
}

impl Tally {
    pub fn of(text: &str) -> Tally {
        text.chars().fold(Tally::default(), Tally::with)
    }

    pub fn with(mut self, c: char) -> Tally {
        match c {
            '.' | '#' => self.terrain += 1,
            'S' | 'P' | 'C' => self.capitals += 1,
            's' | 'p' | 'c' => self.lower_case += 1,
            _ => self.others += usize::from(!is_blank(c) && c != CTRL_Z),
        }
        self.castles += usize::from(matches!(c, 'C' | 'c'));
        self
    }

    pub fn width(self) -> usize {
        self.terrain + self.capitals + self.lower_case + self.others
    }

    /// Whether it has a mark, and is more than lower-case letters.
    pub fn has_mark(self) -> bool {
        self.capitals > 0 || (self.lower_case > 0 && self.terrain > 0)
    }

    /// Whether cells outnumber the rest by two to one.
    pub fn is_mostly_cells(self) -> bool {
        self.terrain + self.capitals >= 2 * self.others.max(1)
    }

    pub fn makes_map_with(self, bottom: Tally) -> bool {
        let are_rows = self.others + bottom.others == 0 && self.width() >= 2;
        are_rows && self.width() == bottom.width() && self.castles + bottom.castles == 1
    }
}
