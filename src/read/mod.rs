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

mod array;
mod batch;
mod blame;
mod bracket;
pub mod error;
pub mod fast;
pub mod format;
mod guess;
pub mod input;
mod joined;
mod leading;
mod line;
pub mod map;
mod pasted;
pub mod reader;
mod strict;
mod tally;
mod text;
pub mod utf16;
pub mod warning;
