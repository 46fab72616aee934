//! What the program says on stderr, one line at a time, and its exit code.

use super::patient::Patient;
use crate::read;
use std::io::{self, ErrorKind, Write};
use std::{fmt::Display, process::ExitCode};

/// What ends a run early.
#[derive(Debug)]
pub enum Failure {
    Input(read::Error),
    Write(io::Error),
}

/// `label` goes before a position, to tell one of several inputs from the others.
pub fn warn(label: &str, warning: impl Display) {
    say(&format!("warning: {label}{warning}"));
}

/// Says what went wrong with the input of this `name`, and picks the exit code.
pub fn fail(name: &str, label: &str, failure: Failure) -> ExitCode {
    say(&match failure {
        // Whatever closed the pipe, such as `head`, has all that it wants.
        Failure::Write(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Failure::Write(error) => format!("cannot write the output: {error}"),
        Failure::Input(read::Error::Read(error)) => format!("cannot read {name}: {error}"),
        Failure::Input(read::Error::Refused(refusal)) => format!("{label}{refusal}"),
    });
    ExitCode::FAILURE
}

pub fn say(message: &str) {
    // Unlike `eprintln!`, this does not panic when stderr is unwritable.
    let _ = Patient(io::stderr()).write_all(format!("guard-castle: {message}\n").as_bytes());
}
