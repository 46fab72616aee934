//! `make generate` and `make stress`, with solvers that are right and wrong.

use crate::support::command::BINARY;
use crate::support::grid::{grids_in, Grid};
use crate::support::harness::*;
use crate::support::system::{finish, Finished, Scratch, ROOT};
use crate::support::{oracle, random::Random, shapes};
use std::collections::BTreeSet;
use std::fs;

fn with_script(script: &str, settings: &[&str]) -> Finished {
    let scratch = Scratch::create();
    finish(stress_in(&scratch).args(settings).env("BIN", scratch.script(script)))
}

/// The input that a failure shows.
fn grids_shown(failure: &Finished) -> Vec<Grid> {
    let shown = failure.stdout.split("\n\n").nth(1);
    shown.and_then(|input| grids_in(&format!("{input}\n"))).expect(&failure.stdout)
}

#[test]
fn one_seed_repeats_and_another_differs() {
    let generated = |seed: &str| make(&["generate", "COUNT=7", "WIDTH=90", seed]).stdout;
    let stressed = |seed: &str| {
        let log = Scratch::create();
        let solver = format!("tee -a '{}/maps' | '{BINARY}'", log.path.display());
        assert_eq!(with_script(&solver, &["ROUNDS=3", "WIDTH=90", seed]).code, Some(0));
        fs::read_to_string(log.path.join("maps")).unwrap()
    };
    for maps_for in [generated, stressed] {
        let [first, again, other] = ["SEED=3", "SEED=3", "SEED=4"].map(maps_for);
        assert!(first == again && first != other);
    }
}

#[test]
fn an_unknown_shape_is_refused() {
    assert!(make(&["generate", "SHAPE=round"]).stderr.starts_with("SHAPE must be hard|"));
}

#[test]
fn the_seeded_answers_are_spread_out() {
    let mut random = Random::new(5);
    let mut answers = |shape: shapes::Shape, count, width| -> Vec<i32> {
        (0..count).map(|_| oracle::answer(&shape(&mut random, width))).collect()
    };
    let distinct = |answers: &[i32]| answers.iter().collect::<BTreeSet<_>>().len();

    let tiny = answers(shapes::tiny, 2000, 0);
    for answer in -1..=4 {
        let share = tiny.iter().filter(|&&found| found == answer).count();
        assert!((40..800).contains(&share), "{answer} came {share} times");
    }
    assert!(distinct(&answers(shapes::varied, 500, 500)) > 40);
    assert!(distinct(&answers(shapes::open, 20, 10_000)) > 8);
    assert!(distinct(&answers(shapes::uniform, 100, 100)) >= 4);
    for shape in [shapes::hard, shapes::checker, shapes::comb] {
        assert!(answers(shape, 3, 10_000).iter().all(|&answer| answer > 1000));
    }
}

#[test]
fn mixed_maps_are_fit_for_any_solver() {
    for (width, distinct_answers) in [(2, 2), (9, 5), (1000, 30)] {
        let settings = ["generate", "SHAPE=mixed", "COUNT=300", &format!("WIDTH={width}")];
        let grids = grids_in(&make(&settings).stdout).unwrap();
        for grid in &grids {
            assert!(grid.places_of(b'C').len() == 1 && !grid.places_of(b'S').is_empty(), "{grid}");
        }
        let widths: BTreeSet<_> = grids.iter().map(|grid| grid.width()).collect();
        assert!(widths.iter().next() <= Some(&3) && widths.iter().last() == Some(&width));
        let answers: Vec<_> = grids.iter().map(oracle::answer).collect();
        assert!((10..100).contains(&answers.iter().filter(|&&answer| answer < 0).count()));
        assert!(answers.iter().collect::<BTreeSet<_>>().len() >= distinct_answers, "{width}");
    }
}

#[test]
fn a_right_solver_passes_on_maps_with_spawns_that_reach_the_width() {
    for (rounds, width) in [(12, 777), (1, 2)] {
        let log = Scratch::create();
        let script = format!("cd '{}'; n=$(ls | wc -l); tee $n | '{BINARY}'", log.path.display());
        let finished = with_script(
            &script,
            &["SEED=9", &format!("ROUNDS={rounds}"), &format!("WIDTH={width}")],
        );
        assert!(finished.stdout.starts_with("solver: ") && finished.stdout.contains("my solver\n"));
        assert!(finished
            .stdout
            .ends_with(&format!("in {rounds} rounds agree with the oracle (seed 9).\n")));
        for round in 0..rounds {
            let input = fs::read_to_string(log.path.join(round.to_string())).unwrap();
            let grids = grids_in(&input).unwrap();
            assert!(grids
                .iter()
                .all(|grid| !grid.places_of(b'S').is_empty() && grid.width() <= width));
            assert!(grids.iter().map(|grid| grid.width()).sum::<usize>() <= 10_000);
            assert!(round + 1 < rounds || grids.iter().all(|grid| grid.width() == width));
        }
    }
}

#[test]
fn a_solver_whose_infinity_is_10000_fails_the_last_round() {
    let finished = with_script(&with_infinity_of_10000(), &["ROUNDS=20", "SHRINK_SECONDS=0"]);
    assert_fails(&finished, &["Round 20 of", " 10000\ngot: ", " -1\nwrong answer\n"]);
}

#[test]
fn a_wrong_answer_is_shrunk() {
    let finished = with_script(&format!("tr '#' . | '{BINARY}'"), &[]);
    let grid = grids_shown(&finished).remove(0);
    assert_eq!((grid.width(), grid.places_of(b'#').len()), (2, 1), "{grid}");
    assert_fails(&finished, &["expected: 1\ngot:      2\nwrong answer\n", "--show:\n\n1\n", "X"]);
}

#[test]
fn each_kind_of_failure_is_named() {
    let two_small_maps = ["ROUNDS=1", "WIDTH=2"];
    let crash = with_script("seq 1000 >&2; echo oops >&2; exit 124", &two_small_maps);
    assert_fails(&crash, &["\n\n1\n", "a crash: exit code 124", "    1\n", "1000\n        oops"]);
    assert_eq!(crash.stdout.split("\n\n").nth(1).unwrap().matches('S').count(), 1);
    assert_fails(&with_script("true", &two_small_maps), &["got:      no output"]);
    assert_fails(
        &with_script(&format!("'{BINARY}' | sed 's/$/ /'"), &two_small_maps),
        &[" \\n\"", "blank space"],
    );
    assert_fails(
        &with_script(&format!("'{BINARY}' | head -n 1"), &two_small_maps),
        &["found:\n\n2\n"],
    );
    let split = with_script(&format!("'{BINARY}' | awk '{{ print \"\\r\" $0 }}'"), &two_small_maps);
    assert_fails(&split, &["got:      \"\\r", "blank space"]);
    let marked = with_script(&format!("printf '\\357\\273\\277'; '{BINARY}'"), &two_small_maps);
    assert_fails(&marked, &["UTF-8 byte-order mark"]);

    let missing = make(&["stress", "BIN=./gone"]);
    assert_fails(&missing, &["solver: ./gone\nthe solver cannot be run"]);
    assert!(!missing.stdout.contains("failing input"));
}

/// Runs the command that a failure ends with.
fn rerun(failure: &Finished) -> Finished {
    let command = failure.stdout.lines().last().unwrap();
    assert!(command.starts_with("make cases BIN=") && command.contains(" CASES="), "{command}");
    paste(command)
}

#[test]
fn a_failure_is_saved_with_the_command_that_runs_it_again() {
    let solver = format!("'{BINARY}' | awk '{{ print ($1 == 2 ? 8 : $1), \"\" }}'");
    let folder = Scratch::create();
    let failure = finish(
        stress_in(&folder).args(["ROUNDS=9", "WIDTH=4", "COMPARE=words"]).env("BIN", solver),
    );
    assert_fails(&failure, &["expected: 2\ngot:      \"8 \\n\"\n", " COMPARE=words\n"]);
    assert_fails(&rerun(&failure), &["case 1: expected 2, got 8\n", "0 passed, 1 failed"]);
}

#[test]
fn one_saved_failure_does_not_replace_another() {
    let folder = Scratch::create();
    for width in ["WIDTH=2", "WIDTH=3"] {
        finish(stress_in(&folder).args(["ROUNDS=1", "SHRINK_SECONDS=0", "BIN=true", width]));
    }
    assert_eq!(fs::read_dir(&folder.path).unwrap().count(), 4);
}

#[test]
fn an_input_that_stays_long_is_saved_but_not_printed() {
    let scratch = Scratch::create();
    let crashes_if_wide = r#"cat >"$0.in"; awk 'length >= 600 { exit 9 }' "$0.in" || exit"#;
    let solver = scratch.script(&format!(r#"{crashes_if_wide}; '{BINARY}' "$0.in""#));
    let settings = ["ROUNDS=1", "WIDTH=600", "SHRINK_SECONDS=0"];
    let failure = finish(stress_in(&scratch).args(settings).env("BIN", solver));
    assert_fails(&failure, &["Shrinking ran out of time. ", "has 2406 bytes", " TIME_LIMIT=600\n"]);
    assert!(failure.stdout.replace(ROOT, "").len() < 600, "{failure:?}");
    assert_fails(&rerun(&failure), &["exit code 9\n"]);
}

#[test]
fn after_a_timeout_the_input_is_saved_as_it_was() {
    let failure = with_script("sleep 600", &["ROUNDS=1", "WIDTH=9", "TIME_LIMIT=2"]);
    assert_fails(&failure, &["got:      a timeout: over 2 seconds\n"]);
    let grids = grids_shown(&failure);
    assert!(grids.len() == 2 && grids.iter().all(|grid| grid.width() == 9), "{failure:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn progress_is_shown_only_on_a_terminal() {
    use std::io::Read;

    let settings = ["stress", "ROUNDS=2", "WIDTH=2"];
    assert_eq!(make(&settings).stderr, "");
    let (mut screen, terminal) = crate::support::streams::open_terminal();
    assert_eq!(finish(make_command().args(settings).stderr(terminal)).code, Some(0));
    // The read fails once the terminal is closed and empty.
    let mut shown = Vec::new();
    let _ = screen.read_to_end(&mut shown);
    assert!(String::from_utf8(shown).unwrap().contains("\rround 2 of 2"));
}
