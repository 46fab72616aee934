//! Rows in, answers out. `cells` checks the bytes, `bitboards` packs them into bits, and `gaps`
//! sweeps those, for a `single` map or a `group` of narrow ones. `queue` chooses between the two.

#[path = "../solve/gaps.rs"]
mod gaps;

#[path = "../solve/word.rs"]
mod word;

#[macro_use]
#[path = "../solve/simd/mod.rs"]
pub mod simd;

#[path = "../solve/answer.rs"]
mod answer;

#[path = "../solve/cells.rs"]
pub mod cells;

#[path = "../solve/bitboards.rs"]
mod bitboards;

#[path = "../solve/single.rs"]
pub mod single;

#[path = "../solve/group.rs"]
mod group;

#[path = "../solve/queue.rs"]
pub mod queue;
