//! The ways a run can fail, and where in the input.

use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    Read(io::Error),
    /// A source may have answers to write before it waits.
    Write(io::Error),
    /// Bad input: the position, then the cause.
    Refused(String),
}

/// Counted from 1. A column is a character, not a byte.
#[derive(Clone, Copy)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

impl Position {
    pub fn error(self, cause: impl fmt::Display) -> Error {
        Error::Refused(format!("line {}, column {}: {cause}", self.line, self.column))
    }
}

impl Error {
    pub fn in_case(self, case: u64) -> Error {
        match self {
            Error::Refused(message) => Error::Refused(format!("case {case}, {message}")),
            other => other,
        }
    }
}
