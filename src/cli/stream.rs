//! The command's inputs, and whether a read from one may block.

use super::exit::{self, Patient};
use super::output::Output;
use crate::read::error::{Error, Result};
use crate::read::input::{Source, Wait};
use std::cell::RefCell;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};
use std::{mem, sync::mpsc, thread};

/// How long a pipe has, after the last answer, to end or to show that the count was too small.
const GRACE: Duration = Duration::from_millis(100);

/// Linux cuts a longer line from a terminal to this many bytes, and says nothing.
const TERMINAL_LINE: usize = 4095;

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
    may_block: bool,
    output: &'a RefCell<Output<'b>>,
    deadline: Option<Instant>,
}

impl<'a, 'b> Stream<'a, 'b> {
    /// Opens a file, or stdin for `-`. A warning starts with `label`.
    pub fn open(path: &OsStr, label: &str, output: &'a RefCell<Output<'b>>) -> io::Result<Self> {
        let file = if path == "-" { as_file(io::stdin()) } else { Some(File::open(path)?) };
        let kind = file.as_ref().and_then(|file| file.metadata().ok()).map(|data| data.file_type());
        let mut bytes: Box<dyn Read + Send> = match file {
            Some(file) => Box::new(Patient(file)),
            None => Box::new(Patient(io::stdin())),
        };
        if kind.map_or(false, cuts_lines) {
            bytes = Box::new(Terminal { bytes, label: Some(label.to_owned()), line: 0 });
        }
        // On Windows, a pipe is a file too.
        let may_block = !(cfg!(unix) && kind.map_or(false, |kind| kind.is_file()));
        Ok(Stream { bytes, may_block, output, deadline: None })
    }

    /// The standard library has no read with a timeout, so a thread reads, and may be left behind.
    fn read_briefly(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let deadline = *self.deadline.get_or_insert(Instant::now() + GRACE);
        let patience =
            deadline.checked_duration_since(Instant::now()).ok_or(ErrorKind::TimedOut)?;
        let mut bytes = mem::replace(&mut self.bytes, Box::new(io::empty()));
        let (mut chunk, (sender, receiver)) = (vec![0; buffer.len()], mpsc::channel());
        thread::Builder::new()
            .spawn(move || sender.send((bytes.read(&mut chunk), chunk, bytes)))?;
        let (length, chunk, bytes) =
            receiver.recv_timeout(patience).or(Err(ErrorKind::TimedOut))?;
        self.bytes = bytes;
        (&chunk[..length?]).read(buffer)
    }
}

impl Source for Stream<'_, '_> {
    fn read(&mut self, buffer: &mut [u8], wait: Wait) -> Result<usize> {
        if self.may_block {
            exit::flush(self.output)?;
            if wait == Wait::Briefly {
                return self.read_briefly(buffer).map_err(Error::Read);
            }
        }
        self.bytes.read(buffer).map_err(Error::Read)
    }
}

/// A character device that gives maps is a terminal.
#[cfg(target_os = "linux")]
fn cuts_lines(kind: std::fs::FileType) -> bool {
    std::os::unix::fs::FileTypeExt::is_char_device(&kind)
}

#[cfg(not(target_os = "linux"))]
fn cuts_lines(_: std::fs::FileType) -> bool {
    false
}

/// Warns, once, of a line that may have been cut. Both rows are cut alike, so nothing else would.
struct Terminal {
    bytes: Box<dyn Read + Send>,
    label: Option<String>,
    line: usize,
}

impl Read for Terminal {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        for &byte in if length == 0 { b"\n" } else { &buffer[..length] } {
            let line = mem::take(&mut self.line);
            if byte != b'\n' {
                self.line = line + 1;
            } else if let Some(label) = (line == TERMINAL_LINE).then(|| self.label.take()).flatten()
            {
                let cause = format!("the terminal may have cut a line to {TERMINAL_LINE} bytes");
                exit::say(&format!("warning: {label}{cause}; use a file for wide maps"));
            }
        }
        Ok(length)
    }
}
