//! Buffered output. The loop over the cases writes to it, and the source of the input flushes it
//! before a read that may block, so the two share it.
//!
//! If a write fails, its error is kept and later writes are dropped. The source of the input sees
//! that and stops reading, so no loop has to check for a failed write.

use crate::solve::answer::Answer;
use std::io::{self, BufWriter, Write};
use std::{cell::RefCell, fmt};

pub struct Output<'a> {
    writer: RefCell<BufWriter<&'a mut dyn Write>>,
    failure: RefCell<Option<io::Error>>,
    /// The lines for -1, 0, 1 and so on. Looking one up needs no branch on its number of digits.
    short_lines: [ShortLine; 1001],
}

/// An answer of up to three characters, and a line feed.
#[derive(Clone, Copy)]
struct ShortLine {
    text: [u8; 4],
    length: u8,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        let mut short_lines = [ShortLine { text: [0; 4], length: 0 }; 1001];
        for (line, number) in short_lines.iter_mut().zip(-1..) {
            let mut room = &mut line.text[..];
            writeln!(room, "{number}").expect("it is short");
            line.length = 4 - room.len() as u8;
        }
        let writer = RefCell::new(BufWriter::with_capacity(1 << 16, sink));
        Output { writer, failure: RefCell::default(), short_lines }
    }

    fn attempt(&self, write: impl FnOnce(&mut BufWriter<&'a mut dyn Write>) -> io::Result<()>) {
        if !self.has_failed() {
            *self.failure.borrow_mut() = write(&mut self.writer.borrow_mut()).err();
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.borrow().is_some()
    }

    pub fn write(&self, bytes: &[u8]) {
        self.attempt(|writer| writer.write_all(bytes));
    }

    /// What `writeln!` calls.
    pub fn write_fmt(&self, text: fmt::Arguments) {
        self.attempt(|writer| writer.write_fmt(text));
    }

    pub fn flush(&self) {
        self.attempt(BufWriter::flush);
    }

    /// Flushes, and gives the error of any write so far.
    pub fn finish(&self) -> io::Result<()> {
        self.flush();
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Writes a line for each answer. Short lines are first gathered in an array, four bytes at a
    /// time, as a copy of a fixed size is quick.
    #[inline]
    pub fn answers(&self, answers: impl IntoIterator<Item = Answer>) {
        let mut text = [0; 512];
        let mut end = 0;
        for answer in answers {
            match self.short_lines.get((answer.number() + 1) as usize) {
                Some(&line) if end <= text.len() - 4 => {
                    text[end..end + 4].copy_from_slice(&line.text);
                    end += usize::from(line.length);
                }
                _ => {
                    self.write(&text[..end]);
                    writeln!(self, "{}", answer.number());
                    end = 0;
                }
            }
        }
        self.write(&text[..end]);
    }
}
