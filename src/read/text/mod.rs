//! The input as characters: a `cursor` that knows its position, its `history`, and the `blanks`
//! between tokens.

pub mod blanks;
pub mod cursor;
pub mod history;
