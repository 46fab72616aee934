//! Bytes in, rows and positions out. It never prints, and takes from `solve` only `cells`, with the
//! CPU to run it on.

mod array;
mod bracket;
pub mod error;
pub mod fast;
pub mod guess;
pub mod input;
mod pasted;
pub mod reader;
pub mod text;
pub mod utf16;
