//! Turns a failure into one line on stderr and an exit code.

use crate::patient::{is_closed, say};
use crate::read;
use std::{io, process::ExitCode};

/// What ends the command early.
#[derive(Debug)]
pub enum Failure {
    Input(read::Error),
    Write(io::Error),
}

/// Says what went wrong with the input of this `name`, and picks the exit code. `label` goes before
/// a position, to tell one of several inputs from the others.
pub fn fail(name: &str, label: &str, failure: Failure) -> ExitCode {
    say(&match failure {
        Failure::Write(error) if is_closed(&error) => return ExitCode::SUCCESS,
        Failure::Write(error) => format!("cannot write the output: {error}"),
        Failure::Input(read::Error::Read(error)) => format!("cannot read {name}: {error}"),
        Failure::Input(read::Error::Refused(refusal)) => format!("{label}{refusal}"),
    });
    ExitCode::FAILURE
}
