//! What can be wrong with an input, and where. A message is one line, with control characters
//! escaped.

use crate::solve::cells::MAX_WIDTH;
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;
pub type Parsed<T> = std::result::Result<T, Refusal>;

#[derive(Debug)]
pub enum Error {
    Read(io::Error),
    Refused(Refusal),
}

/// Bad input.
#[derive(Clone, Copy, Debug)]
pub struct Refusal {
    case: Option<u64>,
    position: Option<Position>,
    cause: Cause,
}

/// Counted from 1. A column is a character, and a byte-order mark takes up none.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub line: u64,
    column: u64,
    /// An LF here would complete a CRLF, not end another line.
    is_after_cr: bool,
}

impl Position {
    pub const START: Position = Position { line: 1, column: 1, is_after_cr: false };

    pub fn after(mut self, mut bytes: &[u8]) -> Position {
        let is_plain = |byte: &u8| *byte as i8 >= 32;
        // With no early exit, the compiler tests many bytes at once.
        let all_are = |chunk: &&[u8]| chunk.iter().fold(true, |all, byte| all & is_plain(byte));
        while !bytes.is_empty() {
            let mut plain = 64 * bytes.chunks_exact(64).take_while(all_are).count();
            plain += bytes[plain..].iter().take_while(|byte| is_plain(byte)).count();
            let end = plain + bytes[plain..].iter().take_while(|byte| !is_plain(byte)).count();
            self = self.after_columns(plain);
            for c in String::from_utf8_lossy(&bytes[plain..end]).chars() {
                match c {
                    '\n' if self.is_after_cr => {}
                    '\n' | '\r' => (self.line, self.column) = (self.line + 1, 1),
                    '\u{feff}' => {}
                    _ => self.column += 1,
                }
                self.is_after_cr = c == '\r';
            }
            bytes = &bytes[end..];
        }
        self
    }

    pub fn after_columns(self, columns: usize) -> Position {
        let is_after_cr = self.is_after_cr && columns == 0;
        Position { column: self.column + columns as u64, is_after_cr, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Cause {
    EmptyInput,
    Gzip,
    UnknownCharacter(char, Expected),
    NotUtf8(u8, Expected),
    CutShort(Expected),
    NoTitle,
    CountOverflows,
    FewerCases { count: u64, found: u64 },
    MoreCases { count: u64 },
    WidthLine,
    NoBottomRow,
    EmptyRow,
    OneCell,
    Widths { top: usize, bottom: usize },
    TooWide,
    OutOfMemory,
    NoCastle,
    SecondCastle,
    NotTwoRows,
    NestedList,
    TooMuchText,
    NoMap,
}

/// What should have been where an unknown character is.
#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Count,
    Cell,
    Array,
}

/// A doubt about an input whose cases were all answered.
#[derive(Clone, Copy)]
pub enum Warning {
    /// Data follows the last counted case.
    Surplus {
        line: u64,
        count: u64,
    },
    /// It starts as another file would.
    AnotherCount {
        line: u64,
    },
    MaybeMap(Position),
    MaybeAnotherFile(Position),
}

impl Cause {
    pub fn at(self, position: impl Into<Option<Position>>) -> Refusal {
        Refusal { case: None, position: position.into(), cause: self }
    }
}

impl Refusal {
    pub fn in_case(self, case: u64) -> Refusal {
        Refusal { case: Some(case), ..self }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Read(error)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(case) = self.case {
            write!(f, "case {case}, ")?;
        }
        if let Some(position) = self.position {
            write!(f, "{position}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use self::Cause::*;
        match self {
            EmptyInput => write!(f, "empty input"),
            Gzip => write!(f, "this is a gzip file; pipe it through `gzip -dc`"),
            UnknownCharacter(c, hint) => write!(f, "unknown character {c:?}; {hint}"),
            NotUtf8(byte, hint) => write!(f, "unknown character '\\x{byte:x}' (not UTF-8); {hint}"),
            CutShort(hint) => write!(f, "the input ends too soon; {hint}"),
            NoTitle => f.write_str(
                "text above the rows; a title is one line of at most 200 bytes, with a count below it",
            ),
            CountOverflows => write!(f, "bad count: it does not fit in 64 bits"),
            FewerCases { count, found } => {
                write!(f, "fewer cases than the count: expected {count}, found {found}")
            }
            MoreCases { count } => write!(f, "more data follows; the count {count} is too small"),
            WidthLine => f.write_str(
                "a number in place of a map; if it is a width line, remove it, as only the count is read",
            ),
            NoBottomRow => write!(f, "missing row: the input ends after this top row"),
            EmptyRow => write!(f, "missing row: it has no cells"),
            OneCell => {
                write!(f, "a row of one cell; the minimum is two (remove any spaces between cells)")
            }
            Widths { top, bottom } => write!(f, "rows of different widths: {top} and {bottom}"),
            TooWide => write!(f, "the row is over the limit of {MAX_WIDTH} columns"),
            OutOfMemory => write!(f, "not enough memory for the case that starts here"),
            NoCastle => write!(f, "no castle"),
            SecondCastle => write!(f, "more than one castle"),
            NotTwoRows => write!(f, "the array does not hold two rows; {}", Expected::Array),
            NestedList => write!(f, "a nested list of single cells; {}", Expected::Array),
            TooMuchText => write!(f, "over 1 MiB of text with no map in it"),
            NoMap => write!(f, "no map found; {}", Expected::Array),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Expected::Count => "bad count: it takes only digits",
            Expected::Cell => "a cell is one of . # S P C",
            Expected::Array => r#"an array is two quoted rows of . # S P C, like ["S.C", "..P"]"#,
        })
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const ADVICE: &str = "pass the files as arguments";
        match *self {
            Warning::Surplus { line, count } => {
                write!(f, "line {line}: {}", Cause::MoreCases { count })
            }
            Warning::AnotherCount { line } => {
                write!(
                    f,
                    "line {line}: more data follows, with another count; {ADVICE}, or use --all"
                )
            }
            Warning::MaybeMap(position) => {
                write!(f, "{position}: skipped text that may be a map; {}", Expected::Array)
            }
            Warning::MaybeAnotherFile(position) => {
                write!(
                    f,
                    "{position}: cannot tell where one file ends and the next starts; {ADVICE}"
                )
            }
        }
    }
}
