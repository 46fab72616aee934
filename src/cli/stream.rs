//! The command's streams. Before a read that may block, the answers so far are flushed, as whoever
//! writes the input may be waiting for them.

use super::arguments::STDIN;
use super::exit;
use super::output::Output;
use super::patient::Patient;
use super::terminal::{self, LineWatch, LONGEST_LINE};
use crate::read::{Source, Wait};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};
use std::{mem, sync::mpsc, thread};

/// The time that a pipe has, after the last answer, to end or to show that the count was too small.
#[derive(Default)]
pub struct Grace {
    end: Option<Instant>,
}

impl Grace {
    /// It begins at the first call, and reads do not renew it.
    pub fn left(&mut self, now: Instant) -> Option<Duration> {
        self.end.get_or_insert(now + Duration::from_millis(100)).checked_duration_since(now)
    }
}

/// A standard stream as a `File`, which knows its type and hides no errors.
#[cfg(unix)]
fn as_file(stream: impl std::os::unix::io::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().map(File::from).ok()
}

/// Elsewhere a `File` would read a console in its code page.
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
    bytes: Box<dyn Read + Send>,
    /// What a warning starts with.
    label: &'a str,
    output: &'a Output<'b>,
    may_block: bool,
    pub grace: Grace,
    /// For a terminal, until it has drawn its one warning.
    line_watch: Option<LineWatch>,
}

impl<'a, 'b> Stream<'a, 'b> {
    pub fn open(path: &OsStr, label: &'a str, output: &'a Output<'b>) -> io::Result<Self> {
        let file = if path == STDIN { as_file(io::stdin()) } else { Some(File::open(path)?) };
        let kind = file.as_ref().and_then(|file| file.metadata().ok()).map(|data| data.file_type());
        let bytes: Box<dyn Read + Send> = match file {
            Some(file) => Box::new(Patient(file)),
            None => Box::new(Patient(io::stdin())),
        };
        // On Windows, a pipe is a file too.
        let may_block = !(cfg!(unix) && kind.map_or(false, |kind| kind.is_file()));
        let line_watch = kind.map_or(false, terminal::cuts_lines).then(LineWatch::default);
        Ok(Stream { bytes, label, output, may_block, grace: Grace::default(), line_watch })
    }

    /// The standard library has no read with a timeout, so a thread reads, and may be left behind.
    fn read_briefly(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let patience = self.grace.left(Instant::now()).ok_or(ErrorKind::TimedOut)?;
        let mut bytes = mem::replace(&mut self.bytes, Box::new(io::empty()));
        let mut chunk = vec![0; buffer.len()];
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new()
            .spawn(move || sender.send((bytes.read(&mut chunk), chunk, bytes)))?;
        let (length, chunk, bytes) =
            receiver.recv_timeout(patience).or(Err(ErrorKind::TimedOut))?;
        self.bytes = bytes;
        (&chunk[..length?]).read(buffer)
    }

    fn warn_of_a_cut_line(&mut self, bytes: &[u8]) {
        if self.line_watch.as_mut().map_or(false, |watch| watch.sees_a_cut(bytes)) {
            self.line_watch = None;
            let cause = format!("the terminal may have cut a line to {LONGEST_LINE} bytes");
            exit::warn(self.label, format_args!("{cause}; use a file for wide maps"));
        }
    }
}

impl Source for Stream<'_, '_> {
    fn read(&mut self, buffer: &mut [u8], wait: Wait) -> io::Result<usize> {
        if self.may_block {
            self.output.flush();
        }
        if self.output.has_failed() {
            return Err(ErrorKind::Other.into());
        }
        let length = match wait {
            Wait::Briefly if self.may_block => self.read_briefly(buffer),
            _ => self.bytes.read(buffer),
        }?;
        self.warn_of_a_cut_line(&buffer[..length]);
        Ok(length)
    }
}
