//! LeetCode LCP 38, Guard the Castle, as one function: [`min_walls`].

#[path = "solve/dp.rs"]
mod dp;

use std::error::Error;
use std::fmt;

/// The fewest new walls that keep every demon from the castle, or `None` if no walls can.
///
/// Takes linear time and does not allocate.
///
/// # Errors
///
/// The rows must be equally wide, at least two cells each, made of `.#SPC`, with one `C` in all.
///
/// ```
/// assert_eq!(guard_castle::min_walls(b"S.C.P#P.", b".....#.S"), Ok(Some(3)));
/// assert_eq!(guard_castle::min_walls(b"SC", b".."), Ok(None));
/// assert!(guard_castle::min_walls(b"S.", b"..").is_err());
/// ```
pub fn min_walls(top: &[u8], bottom: &[u8]) -> Result<Option<usize>, InvalidMap> {
    validate(top, bottom).map_err(InvalidMap)?;
    Ok(dp::min_walls(top, bottom))
}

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

fn validate(top: &[u8], bottom: &[u8]) -> Result<(), Fault> {
    if top.len() != bottom.len() || top.len() < 2 {
        return Err(Fault::Widths { top: top.len(), bottom: bottom.len() });
    }
    let mut castle = Err(Fault::NoCastle);
    for (row, cells) in (1..).zip(&[top, bottom]) {
        for (column, &byte) in (1..).zip(*cells) {
            match byte {
                b'.' | b'#' | b'S' | b'P' => {}
                b'C' if castle.is_err() => castle = Ok(()),
                b'C' => return Err(Fault::SecondCastle { row, column }),
                _ => return Err(Fault::UnknownCell { row, column, byte }),
            }
        }
    }
    castle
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
