//! How things are spelled. A token streams, as a row may be 100 MB, and none looks past the end of
//! a case. No other layer knows what an array looks like.

pub mod array;
pub mod bracket;
pub mod cells;
mod contents;
pub mod count;
pub mod line;
pub mod row;
pub mod word;
