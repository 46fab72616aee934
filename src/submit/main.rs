// LeetCode LCP 38, Guard the Castle: the fast file, for judges with very large input.
//
// It reads a count and two rows per case from stdin, and writes the fewest new walls, or -1.
// For another format, edit `main`. `gaps` is the algorithm, and `judge` reads and writes.

#![allow(dead_code)]

fn main() {
    let mut judge = judge::Judge::new(|out, _case, walls| out.line(walls));
    let count = judge.count();
    judge.maps(count);
    judge.finish();
}

/// The fewest new walls that guard the castle, or -1. Panics if the rows are no map.
fn min_walls(top: &[u8], bottom: &[u8]) -> i64 {
    let mut solver = single::Solver::new(simd::Backend::fastest());
    let answer = cells::Rows::upper_case(top, bottom).and_then(|rows| solver.solve(rows));
    answer.unwrap_or_else(|_| panic!("{}", judge::fault(top, bottom, b".#SPC").2)).number()
}

#[path = "../solve/gaps.rs"]
mod gaps;

#[macro_use]
#[path = "../solve/simd/mod.rs"]
mod simd;

#[path = "../solve/answer.rs"]
mod answer;

#[path = "../solve/cells.rs"]
mod cells;

#[path = "../solve/bitboards.rs"]
mod bitboards;

#[path = "../solve/single.rs"]
mod single;

#[path = "../solve/group.rs"]
mod group;

#[path = "../solve/queue.rs"]
mod queue;

#[path = "judge/mod.rs"]
mod judge;

#[path = "judge/input.rs"]
mod input;

#[path = "judge/output.rs"]
mod output;
