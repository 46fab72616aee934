//! Bytes in, rows and positions out. It never prints. From `solve` it takes only `cells` and
//! `simd`, to tell cells from other bytes quickly.
//!
//! | files | job |
//! | --- | --- |
//! | `position`, `report` | where an error is, and what it says |
//! | `utf16`, `window` | from a stream to a buffer of UTF-8 |
//! | `chars`, `text` | the kinds of character, and a place in that buffer |
//! | `case`, `prose` | how a map is spelled, and what text may be skipped |
//! | `grammar` | what may come next |
//! | `fast` | bare rows that are spaced as in the last case |
//! | `reader` | `Reader`, from which the command gets its maps, by the fast path or the slow one |
//!
//! All but `fast` are the *slow path*, which finds every error.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod case;
mod chars;
mod fast;
mod grammar;
mod position;
mod prose;
mod reader;
mod report;
mod text;
mod utf16;
mod window;

pub use self::fast::Repeats;
pub use self::reader::Reader;
pub use self::report::{Error, Result};
