//! The cases that ship in `cases/` catch a solver that makes only one of the two runs.

use crate::support::grid::{grids_in, Grid};
use crate::support::oracle;
use crate::support::shipped::read;
use guard_castle::solve::dp::{self, Side};

fn grids_of(name: &str) -> Vec<Grid> {
    grids_in(&read(&format!("{name}.in")))
        .unwrap_or_else(|| panic!("cases/{name}.in is not a count and then one row per line"))
}

/// What a solver would answer if it made only one of the two runs.
fn answer_of_one_run(grid: &Grid, portals: Side) -> i32 {
    let mut columns = (0..grid.width()).map(|column| [0, 1].map(|row| grid.at((row, column))));
    let end = columns.try_fold(dp::START, |state, column| dp::step(state, column, portals));
    end.map_or(-1, |state| state.both as i32)
}

#[test]
fn a_solver_that_skips_a_run_on_wide_maps_fails_them() {
    for (name, only_run) in [
        ("wide-castle-far-from-marks", Side::Castle),
        ("wide-castle-near-a-mark", Side::Castle),
        ("wide-hard", Side::Demons),
    ] {
        for grid in grids_of(name) {
            assert_eq!(grid.width(), 10_000, "cases/{name}.in");
            let one_run = answer_of_one_run(&grid, only_run);
            assert_ne!(one_run, oracle::answer(&grid), "cases/{name}.in");
        }
    }
}
