//! Living with the parent process: streams that it left non-blocking, messages, and the exit code.

use super::output::Output;
use crate::read::error::{Error, Result};
use std::cell::RefCell;
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;
use std::thread::sleep;
use std::time::Duration;

/// A stream that waits and tries again, even if it was left non-blocking.
pub struct Patient<S>(pub S);

impl<S> Patient<S> {
    fn retry<T>(&mut self, mut attempt: impl FnMut(&mut S) -> io::Result<T>) -> io::Result<T> {
        let mut pause = Duration::from_micros(20);
        loop {
            match attempt(&mut self.0) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => sleep(pause),
                result => return result,
            }
            pause = Duration::from_millis(10).min(2 * pause);
        }
    }
}

impl<S: Read> Read for Patient<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry(|stream| stream.read(buffer))
    }
}

impl<S: Write> Write for Patient<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(|stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry(S::flush)
    }
}

pub fn flush(output: &RefCell<Output>) -> Result<()> {
    output.borrow_mut().flush().map_err(Error::Write)
}

/// Says what went wrong, if anything, and picks the exit code.
pub fn finish(result: Result<()>, source_name: &str) -> ExitCode {
    say(&match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Error::Write(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Error::Write(error)) => format!("cannot write the output: {error}"),
        Err(Error::Read(error)) => format!("cannot read {source_name}: {error}"),
        Err(Error::Refused(message)) => message,
    });
    ExitCode::FAILURE
}

pub fn say(message: &str) {
    // Unlike `eprintln!`, this does not panic when stderr is unwritable.
    let _ = Patient(io::stderr()).write_all(format!("guard-castle: {message}\n").as_bytes());
}
