//! Rows in, answers out, with no I/O and no import from outside this folder.
//!
//! Start with `dp`, the algorithm. `gaps` gets the same results for many columns at a time, with a
//! bit for each. Neither needs a heap.
//!
//! | files | job |
//! | --- | --- |
//! | `word`, `simd` | the operations on bits and bytes, for each kind of CPU |
//! | `cells`, `bitboards` | check the bytes of a map, and pack them into bits |
//! | `single`, `group` | run `gaps` on those bits, for one map or for many narrow ones |
//! | `queue` | chooses between those two, for the command and the judges' `main.rs` |
//! | `scalar` | runs `gaps` with no bitboards, for `leetcode.rs` and the library's narrow maps |
//! | `table` | `dp` as a look-up table, for `plain.rs` and `plan` |
//! | `plan` | where the walls go, for `--show` |
//! | `answer`, `invalid` | a map's result, and the library's error |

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

// `dp` takes any cost from `NEVER` up as impossible, so a real cost must stay below it. No map
// needs more than two walls per column. The check is here because `dp` also goes to judges with old
// compilers, which have no `assert!` in a constant.
const _: () = assert!(dp::NEVER > 2 * cells::MAX_WIDTH as u64);
