//! The command's binary, and what a finished program should have done.

use super::system::{finish, Finished, Scratch};
use std::fs::File;
use std::process::{Child, Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_guard-castle");

/// Runs a shell command in which `$0` is the binary.
pub fn shell(script: &str) -> Finished {
    finish(Command::new("sh").args(["-c", script, BINARY]))
}

pub fn solved(stdout: &str) -> Finished {
    Finished { code: Some(0), stdout: stdout.to_owned(), stderr: String::new() }
}

#[track_caller]
pub fn assert_says(finished: &Finished, code: i32, stdout: &str, message: &str) {
    assert_eq!((finished.code, finished.stdout.as_str()), (Some(code), stdout), "{finished:?}");
    assert!(
        finished.stderr.contains(message) && finished.stderr.lines().count() == 1,
        "{finished:?}"
    );
}

/// Starts a command with pipes for all its streams.
pub fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn on_a_file(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    finish(command.stdin(File::open(Scratch::create().file("in", input)).unwrap()))
}
