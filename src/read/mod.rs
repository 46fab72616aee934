//! Bytes in, rows and positions out. It never prints, and takes from `solve` only `cells`, with the
//! CPU to run it on.
//!
//! Each layer imports only those above it.
//!
//! | layer | job |
//! | --- | --- |
//! | `report` | positions, errors and warnings |
//! | `bytes` | a window on the source, and UTF-16 |
//! | `text` | characters with positions, blank space, looking ahead and going back |
//! | `tokens` | how a count, a row, an array and a word are spelled |
//! | `rules` | which token may stand where: the title and count, strict cases, `--all`, pasted text |
//! | `fast` | repeats the spelling of the last case, and knows no rule |
//! | `reader` | the few verbs that the command uses |
//!
//! `tokens` and `rules` are the *slow path*, which copies the rows and finds every error.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bytes;
mod fast;
mod header;
mod pasted;
mod reader;
mod report;
mod rules;
pub mod source;
mod text;
mod tokens;
mod utf16;
pub mod window;

pub use self::bytes::source::{Source, Wait};
pub use self::fast::Repeats;
pub use self::reader::Reader;
pub use self::report::{Error, Result, Warning};
pub use self::text::cursor::Files;
