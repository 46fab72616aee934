//! Which characters are cells, how many of each kind some text has, and where a row of them ends.

use crate::read::text::blanks::parts_words;
use crate::solve::cells::{load_up_to_a_block, CELLS, ENTRY, MARK, ORDINARY};
use crate::solve::simd::{Backend, Cpu, BLOCK};

pub fn is_cell(c: char) -> bool {
    matches!(c, '.' | '#' | 'S' | 'P' | 'C' | 's' | 'p' | 'c')
}

/// Characters by kind. Blank space is not counted.
///
/// `s`, `p` and `c` are cells, but also the letters of many words. So on their own they are never
/// taken as a sign of a map.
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
        // Cells come in no order, so branches on their kind would mostly be mispredicted.
        self.terrain += usize::from(matches!(c, '.' | '#'));
        self.capitals += usize::from(matches!(c, 'S' | 'P' | 'C'));
        self.lower_case += usize::from(matches!(c, 's' | 'p' | 'c'));
        self.others += usize::from(!is_cell(c) && !parts_words(c));
        self.castles += usize::from(matches!(c, 'C' | 'c'));
        self
    }

    pub fn cells(self) -> usize {
        self.terrain + self.capitals + self.lower_case
    }

    /// Whether it has a mark, and is more than lower-case letters.
    pub fn has_mark(self) -> bool {
        self.capitals > 0 || (self.lower_case > 0 && self.terrain > 0)
    }

    pub fn shows_map(self) -> bool {
        self.capitals > 0 && self.terrain > 0
    }

    /// In quotes, lower case counts too, given more terrain than a file name has.
    pub fn shows_map_in_quotes(self) -> bool {
        self.shows_map() || (self.lower_case > 0 && self.terrain >= 3)
    }

    /// Whether a word with no quotes around it is plainly a row.
    pub fn is_plainly_a_row(self) -> bool {
        self.others == 0 && self.cells() >= 3 && self.shows_map()
    }

    /// Whether it is cells, but for one slip at most.
    pub fn is_nearly_cells(self) -> bool {
        self.others <= 1
    }

    /// As `makes_map_with`, if other cells may have been joined to either row.
    pub fn may_be_map_with(self, bottom: Tally) -> bool {
        self.cells().min(bottom.cells()) >= 2 && self.castles + bottom.castles > 0
    }

    pub fn makes_map_with(self, bottom: Tally) -> bool {
        let are_rows = self.others + bottom.others == 0 && self.cells() >= 2;
        are_rows && self.cells() == bottom.cells() && self.castles + bottom.castles == 1
    }
}

/// The cells, of either case, that some bytes start with.
pub struct LeadingCells {
    pub length: usize,
    pub castles: usize,
}

impl LeadingCells {
    pub fn of(backend: Backend, bytes: &[u8]) -> LeadingCells {
        on_cpu!(backend, |cpu| {
            let mut found = LeadingCells { length: 0, castles: 0 };
            loop {
                for two in bytes[found.length..].chunks_exact(2 * BLOCK) {
                    let two = [cpu.load_bytes(two), cpu.load_bytes(&two[BLOCK..])];
                    if !cpu.all_in(two, &ORDINARY) {
                        break;
                    }
                    found.length += 2 * BLOCK;
                }
                let block = load_up_to_a_block(cpu, &bytes[found.length..]);
                let cells = cpu.both_in([block; 2], &CELLS);
                let leading = cells & !cells.wrapping_add(1);
                let castles = leading & (cpu.bits(block, MARK) ^ cpu.bits(block, ENTRY));
                found.length += cells.trailing_ones() as usize;
                found.castles += castles.count_ones() as usize;
                if cells != !0 {
                    return found;
                }
            }
        })
    }
}
