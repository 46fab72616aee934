//! The standard streams and the exit code.

use super::batch::Outcome;
use super::error::Error;
use super::input::Source;
use super::output::Output;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// A standard stream as a `File`, which knows its type and hides no errors.
#[cfg(unix)]
fn as_file(stream: impl std::os::unix::io::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn as_file(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

pub fn file_source(file: File) -> Source<'static> {
    let may_block = !matches!(file.metadata(), Ok(metadata) if metadata.is_file());
    Source { bytes: Box::new(file), may_block }
}

pub fn stdin() -> Source<'static> {
    let plain = |_| Source { bytes: Box::new(io::stdin()), may_block: true };
    as_file(io::stdin()).map_or_else(plain, file_source)
}

pub fn stdout() -> Output<'static> {
    match as_file(io::stdout()) {
        Ok(file) => Output::new(Box::new(file)),
        Err(_) => Output::new(Box::new(io::stdout())),
    }
}

/// Says what went wrong, if anything, and picks the exit code.
pub fn finish(outcome: Outcome, source_name: &str) -> ExitCode {
    match outcome {
        Ok(None) => ExitCode::SUCCESS,
        Ok(Some(warning)) => exit(0, &format!("warning: {warning}")),
        Err(Error::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Error::Write(error)) => exit(1, &format!("cannot write the output: {error}")),
        Err(Error::Read(error)) => exit(1, &format!("cannot read {source_name}: {error}")),
        Err(Error::Refused(message)) => exit(1, &message),
    }
}

pub fn exit(code: u8, message: &str) -> ExitCode {
    // Unlike `eprintln!`, this does not panic when stderr is unwritable.
    let _ = writeln!(io::stderr(), "guard-castle: {message}");
    ExitCode::from(code)
}
