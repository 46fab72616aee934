//! `make cases`, `make generate` and `make stress`, with solvers that are right and wrong.
#![cfg(unix)]

use crate::support::grid::{input_for, Grid};
use crate::support::oracle;
use crate::support::shapes::SHAPES;
use crate::support::system::{make, Finished, Scratch, ROOT};
use std::fs;
use std::path::Path;

const BINARY: &str = env!("CARGO_BIN_EXE_guard-castle");

/// The maps in a clean input file.
fn grids_in(text: &str) -> Vec<Grid> {
    let rows: Vec<_> = text.lines().skip(1).collect();
    let grids: Vec<_> = rows.chunks(2).map(|rows| Grid::new(rows[0], rows[1])).collect();
    assert!(input_for(&grids) == text, "not a clean file");
    grids
}

fn with_solver(script: &str, arguments: &[&str]) -> Finished {
    let scratch = Scratch::create();
    let solver = format!("BIN={}", scratch.script(script).display());
    make(&[arguments, &[&solver]].concat())
}

fn harness(script: &str, files: &[(&str, &str)]) -> Finished {
    let folder = Scratch::create();
    files.iter().for_each(|(name, contents)| drop(folder.file(name, contents)));
    with_solver(script, &["cases", &format!("CASES={}", folder.0.display())])
}

#[track_caller]
fn assert_fails(finished: Finished, parts: &[&str]) {
    assert_ne!(finished.code, Some(0), "{finished:?}");
    assert!(parts.iter().all(|part| finished.stdout.contains(part)), "{}", finished.stdout);
}

#[test]
fn the_cases_are_pairs_that_the_oracle_agrees_with() {
    let mut pairs = 0;
    for entry in fs::read_dir(Path::new(ROOT).join("cases")).unwrap() {
        let path = entry.unwrap().path();
        let read = |extension| fs::read_to_string(path.with_extension(extension)).unwrap();
        if path == path.with_extension("in") {
            assert_eq!(read("out"), oracle::output_for(&grids_in(&read("in"))), "{path:?}");
            pairs += 1;
        } else {
            assert_eq!(path, path.with_extension("out"));
            assert!(path.with_extension("in").is_file(), "{path:?}");
        }
    }
    assert!(pairs >= 15);
}

#[test]
fn the_harness_ignores_only_carriage_returns_and_a_missing_final_newline() {
    let files = [("a b.in", "1\r\n2"), ("a b.out", "1\n2\n"), ("c.in", "3\n"), ("c.out", "3\r")];
    let finished = harness("cat", &files);
    assert_eq!(finished.stdout, "ok   a b\nok   c\n2 passed, 0 failed\n");
    assert_eq!((finished.code, finished.stderr.as_str()), (Some(0), ""));

    for printed in ["2\n", "1 \n", "1\n\n", "\n1\n", "1\n1\n", "1\0", ""] {
        let finished = harness("cat", &[("a.in", printed), ("a.out", "1\n")]);
        assert_fails(finished, &["FAIL a: wrong answer", "0 passed, 1 failed"]);
    }
    assert_fails(harness("cat", &[("a.in", "2\x1b\n"), ("a.out", "1\n")]), &["< 1\n", "> 2?\n"]);
}

#[test]
fn the_harness_fails_on_crashes_and_missing_files() {
    let pair = [("a.in", "1\n"), ("a.out", "1\n")];
    assert_fails(harness("cat; echo oops >&2; exit 3", &pair), &["exit code 3", "oops"]);
    assert_fails(harness("cat; kill -s KILL $$", &pair), &["exit code"]);
    assert_fails(
        harness("cat", &[pair[0], pair[1], ("b.in", "")]),
        &["no .out", "1 passed, 1 failed"],
    );
    assert_fails(harness("cat", &[pair[1]]), &["no .in"]);
    assert_fails(harness("cat", &[]), &["no cases", "0 passed, 0 failed"]);
}

#[test]
fn the_harness_stops_a_solver_that_hangs() {
    let finished = harness("trap '' TERM; cat; sleep 60", &[("a.in", "1\n"), ("a.out", "1\n")]);
    assert_fails(finished, &["FAIL a: over 5 seconds"]);
}

#[test]
fn generate_depends_on_its_arguments_alone() {
    for (shape, _) in SHAPES {
        let shape_setting = format!("SHAPE={shape}");
        let generate =
            |seed| make(&["generate", &shape_setting, "COUNT=7", "WIDTH=900", seed]).stdout;
        let text = generate("SEED=1");
        assert_eq!(text, generate("SEED=1"));
        assert_eq!(text == generate("SEED=2"), shape == "checker", "{shape}");
        let grids = grids_in(&text);
        assert_eq!(grids.len(), 7);
        assert!(grids.iter().all(|grid| (grid.width() == 900) == (shape != "tiny")));
    }
    assert_ne!(make(&["generate", "SHAPE=round"]).code, Some(0));
}

#[test]
fn stress_passes_a_right_solver() {
    let finished = make(&["stress", &format!("BIN={BINARY}"), "SEED=9", "ROUNDS=20"]);
    assert_eq!(finished.code, Some(0));
    assert!(finished.stdout.ends_with("in 20 rounds agree with the oracle (seed 9).\n"));
}

#[test]
fn stress_shrinks_a_wrong_answer() {
    let blind_to_walls = format!("tr '#' . | '{BINARY}'");
    let finished = with_solver(&blind_to_walls, &["stress"]);
    let grid = grids_in(&format!("{}\n", finished.stdout.split("\n\n").nth(1).unwrap())).remove(0);
    assert_eq!((grid.width(), grid.places_of(b'#').len()), (2, 1), "{grid}");
    assert_fails(finished, &["expected: 1\ngot:      2\n", "--show:\n\n1\n", "X"]);
}

#[test]
fn stress_shrinks_a_crash_and_a_fault_that_needs_two_cases() {
    assert_fails(
        with_solver("echo oops >&2; exit 3", &["stress"]),
        &["\n\n1\n", "a crash", "oops"],
    );
    let only_the_first = format!("'{BINARY}' | head -n 1");
    assert_fails(with_solver(&only_the_first, &["stress"]), &["found:\n\n2\n"]);
}
