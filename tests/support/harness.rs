//! `make`, on folders of cases that a test sets up.

use super::command::BINARY;
use super::system::{finish, Finished, Scratch, ROOT};
use std::process::Command;

/// A command in the project, free of the settings of any `make` that started the tests.
pub fn project_command(program: &str) -> Command {
    let mut command = Command::new(program);
    for setting in "MAKEFLAGS BIN SHAPE COUNT WIDTH SEED ROUNDS COMPARE LC_ALL LONG".split(' ') {
        command.env_remove(setting);
    }
    // No test may fail because the machine is slow.
    command.env("TIME_LIMIT", "600").env("SHRINK_SECONDS", "600");
    // A test that names no folder of its own must fail, and not touch the user's.
    command.env("CASES", "/dev/null/cases").env("STRESS_FOLDER", "/dev/null/stress");
    command.current_dir(ROOT);
    command
}

pub fn make_command() -> Command {
    let mut command = project_command("make");
    command.arg("-s");
    command
}

pub fn make(arguments: &[&str]) -> Finished {
    finish(make_command().args(arguments))
}

/// A `PATH` on which this script, kept in `folder`, stands in for the program `name`.
pub fn path_with(folder: &Scratch, name: &str, script: &str) -> String {
    folder.program(name, format!("#!/bin/sh\n{script}\n"));
    format!("{}:{}", folder.path.display(), std::env::var("PATH").unwrap())
}

/// A silent `make` for which the disk is full once a file has so many blocks of 512 bytes.
pub fn make_with_room_for(blocks: usize) -> Command {
    let mut command = project_command("sh");
    command.args(["-c", &format!(r#"trap '' XFSZ; ulimit -f {blocks}; exec make -s "$@""#), "sh"]);
    command
}

pub const PAIR: [(&str, &str); 2] = [("a.in", "1\n"), ("a.out", "1\n")];

pub fn folder_of(files: &[(&str, &str)]) -> Scratch {
    let folder = Scratch::create();
    files.iter().for_each(|(name, contents)| drop(folder.file(name, contents)));
    folder
}

/// `make cases` on a folder, with the solver still to be chosen.
pub fn cases_in(folder: &Scratch) -> Command {
    let mut command = make_command();
    command.args(["cases", &format!("CASES={}", folder.path.display())]);
    command
}

/// `make stress`, which saves any failure in `folder`.
pub fn stress_in(folder: &Scratch) -> Command {
    let mut command = make_command();
    command.arg("stress").env("STRESS_FOLDER", &folder.path);
    command
}

/// The line about time, which varies, is left out.
pub fn with_bin(solver: &str, files: &[(&str, &str)]) -> Finished {
    let finished = finish(cases_in(&folder_of(files)).arg(format!("BIN={solver}")));
    let lines = finished.stdout.split_inclusive('\n');
    Finished { stdout: lines.filter(|line| !line.starts_with("slowest: ")).collect(), ..finished }
}

pub fn with_script(script: &str, files: &[(&str, &str)]) -> Finished {
    with_bin(Scratch::create().script(script).to_str().unwrap(), files)
}

/// Runs a command that a harness has suggested.
pub fn paste(command: &str) -> Finished {
    finish(project_command("sh").args(["-c", command]))
}

#[track_caller]
pub fn assert_fails(finished: &Finished, parts: &[&str]) {
    assert_ne!(finished.code, Some(0), "{finished:?}");
    assert!(parts.iter().all(|part| finished.stdout.contains(part)), "{}", finished.stdout);
}

#[track_caller]
pub fn assert_passes(finished: Finished, cases: usize) {
    assert_eq!((finished.code, finished.stderr.as_str()), (Some(0), ""), "{finished:?}");
    assert!(finished.stdout.ends_with(&format!("\n{cases} passed, 0 failed\n")), "{finished:?}");
}

/// A solver that is wrong only on the largest answer that the statement allows.
pub fn with_infinity_of_10000() -> String {
    format!("'{BINARY}' | awk '{{ print ($1 >= 10000 ? -1 : $1) }}'")
}
