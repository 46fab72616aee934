//! A full `TMPDIR` gives no false verdict.

use crate::support::command::BINARY;
use crate::support::harness::*;
use crate::support::system::{finish, Finished, Scratch};
use std::fs;
use std::process::Command;

#[track_caller]
fn assert_blames_the_disk(finished: &Finished) {
    assert!(finished.code == Some(2) && finished.stderr.contains("no room in "), "{finished:?}");
    assert!(finished.stdout.lines().all(|line| line.starts_with("solver: ")), "{finished:?}");
}

/// The solver takes the name of the file that tests for room.
#[test]
fn a_failure_is_not_blamed_on_a_case_once_tmpdir_is_full() {
    let (folder, temporary) = (folder_of(&PAIR), Scratch::create());
    let solver = r#"cd "$TMPDIR"/* && mkdir room"#;
    let finished = finish(cases_in(&folder).env("BIN", solver).env("TMPDIR", &temporary.path));
    assert_blames_the_disk(&finished);
}

/// Runs a harness with a disk that counts as full once it holds 200,000 bytes. The harness tests for
/// room with `dd`, and the stand-in for that fails from then on.
fn on_a_small_disk(make: &mut Command, solver: &str) -> Finished {
    let (tools, disk) = (Scratch::create(), Scratch::create());
    let dd = r#"used=$(find "$TMPDIR" -type f -exec cat {} + | wc -c)
        [ "$1" != if=/dev/zero ] || [ $used -lt 200000 ] && PATH=${PATH#*:} exec dd "$@""#;
    make.env("PATH", path_with(&tools, "dd", dd)).env("TMPDIR", &disk.path);
    finish(make.env("BIN", tools.script(solver)))
}

fn two_cases(expected: &str) -> Scratch {
    folder_of(&[("a.in", ""), ("a.out", expected), ("b.in", ""), ("b.out", expected)])
}

#[test]
fn a_runaway_that_fills_tmpdir_is_blamed_in_each_case() {
    for (solver, time_limit, verdict) in [
        ("printf %200000s; sleep 600", "1", "over 1 second\n"),
        ("printf %200000s >&2; sleep 600", "1", "over 1 second\n"),
        ("printf %200000s; echo full >&2; exit 1", "600", "exit code 1\n    stderr:"),
        ("printf %200000s >&2; exit 1", "600", "exit code 1\n    stderr:"),
    ] {
        let told = [&format!("FAIL a: {verdict}"), &format!("FAIL b: {verdict}"), "2 failed\n"];
        let folder = two_cases("1\n");
        let finished = on_a_small_disk(cases_in(&folder).env("TIME_LIMIT", time_limit), solver);
        assert_fails(&finished, &told);
    }
}

#[test]
fn tmpdir_is_blamed_if_other_things_fill_it_or_the_answers_do_not_fit() {
    for (solver, expected) in [
        (r#"printf %200000s | tee "$TMPDIR/other"; exit 1"#, "1\n".to_owned()),
        ("yes 1 | head -n 100000; exit 1", "1\n".repeat(150_000)),
    ] {
        assert_blames_the_disk(&on_a_small_disk(&mut cases_in(&two_cases(&expected)), solver));
    }
}

/// Each stand-in fails after one line, which leaves out the wrong answer and makes both sides equal.
#[test]
fn a_comparison_that_is_cut_short_gives_no_verdict() {
    let folder = folder_of(&[("a.in", "1\n7\n"), ("a.out", "1\n2\n")]);
    for (name, script) in [
        ("sed", r#"[ "$1" = -e ] || PATH=${PATH#*:} exec sed "$@"; echo 1; exit 1"#),
        ("tail", r#"[ "$1" = -n ] || PATH=${PATH#*:} exec tail "$@"; echo 1; exit 1"#),
        ("cp", r#"echo 1 >"$2"; exit 1"#),
        ("cut", "echo 1; exit 1"),
    ] {
        let tools = Scratch::create();
        let mut make = cases_in(&folder);
        make.args(["BIN=cat", "COMPARE=words"]).env("PATH", path_with(&tools, name, script));
        assert_fails(&finish(&mut make), &["FAIL a: cannot write the comparison to TMPDIR\n"]);
    }
}

#[test]
fn a_short_write_means_no_room_even_if_dd_succeeds() {
    let (folder, tools) = (folder_of(&PAIR), Scratch::create());
    let path = path_with(&tools, "dd", r#"printf %4096s >"${2#of=}""#);
    for mut make in [cases_in(&folder), stress_in(&tools)] {
        assert_blames_the_disk(&finish(make.env("PATH", &path)));
    }
}

#[test]
fn stress_saves_nothing_if_a_solvers_log_fills_tmpdir() {
    for solver in ["printf %200000s >&2; exit 1", "printf %200000s >&2"] {
        let saved = Scratch::create();
        assert_blames_the_disk(&on_a_small_disk(stress_in(&saved).arg("WIDTH=2"), solver));
        assert_eq!(fs::read_dir(&saved.path).unwrap().count(), 0);
    }
}

#[test]
fn stress_blames_a_runaway_that_fills_tmpdir() {
    for (solver, time_limit, verdict) in [
        ("printf %200000s; exit 1", "600", "a crash: exit code 1\n"),
        ("printf %200000s >&2; sleep 600", "1", "a timeout: over 1 second\n"),
    ] {
        let saved = Scratch::create();
        let mut make = stress_in(&saved);
        make.args(["ROUNDS=1", "WIDTH=2"]).env("TIME_LIMIT", time_limit);
        assert_fails(&on_a_small_disk(&mut make, solver), &[verdict, "Saved as "]);
    }
}

/// The solver is wrong on the round's two maps, and fills the disk on any one map.
#[test]
fn stress_keeps_its_failure_if_tmpdir_fills_while_it_shrinks() {
    let solver = "read -r count; [ $count = 2 ] || { printf %200000s >&2; exit 1; }; echo 77";
    let saved = Scratch::create();
    let finished = on_a_small_disk(stress_in(&saved).args(["ROUNDS=1", "WIDTH=2"]), solver);
    assert_fails(&finished, &["found:\n\n2\n", "got:      77\n", "Saved as "]);
}

/// After the first round, the solver takes the names of the files for the maps and for testing room.
#[test]
fn stress_names_the_disk_if_it_cannot_write_the_maps() {
    let (saved, disk) = (Scratch::create(), Scratch::create());
    let solver = format!(r#"'{BINARY}'; cd "$TMPDIR"/* && rm stdin && mkdir stdin room"#);
    let mut make = stress_in(&saved);
    make.arg("WIDTH=2").env("BIN", solver).env("TMPDIR", &disk.path);
    assert_blames_the_disk(&finish(&mut make));
}
