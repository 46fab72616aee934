//! A full `TMPDIR` gives no false verdict.

use crate::support::harness::*;
use crate::support::system::{finish, Finished, Scratch};

/// The solver takes the name of the file that tests for room.
#[test]
fn a_failure_is_not_blamed_on_a_case_once_tmpdir_is_full() {
    let (folder, temporary) = (folder_of(&PAIR), Scratch::create());
    let solver = r#"cd "$TMPDIR"/* && mkdir room"#;
    let finished = finish(cases_in(&folder).env("BIN", solver).env("TMPDIR", &temporary.path));
    assert!(finished.stderr.contains("no room in ") && !finished.stdout.contains("FAIL"));
}

/// `make cases` on two cases, with a disk that counts as full once it holds 200,000 bytes. The
/// harness tests for room with `dd`, and the stand-in for that fails from then on.
fn on_a_small_disk(solver: &str, expected: &str, time_limit: &str) -> Finished {
    let folder = folder_of(&[("a.in", ""), ("a.out", expected), ("b.in", ""), ("b.out", expected)]);
    let (tools, disk) = (Scratch::create(), Scratch::create());
    let dd = r#"used=$(find "$TMPDIR" -type f -exec cat {} + | wc -c)
        [ "$1" != if=/dev/zero ] || [ $used -lt 200000 ] && PATH=${PATH#*:} exec dd "$@""#;
    let mut make = cases_in(&folder);
    make.env("PATH", path_with(&tools, "dd", dd)).env("TMPDIR", &disk.path);
    finish(make.env("BIN", tools.script(solver)).env("TIME_LIMIT", time_limit))
}

#[test]
fn a_runaway_that_fills_tmpdir_is_blamed_in_each_case() {
    for (solver, time_limit, verdict) in [
        ("printf %200000s; sleep 600", "1", "over 1 second\n"),
        ("printf %200000s >&2; sleep 600", "1", "over 1 second\n"),
        ("printf %200000s; echo full >&2; exit 1", "600", "exit code 1\n    stderr:"),
    ] {
        let told = [&format!("FAIL a: {verdict}"), &format!("FAIL b: {verdict}"), "2 failed\n"];
        assert_fails(&on_a_small_disk(solver, "1\n", time_limit), &told);
    }
}

#[test]
fn tmpdir_is_blamed_if_other_things_fill_it_or_the_answers_do_not_fit() {
    for (solver, expected) in [
        (r#"printf %200000s | tee "$TMPDIR/other"; exit 1"#, "1\n".to_owned()),
        ("yes 1 | head -n 100000; exit 1", "1\n".repeat(150_000)),
    ] {
        let finished = on_a_small_disk(solver, &expected, "600");
        assert!(finished.stderr.contains("no room in "), "{finished:?}");
        assert!(!finished.stdout.contains("FAIL"), "{finished:?}");
    }
}
