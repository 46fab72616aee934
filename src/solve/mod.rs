//! Rows in, answers out, with no I/O and no import from outside this folder.
//!
//! `dp` is the algorithm, and `gaps` is the same a `word` of columns at a time. Neither needs a heap.
//! For the command and `main.rs`, `cells` checks the bytes, `bitboards` packs them into bits, and
//! `single` and `group` sweep those for one map of any width or for many narrow ones. `queue`
//! chooses between the two. `scalar` drives `gaps` with no bitboards, for `leetcode.rs` and for
//! narrow maps in `min_walls`.
//!
//! `table` serves `plain.rs` and `plan`, `plan` serves `--show`, and `invalid` serves `min_walls`.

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
pub mod scalar;
pub mod single;
pub mod table;
pub mod word;

// A column has room for two walls. `dp` cannot check this itself, as it must build on Rust 1.40.
const _: () = assert!(dp::NEVER > 2 * cells::MAX_WIDTH as u64);
