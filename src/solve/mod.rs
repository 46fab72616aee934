//! Rows in, answers out. No I/O, no heap, and no import from outside this folder.

#[macro_use]
pub mod simd;

mod bitboards;
pub mod cells;
pub mod dp;
pub mod gaps;
pub mod group;
pub mod invalid;
pub mod plan;
mod single;
pub mod table;
