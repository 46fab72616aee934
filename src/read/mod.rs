//! Bytes in, rows and positions out. It never prints, and takes from `solve` only `cells`, with the
//! CPU to run it on.
//!
//! A parser is a function of a slice, and does no I/O. If it looks past the end of the slice, the
//! `window` throws its result away, reads more, and runs it again.
//!
//! | files | job |
//! | --- | --- |
//! | `report` | positions, errors and warnings |
//! | `source`, `utf16`, `window` | from a stream to a slice of UTF-8 |
//! | `text`, `case` | a place in that slice; how bare rows and an array are spelled |
//! | `looks` | every guess at what text looks like, and the fine print of the rules |
//! | `header`, `pasted` | a title and a count; the four rules of pasted text |
//! | `rules` | what may come next, with `--all` |
//! | `fast` | bare rows that are spaced as in the last case |
//! | `reader` | the few verbs that the command uses |
//!
//! All but `fast` are the *slow path*, which finds every error.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod case;
mod fast;
mod header;
mod looks;
mod pasted;
mod reader;
mod report;
mod rules;
mod source;
mod text;
mod utf16;
mod window;

pub use self::fast::Repeats;
pub use self::reader::Reader;
pub use self::report::{Error, Result, Warning};
pub use self::source::{Files, Source, Wait};
