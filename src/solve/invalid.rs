//! Whether two rows are a map, and why not. A quick check comes first, and the slow search for the
//! fault is made only if that fails.

use super::cells::{CASTLE, OPEN, PORTAL, SPAWN, WALL};
use std::error::Error;
use std::fmt;

/// Two rows that are not a map. Its message says why and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidMap(Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Fault {
    Widths { top: usize, bottom: usize },
    UnknownCell { row: usize, column: usize, byte: u8 },
    SecondCastle { row: usize, column: usize },
    NoCastle,
}

/// The castle weighs 1, other cells 0, and any other byte 2. So the bytes of two rows add up to 1
/// only if all are cells and just one is the castle.
static WEIGHTS: [u8; 256] = {
    let mut weights = [2; 256];
    weights[CASTLE as usize] = 1;
    (weights[OPEN as usize], weights[WALL as usize]) = (0, 0);
    (weights[SPAWN as usize], weights[PORTAL as usize]) = (0, 0);
    weights
};

/// Checks that the rows are a map. Call it before `scalar::min_walls`, which assumes so.
#[inline]
pub(crate) fn check(top: &[u8], bottom: &[u8]) -> Result<(), InvalidMap> {
    let weight = |cell: &u8| usize::from(WEIGHTS[usize::from(*cell)]);
    let total: usize =
        top.iter().zip(bottom).map(|(upper, lower)| weight(upper) + weight(lower)).sum();
    let is_map = total == 1 && top.len() == bottom.len() && top.len() >= 2;
    is_map.then_some(()).ok_or_else(|| InvalidMap::of(top, bottom))
}

impl InvalidMap {
    /// The first fault in rows that the solver has turned down.
    pub(crate) fn of(top: &[u8], bottom: &[u8]) -> InvalidMap {
        if top.len() != bottom.len() || top.len() < 2 {
            return InvalidMap(Fault::Widths { top: top.len(), bottom: bottom.len() });
        }
        let mut has_castle = false;
        for (row, cells) in (1..).zip(&[top, bottom]) {
            for (column, &byte) in (1..).zip(*cells) {
                match byte {
                    b'.' | b'#' | b'S' | b'P' => {}
                    b'C' if !has_castle => has_castle = true,
                    b'C' => return InvalidMap(Fault::SecondCastle { row, column }),
                    _ => return InvalidMap(Fault::UnknownCell { row, column, byte }),
                }
            }
        }
        InvalidMap(Fault::NoCastle)
    }
}

impl fmt::Display for InvalidMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Widths { top, bottom } => {
                write!(f, "the rows need one width of at least 2, but have {top} and {bottom}")
            }
            Fault::UnknownCell { row, column, byte } => {
                write!(f, "row {row}, column {column}: unknown cell '{}'", byte.escape_ascii())
            }
            Fault::SecondCastle { row, column } => {
                write!(f, "row {row}, column {column}: more than one castle")
            }
            Fault::NoCastle => f.write_str("no castle"),
        }
    }
}

impl Error for InvalidMap {}
