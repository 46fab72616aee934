//! The standard streams, in whatever state a parent process leaves them. Node.js may leave them
//! non-blocking, and waiting and trying again makes them act as usual.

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

/// Whatever closed the output, such as `head`, has all that it wants. Node.js's pipes are sockets,
/// which may be reset.
pub fn is_closed(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset)
}

/// Unlike `eprintln!`, this does not panic when stderr is unwritable.
pub fn say(message: &str) {
    let _ = Patient(io::stderr()).write_all(format!("guard-castle: {message}\n").as_bytes());
}
