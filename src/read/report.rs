//! What can be wrong with an input. A message is one line, with control characters escaped.

use super::position::Position;
use crate::solve::cells::MAX_WIDTH;
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;
pub type Parsed<T> = std::result::Result<T, Fault>;
/// A cause, and its offset in the unparsed input. Parsers often fail while they only look ahead, so
/// the line and column are not worked out until a fault becomes a `Refusal`.
pub type Fault = (usize, Cause);

#[derive(Debug)]
pub enum Error {
    Read(io::Error),
    Refused(Refusal),
}

/// Bad input.
#[derive(Debug)]
pub struct Refusal {
    pub(super) case: Option<u64>,
    pub(super) position: Position,
    pub(super) cause: Cause,
    /// How the start of the input was read, if that may be the real mistake.
    pub(super) assumed_form: Option<Cause>,
}

#[derive(Debug)]
pub enum Cause {
    EmptyInput,
    Gzip,
    Unexpected(char, Expected),
    NotUtf8(u8, Expected),
    CutShort(Expected),
    NoCount,
    CountOverflows,
    FewerCases { count: u64, found: u64 },
    MoreCases { count: u64 },
    TextAfterCases,
    NumberBelowCount { count: u64 },
    NumberAmongCases { count: u64 },
    NotRows,
    NoBottomRow,
    TooNarrow,
    Widths { top: usize, bottom: usize },
    TooWide,
    OutOfMemory,
    NoCastle,
    SecondCastle,
    RowInProse,
    TooMuchProse,
    TooMuchBlank,
    NoMap,
    ReadAsCount(u64),
    ReadAsRows(u64),
}

/// What should have been where an unexpected character is.
#[derive(Debug)]
pub enum Expected {
    Count,
    Cell,
    Array,
    Prose,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(case) = self.case {
            write!(f, "case {case}, ")?;
        }
        write!(f, "{}: {}", self.position, self.cause)?;
        self.assumed_form.iter().try_for_each(|form| write!(f, " ({form})"))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use self::Cause::*;
        const AS_ARGUMENTS: &str = "pass joined files as arguments";
        const NUMBER: &str = "a number in place of a map";
        match self {
            EmptyInput => write!(f, "empty input"),
            Gzip => write!(f, "this is a gzip file; pipe it through `gzip -dc`"),
            Unexpected(c, hint) => write!(f, "unexpected character {c:?}; {hint}"),
            NotUtf8(byte, hint) => write!(f, "the byte {byte:#x} is not UTF-8; {hint}"),
            CutShort(hint) => write!(f, "the input ends too soon; {hint}"),
            NoCount => write!(f, "text above the rows; a title needs a count below it"),
            CountOverflows => write!(f, "bad count: it does not fit in 64 bits"),
            FewerCases { count, found } => {
                write!(f, "fewer cases than the count: expected {count}, found {found}")
            }
            MoreCases { count } => write!(f, "another map follows; the count {count} is too small"),
            TextAfterCases => {
                write!(f, "text after the last counted case; remove it, or {AS_ARGUMENTS}")
            }
            NumberBelowCount { count } => {
                write!(f, "{NUMBER}, such as a width; only maps may follow the count {count}")
            }
            NumberAmongCases { count } => write!(f, "{NUMBER}; the count {count} may be too large"),
            NotRows => write!(f, "a count or an array after rows with no count; {AS_ARGUMENTS}"),
            NoBottomRow => write!(f, "missing row: the input ends after this top row"),
            TooNarrow => write!(f, "a row needs two or more cells, with no spaces between them"),
            Widths { top, bottom } => write!(f, "rows of different widths: {top} and {bottom}"),
            TooWide => write!(f, "the row is over the limit of {MAX_WIDTH} columns"),
            OutOfMemory => write!(f, "not enough memory for the case that starts here"),
            NoCastle => write!(f, "no castle"),
            SecondCastle => write!(f, "more than one castle"),
            RowInProse => write!(f, "the text here looks like a row; remove it, or use an array"),
            TooMuchProse => write!(f, "over 1 MiB of text with no map in it"),
            TooMuchBlank => write!(f, "blank space is over the limit of 64 MiB"),
            NoMap => write!(f, "no map found; {}", Expected::Array),
            ReadAsCount(n) => write!(f, "{n} was read as a count; only maps may follow a count"),
            ReadAsRows(n) => write!(f, "line {n} was read as rows; remove it if it is a title"),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Expected::Count => "bad count: it takes only digits",
            Expected::Cell => "a cell is one of . # S P C",
            Expected::Array => r#"an array is two quoted rows of . # S P C, like ["S.C", "..P"]"#,
            Expected::Prose => {
                "it may be compressed, or in another encoding; \
                 unpack it, or save all of it as UTF-8"
            }
        })
    }
}
