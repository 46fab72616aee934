//! Why two rows are no map. The solver only notices that they are not, so this looks again, slowly.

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
