//! Bytes in, rows and positions out. It never prints, and takes from `solve` only `cells`, with the
//! CPU to run it on.
//!
//! A case is read in one of two ways. The *fast path* (`fast`) lends plainly spelled rows straight
//! from the buffer. All else takes the *slow path*, which copies the rows (`map`), knows positions,
//! and finds the errors. `reader` offers both.
//!
//! The slow path follows a grammar. The judges' is `plain`. The command's is `format`, in which
//! `guess` looks at the start of the input and picks `strict` or `pasted`. The other modules are
//! their parts: `text`, `line`, `array`, `bracket` and `tally` each read or judge one kind of text.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[path = "tokens/array.rs"]
mod array;
#[path = "rules/batch.rs"]
mod batch;
mod blame;
#[path = "tokens/bracket.rs"]
mod bracket;
#[path = "report.rs"]
pub mod error;
pub mod fast;
#[path = "rules/format.rs"]
pub mod format;
#[path = "rules/header.rs"]
mod guess;
#[path = "bytes/window.rs"]
pub mod input;
#[path = "rules/joined.rs"]
mod joined;
#[path = "tokens/leading.rs"]
mod leading;
#[path = "tokens/line.rs"]
mod line;
#[path = "tokens/row.rs"]
pub mod map;
#[path = "rules/pasted.rs"]
mod pasted;
pub mod reader;
#[path = "rules/strict.rs"]
mod strict;
#[path = "tokens/tally.rs"]
mod tally;
#[path = "text/blanks.rs"]
mod text;
#[path = "bytes/utf16.rs"]
pub mod utf16;
pub mod warning;
