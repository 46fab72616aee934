//! Buffered stdout, and stderr.

use std::io::{self, ErrorKind, Write};
use std::{fmt, process, thread, time::Duration};

pub struct Output {
    text: Vec<u8>,
    /// The lines for -1 to 999, and their lengths. One size of copy spares a branch.
    short_lines: Vec<([u8; 4], usize)>,
}

impl Output {
    pub fn new() -> Output {
        let line = |number: i32| {
            let mut line = [0; 4];
            let text = format!("{number}\n");
            line[..text.len()].copy_from_slice(text.as_bytes());
            (line, text.len())
        };
        Output { text: Vec::new(), short_lines: (-1..1000).map(line).collect() }
    }

    /// As `writeln!(out, "{number}")`, but quicker.
    #[inline]
    pub fn line(&mut self, number: i64) {
        if let -1..=999 = number {
            let (line, length) = &self.short_lines[(number + 1) as usize];
            self.text.extend_from_slice(line);
            self.text.truncate(self.text.len() - 4 + length);
        } else {
            writeln!(self, "{number}");
        }
    }

    /// For `write!` and `writeln!`.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        self.text.write_fmt(text).expect("a vector grows");
    }

    pub fn flush(&mut self) {
        match send(&mut io::stdout(), &self.text) {
            Ok(()) => self.text.clear(),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
            Err(error) => exit(&format!("cannot write: {error}")),
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

/// A parent process may leave our streams non-blocking.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match attempt() {
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                thread::sleep(Duration::from_micros(200))
            }
            result => return result,
        }
    }
}

pub fn send(stream: &mut dyn Write, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match patiently(|| stream.write(bytes))? {
            0 => return Err(ErrorKind::WriteZero.into()),
            written => bytes = &bytes[written..],
        }
    }
    patiently(|| stream.flush())
}

pub fn say(message: &str) {
    let _ = send(&mut io::stderr(), format!("guard-castle: {message}\n").as_bytes());
}

pub fn exit(message: &str) -> ! {
    say(message);
    process::exit(1)
}
