//! The cases that ship in `cases/`: maps that keep to the statement, with the oracle's answers.

use crate::support::grid::{grids_in, Grid};
use crate::support::oracle;
use crate::support::shipped::{read, SHIPPED};
use guard_castle::solve::dp::{self, Side};

fn grids_of(name: &str) -> Vec<Grid> {
    grids_in(&read(&format!("{name}.in")))
        .unwrap_or_else(|| panic!("cases/{name}.in is not a count and then one row per line"))
}

fn keeps_to_the_statement(grid: &Grid) -> bool {
    (2..=10_000).contains(&grid.width())
        && grid.rows[1].len() == grid.width()
        && grid.rows.iter().flatten().all(|cell| b".#SPC".contains(cell))
        && grid.places_of(b'C').len() == 1
        && !grid.places_of(b'S').is_empty()
}

#[test]
fn they_keep_to_the_statement_and_the_oracle_agrees_with_them() {
    for name in SHIPPED.lines() {
        let grids = grids_of(name);
        let are_allowed = grids.iter().all(keeps_to_the_statement);
        assert!(are_allowed, "cases/{name}.in has a map that the statement forbids");
        let expected = read(&format!("{name}.out"));
        assert_eq!(expected, oracle::output_for(&grids), "cases/{name}.out is not the oracle's");
    }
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
