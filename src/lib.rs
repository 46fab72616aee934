//! LeetCode LCP 38, Guard the Castle, as one function: [`min_walls`].
#![deny(unsafe_code)]

// Data flows one way:
//
//   bytes --read--> two rows --solve--> an answer --cli--> bytes
//
// `solve` imports nothing of ours, `read` borrows only its byte classifier, and only `cli` knows
// both the input and the output. `submit` holds what goes to judges and its bundler, and is no part
// of the crate. It shares `patient` with `cli`. All the `unsafe` is in `solve/simd/avx2.rs`.
// The hidden modules serve the command, the tests and the tools, and may change in any release.
#[doc(hidden)]
#[macro_use]
pub mod solve;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod patient;
#[doc(hidden)]
pub mod read;

use self::solve::cells::{NoMap, Rows};
pub use self::solve::invalid::InvalidMap;
use self::solve::{answer::Answer, invalid, scalar, simd::Backend, single::Solver};

/// The fewest new walls that keep every demon from the castle, or `None` if no walls can.
///
/// Takes linear time and does not allocate. Uses AVX2 if the CPU has it.
///
/// # Errors
///
/// The rows must be equally wide, at least two cells each, made of `.#SPC`, with one `C` in all.
///
/// ```
/// assert_eq!(guard_castle::min_walls(b"S.C.P#P.", b".....#.S"), Ok(Some(3)));
/// assert_eq!(guard_castle::min_walls(b"SC", b".."), Ok(None));
/// assert!(guard_castle::min_walls(b"S.", b"..").is_err());
/// ```
pub fn min_walls(top: &[u8], bottom: &[u8]) -> Result<Option<usize>, InvalidMap> {
    // For a map that fits in one `u64`, the vector solver costs more to set up than it saves.
    if top.len() <= 64 {
        return invalid::check(top, bottom).map(|()| scalar::min_walls(top, bottom));
    }
    let mut solver = Solver::new(Backend::fastest());
    match Rows::upper_case(top, bottom).and_then(|rows| solver.solve(rows)) {
        Ok(Answer::Walls(walls)) => Ok(Some(walls)),
        Ok(Answer::Lost) => Ok(None),
        Err(NoMap) => Err(InvalidMap::of(top, bottom)),
    }
}
