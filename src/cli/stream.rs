//! The command's streams. Before a read that may block, the answers so far are flushed, as whoever
//! writes the input may be waiting for them.

use super::arguments::STDIN;
use super::output::Output;
use super::terminal::{self, Terminal};
use crate::patient::Patient;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};

/// A standard stream as a `File`. Unlike `Stdin` and `Stdout`, that can tell a pipe from a file,
/// and reports a bad descriptor as an error.
#[cfg(unix)]
fn as_file(stream: impl std::os::unix::io::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().map(File::from).ok()
}

/// On Windows, a `File` would read a console in its code page, and not as UTF-8.
#[cfg(not(unix))]
fn as_file<S>(_: S) -> Option<File> {
    None
}

pub fn stdout() -> Box<dyn Write> {
    match as_file(io::stdout()) {
        Some(file) => Box::new(Patient(file)),
        None => Box::new(Patient(io::stdout())),
    }
}

pub struct Stream<'a, 'b> {
    bytes: Box<dyn Read>,
    output: &'a Output<'b>,
    may_block: bool,
}

impl<'a, 'b> Stream<'a, 'b> {
    pub fn open(path: &OsStr, output: &'a Output<'b>) -> io::Result<Self> {
        let file = if path == STDIN { as_file(io::stdin()) } else { Some(File::open(path)?) };
        let kind = file.as_ref().and_then(|file| file.metadata().ok()).map(|data| data.file_type());
        let bytes: Box<dyn Read> = match file {
            Some(file) if kind.map_or(false, terminal::cuts_lines) => {
                Box::new(Terminal::new(Patient(file)))
            }
            Some(file) => Box::new(Patient(file)),
            None => Box::new(Patient(io::stdin())),
        };
        // A regular file never blocks. But on Windows, `is_file` is true of a pipe too.
        let may_block = !(cfg!(unix) && kind.map_or(false, |kind| kind.is_file()));
        Ok(Stream { bytes, output, may_block })
    }
}

impl Read for Stream<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.may_block {
            self.output.flush();
        }
        if self.output.has_failed() {
            return Err(ErrorKind::Other.into());
        }
        self.bytes.read(buffer)
    }
}
