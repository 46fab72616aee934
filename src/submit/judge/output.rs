//! Buffered stdout, and stderr.

use std::io::ErrorKind::{BrokenPipe, ConnectionReset, Interrupted, WouldBlock, WriteZero};
use std::io::{self, Write};
use std::{cell::RefCell, fmt, process, thread, time::Duration};

thread_local! {
    /// Unlike a variable in `main`, this is dropped on `process::exit` too.
    static BUFFER: RefCell<Buffer> = const { RefCell::new(Buffer(Vec::new())) };
}

struct Buffer(Vec<u8>);

impl Buffer {
    fn send(&mut self) -> io::Result<()> {
        let sent = send(&mut io::stdout(), &self.0);
        self.0.clear();
        sent
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        let _ = self.send();
    }
}

#[inline]
fn with_text<T>(work: impl FnOnce(&mut Vec<u8>) -> T) -> T {
    BUFFER.with(|buffer| work(&mut buffer.borrow_mut().0))
}

pub fn print_in_order(text: fmt::Arguments) {
    if with_text(|text| !text.is_empty()) {
        flush();
    }
    ::std::print!("{text}");
}

fn flush() {
    match BUFFER.with(|buffer| buffer.borrow_mut().send()) {
        Ok(()) => {}
        // Whatever closed the output has all that it wants.
        Err(error) if matches!(error.kind(), BrokenPipe | ConnectionReset) => process::exit(0),
        Err(error) => exit(&format!("cannot write: {error}")),
    }
}

pub struct Output {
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
        Output { short_lines: (-1..1000).map(line).collect() }
    }

    /// As `writeln!(out, "{number}")`, but quicker.
    #[inline]
    pub fn line(&mut self, number: i64) {
        if let -1..=999 = number {
            let (line, length) = &self.short_lines[(number + 1) as usize];
            with_text(|text| {
                text.extend_from_slice(line);
                text.truncate(text.len() - 4 + length);
            });
        } else {
            writeln!(self, "{number}");
        }
    }

    /// For `write!` and `writeln!`.
    pub fn write_fmt(&mut self, more: fmt::Arguments) {
        with_text(|text| text.write_fmt(more)).expect("a vector grows");
    }

    pub fn flush(&mut self) {
        flush();
    }
}

/// Not every system drops a thread's variables as the program ends.
impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

/// A parent process may leave our streams non-blocking.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match attempt() {
            Err(error) if matches!(error.kind(), WouldBlock | Interrupted) => {
                thread::sleep(Duration::from_micros(200))
            }
            result => return result,
        }
    }
}

pub fn send(stream: &mut dyn Write, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match patiently(|| stream.write(bytes))? {
            0 => return Err(WriteZero.into()),
            written => bytes = &bytes[written..],
        }
    }
    patiently(|| stream.flush())
}

pub fn exit(message: &str) -> ! {
    let _ = send(&mut io::stderr(), format!("guard-castle: {message}\n").as_bytes());
    process::exit(1)
}
