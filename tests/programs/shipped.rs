//! The cases that ship in `cases/` catch a solver that makes only one of the two runs.

use crate::support::grid::{grids_in, Grid};
use crate::support::shipped::read;
use crate::support::{oracle, plain_dp};
use guard_castle::solve::dp::Side;

fn grids_of(name: &str) -> Vec<Grid> {
    grids_in(&read(&format!("{name}.in")))
        .unwrap_or_else(|| panic!("cases/{name}.in is not a count and then one row per line"))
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
            let one_run = plain_dp::one_run(&grid, only_run).unwrap_or(-1);
            assert_ne!(one_run, oracle::answer(&grid), "cases/{name}.in");
        }
    }
}
