// LeetCode LCP 38, Guard the Castle: the fast file, for judges with very large input.
//
// It reads a count and two rows per case from stdin, and writes the fewest new walls, or -1.
// For any other format, replace `main` with one that calls `min_walls`.
//
// `solve::gaps` is the algorithm. `read` and `cli` serve only this `main`, and can go with it.

#![allow(dead_code)]

fn main() -> std::process::ExitCode {
    cli::judge::main()
}

/// The fewest new walls that guard the castle, or -1. Panics if the rows are no map.
fn min_walls(top: &[u8], bottom: &[u8]) -> i64 {
    use self::solve::{cells::Rows, simd::Backend, single::Solver};

    let width = top.len();
    assert!(width == bottom.len() && width >= 2, "the rows need one width of at least 2");
    let cells = || top.iter().chain(bottom);
    match Solver::<false>::new(Backend::fastest()).solve(Rows { top, bottom, width }) {
        Some(answer) => answer.number(),
        None if !cells().all(|cell| b".#SPC".contains(cell)) => panic!("unknown cell"),
        None if cells().any(|&cell| cell == b'C') => panic!("more than one castle"),
        None => panic!("no castle"),
    }
}

#[macro_use]
#[path = "../solve"]
mod solve {
    mod gaps;

    #[macro_use]
    pub mod simd;

    pub mod answer;
    mod bitboards;
    pub mod cells;
    pub mod group;
    pub mod single;
}

#[path = "../read"]
mod read {
    mod batch;
    pub mod error;
    pub mod fast;
    pub mod input;
    pub mod map;
    pub mod plain;
    pub mod reader;
    mod text;
}

#[path = "../cli"]
mod cli {
    mod cases;
    mod exit;
    pub mod judge;
    mod output;
    mod patient;
}
