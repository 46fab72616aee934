//! Rows in, answers out. No I/O, no heap, and no import from outside this folder.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[macro_use]
pub mod backend;
pub mod cells;
pub mod cpu;
pub mod dp;
pub mod gaps;
pub mod invalid;
pub mod plan;
pub mod solver;
mod tape;
mod wide;
