//! Reads and writes that wait and try again, as a parent such as Node.js may leave the standard
//! streams non-blocking.

use std::io::{self, ErrorKind, Read, Write};
use std::thread::sleep;
use std::time::Duration;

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

/// Whether the reader of the output has gone, as `head` does once it has enough. That is no
/// failure. Node.js's pipes are sockets, so they may report a reset in place of a broken pipe.
pub fn is_closed(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset)
}

/// Writes a line to stderr. Unlike `eprintln!`, this does not panic when stderr is unwritable.
pub fn say(message: &str) {
    let _ = Patient(io::stderr()).write_all(format!("guard-castle: {message}\n").as_bytes());
}
