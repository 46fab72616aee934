//! Answers by `dp.rs` alone, which is much quicker than the oracle.

use super::grid::Grid;
use guard_castle::solve::dp::{self, Side};

pub fn one_run(grid: &Grid, portals: Side) -> Option<i32> {
    let mut columns = (0..grid.width()).map(|column| [0, 1].map(|row| grid.at((row, column))));
    let end = columns.try_fold(dp::START, |state, column| dp::step(state, column, portals));
    end.map(|state| state.both as i32)
}

pub fn answer(grid: &Grid) -> i32 {
    dp::RUNS.iter().filter_map(|&portals| one_run(grid, portals)).min().unwrap_or(-1)
}
