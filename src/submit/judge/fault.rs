//! Two rows on their own: their answer, or why they have none.

use super::super::solve::cells::{Rows, CASTLE, LETTERS};
use super::super::solve::{simd::Backend, single::Solver};

pub fn min_walls(top: &[u8], bottom: &[u8]) -> i64 {
    match Rows::upper_case(top, bottom).and_then(|rows| Solver::new(Backend::fastest()).solve(rows))
    {
        Ok(answer) => answer.number(),
        Err(_) => panic!("{}", fault(top, bottom, u8::clone).cause),
    }
}

pub struct Fault {
    pub row: usize,
    pub offset: usize,
    pub cause: String,
}

/// The first fault in rows that the solver has turned down. `letter_of` may allow lower case.
pub fn fault(top: &[u8], bottom: &[u8], letter_of: fn(&u8) -> u8) -> Fault {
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
