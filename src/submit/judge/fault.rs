//! Why two rows are no map.

use super::super::solve::cells::{CASTLE, LETTERS};

pub struct Fault {
    pub row: usize,
    pub offset: usize,
    pub cause: String,
}

/// The first fault in rows that the solver has turned down. `letter_of` is applied to each byte, so
/// that a caller can allow lower case.
pub fn first_fault(top: &[u8], bottom: &[u8], letter_of: fn(&u8) -> u8) -> Fault {
    let mut castles = 0;
    for (row, cells) in [top, bottom].iter().enumerate() {
        for (offset, cell) in cells.iter().enumerate() {
            castles += usize::from(letter_of(cell) == CASTLE);
            if !LETTERS.contains(&letter_of(cell)) {
                return Fault { row, offset, cause: format!("unknown cell {:?}", *cell as char) };
            } else if castles > 1 {
                return Fault { row, offset, cause: "more than one castle".into() };
            }
        }
        if cells.len() != top.len().max(2) {
            return Fault { row, offset: 0, cause: "the rows need one width of at least 2".into() };
        }
    }
    Fault { row: 0, offset: 0, cause: "no castle".into() }
}
