//! Buffered output, with small answers written from a table.

use super::error::{Error, Result};
use std::io::{self, Write};

const CAPACITY: usize = 64 * 1024;

/// The lines for the answers -1 to 98, each with its length in the last byte.
static SMALL: [[u8; 4]; 100] = {
    let mut lines = [*b"-1\n\x03"; 100];
    let mut answer = 0;
    while answer < 99 {
        let (tens, ones) = (b'0' + answer / 10, b'0' + answer % 10);
        let line = if answer < 10 { [ones, b'\n', 0, 2] } else { [tens, ones, b'\n', 3] };
        answer += 1;
        lines[answer as usize] = line;
    }
    lines
};

pub struct Output<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Box<[u8; CAPACITY]>,
    length: usize,
}

impl<'a> Output<'a> {
    pub fn new(sink: Box<dyn Write + 'a>) -> Self {
        Output { sink, buffer: Box::new([0; CAPACITY]), length: 0 }
    }

    #[inline(always)]
    pub fn answer(&mut self, answer: i32) -> Result<()> {
        match SMALL.get((answer + 1) as usize) {
            Some(line) if self.length <= CAPACITY - 4 => {
                self.buffer[self.length..self.length + 4].copy_from_slice(line);
                self.length += usize::from(line[3]);
                Ok(())
            }
            _ => self.any_answer(answer),
        }
    }

    #[cold]
    fn any_answer(&mut self, answer: i32) -> Result<()> {
        writeln!(self, "{answer}").map_err(Error::Write)
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.length == CAPACITY {
            self.flush()?;
        }
        let written = (&mut self.buffer[self.length..]).write(bytes)?;
        self.length += written;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(&self.buffer[..std::mem::take(&mut self.length)])?;
        self.sink.flush()
    }
}
