//! The input as characters: a `cursor` that knows its position, and the `blanks` between tokens.

pub mod blanks;
pub mod cursor;
