//! A full `TMPDIR` gives no verdict.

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

/// Runs a harness with a disk that counts as full while it holds 200,000 bytes. The harness tests
/// for room with `dd`, and the stand-in for that fails then.
fn on_a_small_disk(make: &mut Command, solver: &str) -> Finished {
    let (tools, disk) = (Scratch::create(), Scratch::create());
    let dd = r#"used=$(find "$TMPDIR" -type f -exec cat {} + | wc -c)
        [ "$1" != if=/dev/zero ] || [ $used -lt 200000 ] && PATH=${PATH#*:} exec dd "$@""#;
    make.env("PATH", path_with(&tools, "dd", dd)).env("TMPDIR", &disk.path);
    finish(make.env("BIN", tools.script(solver)))
}

/// One map, which answers -1.
const LOST: [(&str, &str); 2] = [("a.in", "1\nSC\n..\n"), ("a.out", "-1\n")];

/// The signal rings the harness's alarm, so that a timeout comes after the log on any machine.
#[test]
fn no_run_gets_a_verdict_on_a_full_disk_however_it_ends() {
    let log = "printf %200000s >&2";
    let only_the_log = " wrote 0 bytes to stdout and 200000 to stderr); ";
    for (solver, wrote) in [
        (format!("{log}; '{BINARY}'"), " bytes to stdout and 200000 to stderr); "),
        (format!("{log}; echo 77"), " wrote 3 bytes to stdout and 200000 to stderr); "),
        (format!("{log}; exit 1"), only_the_log),
        (format!("{log}; exit 127"), only_the_log),
        (format!("{log}; kill -s ALRM $PPID; sleep 600"), only_the_log),
        ("printf %200000s; exit 1".into(), " wrote 200000 bytes to stdout and 0 to stderr); "),
        (r#"printf %200000s >"$TMPDIR/other""#.into(), " wrote 0 bytes to stdout and 0 to "),
    ] {
        let (folder, saved) = (folder_of(&LOST), Scratch::create());
        for mut make in [cases_in(&folder), stress_in(&saved)] {
            let finished = on_a_small_disk(&mut make, &solver);
            assert_blames_the_disk(&finished);
            assert!(finished.stderr.contains(wrote), "{solver}: {finished:?}");
        }
        assert_eq!(fs::read_dir(&saved.path).unwrap().count(), 0);
    }
}

#[test]
fn expected_neither_passes_nor_writes_a_file_on_a_full_disk() {
    let (input, output) = ("SC ..\n".repeat(70_000), "-1\n".repeat(70_000));
    let files = [("a.in", input.as_str()), ("a.out", output.as_str())];
    for files in [&files[..1], &files] {
        let folder = folder_of(files);
        let finished =
            on_a_small_disk(make_command().arg("expected").env("CASES", &folder.path), "");
        assert_blames_the_disk(&finished);
        assert!(finished.stderr.contains(" wrote 210000 bytes to stdout "), "{finished:?}");
        assert_eq!(fs::read_dir(&folder.path).unwrap().count(), files.len());
    }
}

/// Each case's input is a script for the solver. The first leaves much to compare. The second loses
/// its answer if that still takes up the disk, as would a right solver that ignores a failed write.
#[test]
fn one_comparison_takes_no_room_from_the_next_run() {
    let folder = folder_of(&[
        ("a.in", "printf '1%60000s'"),
        ("a.out", "1\n"),
        ("b.in", r#"[ $(cat "$TMPDIR"/*/* | wc -c) -gt 60000 ] || echo 1"#),
        ("b.out", "1\n"),
    ]);
    assert_fails(&on_a_small_disk(&mut cases_in(&folder), "sh"), &["FAIL a: ", "\nok   b\n"]);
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

/// The solver is wrong on the round's two maps, and fills the disk on any one map.
#[test]
fn stress_keeps_its_failure_if_tmpdir_fills_while_it_shrinks() {
    let solver = "read -r count; [ $count = 2 ] || { printf %200000s >&2; exit 1; }; echo 77";
    let saved = Scratch::create();
    let finished = on_a_small_disk(stress_in(&saved).args(["ROUNDS=1", "WIDTH=2"]), solver);
    assert_fails(&finished, &["found:\n\n2\n", "got:      77\n", "Saved as "]);
}

/// A failure that `make stress` found earlier may have to be saved on the same disk.
#[test]
fn a_run_that_fills_the_disk_gives_its_room_back() {
    let work = folder_of(&[("stdout", "1\n"), ("stderr", "log"), ("actual", "1\n")]);
    let tools = Scratch::create();
    let mut room = project_command("sh");
    room.arg("tests/tools/room.sh").env("WORK", &work.path);
    assert_blames_the_disk(&finish(room.env("PATH", path_with(&tools, "dd", "exit 1"))));
    assert_eq!(fs::read_dir(&work.path).unwrap().count(), 0);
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
