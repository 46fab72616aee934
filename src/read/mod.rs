//! Bytes in, rows and positions out. It never prints, and takes from `solve` only `cells`, with the
//! CPU to run it on.

mod array;
pub mod error;
pub mod header;
pub mod input;
mod looks;
mod pasted;
pub mod quick;
pub mod reader;
pub mod text;
pub mod utf16;
