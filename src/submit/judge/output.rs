//! Stdout and stderr. Text is held back only while a map waits in memory, so never when a read may
//! block. The `None` from `Judge::next_case` also ends the holding, even if more maps wait.

use super::patient::{is_closed, say, Patient};
use std::io::{self, Write};
use std::{cell::RefCell, fmt, marker::PhantomData, process};

thread_local! {
    /// Some systems drop this on `process::exit`, and that writes it. On those, even a program
    /// that exits with maps unread loses no text.
    static BUFFER: RefCell<Buffer> = RefCell::new(Buffer::new());
}

struct Buffer {
    text: Vec<u8>,
    /// If this is false, text is written as soon as it is added.
    may_hold: bool,
    /// The lines for -1 to 999, and their lengths. Each is padded to four bytes, as a copy of a
    /// fixed size needs no branch.
    short_lines: Vec<([u8; 4], usize)>,
}

impl Buffer {
    fn new() -> Buffer {
        let line = |number: i32| {
            let mut line = [0; 4];
            let text = format!("{number}\n");
            line[..text.len()].copy_from_slice(text.as_bytes());
            (line, text.len())
        };
        Buffer { text: Vec::new(), may_hold: false, short_lines: (-1..1000).map(line).collect() }
    }

    fn send(&mut self) -> io::Result<()> {
        let mut stdout = Patient(io::stdout());
        let sent = stdout.write_all(&self.text).and_then(|()| stdout.flush());
        self.text.clear();
        sent
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        let _ = self.send();
    }
}

/// As a thread ends, another thread-local's destructor may print after `BUFFER` is gone. A new buffer
/// then stands in for it, and is written at once, as it is dropped.
#[inline]
fn with_buffer<T>(work: impl Fn(&mut Buffer) -> T) -> T {
    let done = BUFFER.try_with(|buffer| work(&mut buffer.borrow_mut()));
    done.unwrap_or_else(|_| work(&mut Buffer::new()))
}

/// A handle on this thread's buffer. The pointer makes it neither `Send` nor `Sync`, as text in the
/// buffers of two threads would come out in the wrong order.
#[derive(Clone, Copy, Default)]
pub struct Output(PhantomData<*const ()>);

impl Output {
    /// As `writeln!(out, "{number}")`, but quicker.
    #[inline]
    pub fn line(self, number: i64) {
        if let -1..=999 = number {
            self.change(|Buffer { text, short_lines, .. }| {
                let (line, length) = &short_lines[(number + 1) as usize];
                text.extend_from_slice(line);
                text.truncate(text.len() - 4 + length);
            });
        } else {
            writeln!(self, "{number}");
        }
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(self, more: fmt::Arguments) {
        self.change(|buffer| buffer.text.write_fmt(more).expect("a vector grows"));
    }

    /// What our `print!` and `println!` call. It writes the buffer first, to keep the order.
    pub fn print(self, text: fmt::Arguments) {
        if with_buffer(|buffer| !buffer.text.is_empty()) {
            self.flush();
        }
        ::std::print!("{text}");
    }

    /// Turns buffering on or off. Turning it off writes what is held. It is rarely called, and
    /// inlining it would make `Judge::next_case` too large to be inlined into the loop over cases.
    #[inline(never)]
    pub(super) fn hold(self, may_hold: bool) {
        self.change(|buffer| buffer.may_hold = may_hold);
    }

    #[inline]
    fn change(self, change: impl Fn(&mut Buffer)) {
        let may_hold = with_buffer(|buffer| {
            change(buffer);
            buffer.may_hold
        });
        if !may_hold {
            self.flush();
        }
    }

    #[cold]
    pub fn flush(self) {
        match with_buffer(Buffer::send) {
            Ok(()) => {}
            Err(error) if is_closed(&error) => process::exit(0),
            Err(error) => exit(&format!("cannot write: {error}")),
        }
    }
}

/// Ends the program with an error on stderr.
pub fn exit(message: &str) -> ! {
    say(message);
    process::exit(1)
}
