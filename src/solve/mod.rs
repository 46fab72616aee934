//! Rows in, answers out, with no I/O and no import from outside this folder.
//!
//! `dp` is the algorithm, and `gaps` is the same a word of columns at a time. Every answer comes
//! from `gaps`, with no heap: `cells` checks the bytes, `bitboards` packs them into bits and sweeps
//! those, and `single` and `group` feed it one map of any width or many narrow ones. `queue`
//! chooses between those two.
//!
//! `table` and `plan` serve only `--show`, and `invalid` only `min_walls`.

#[macro_use]
pub mod simd;

pub mod answer;
mod bitboards;
pub mod cells;
pub mod dp;
pub mod gaps;
pub mod group;
pub mod invalid;
pub mod plan;
pub mod queue;
pub mod single;
pub mod table;

// A column has room for two walls. `dp` cannot check this itself, as it must build on Rust 1.40.
const _: () = assert!(dp::NEVER > 2 * cells::MAX_WIDTH as u64);
