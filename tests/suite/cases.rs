//! What is in `cases/`: maps that keep to the statement, with the oracle's answers.

use crate::support::grid::{grids_in, Grid};
use crate::support::oracle;
use crate::support::system::{Scratch, ROOT};
use guard_castle::solve::dp::{self, Side};
use std::fs;
use std::path::{Path, PathBuf};

fn inputs_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let paths = visible.map(|entry| entry.path());
    let paths = paths.flat_map(|path| if path.is_dir() { inputs_under(&path) } else { vec![path] });
    paths.filter(|path| path.extension() == Some("in".as_ref())).collect()
}

#[test]
fn they_keep_to_the_statement_and_the_oracle_agrees_with_them() {
    let inputs = inputs_under(&Path::new(ROOT).join("cases"));
    assert!(inputs.len() >= 15);
    for path in inputs {
        let read = |extension| fs::read_to_string(path.with_extension(extension));
        let grids = grids_in(&read("in").unwrap());
        let expected = read("out").or_else(|_| read("ans")).unwrap();
        assert_eq!(expected, oracle::output_for(&grids), "{path:?}");
        for grid in grids {
            assert!((2..=10_000).contains(&grid.width()), "{path:?}");
            assert!(grid.places_of(b'C').len() == 1, "{path:?}");
            assert!(!grid.places_of(b'S').is_empty(), "{path:?}");
        }
    }
}

#[test]
fn hidden_files_are_no_cases() {
    let folder = Scratch::create();
    for name in ["a.in", ".DS_Store", "._a.in", ".git/b.in"] {
        folder.file(name, "");
    }
    assert_eq!(inputs_under(&folder.path).len(), 1);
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
        for grid in grids_in(&fs::read_to_string(format!("{ROOT}/cases/{name}.in")).unwrap()) {
            assert_eq!(grid.width(), 10_000);
            assert_ne!(answer_of_one_run(&grid, only_run), oracle::answer(&grid), "{name}");
        }
    }
}
