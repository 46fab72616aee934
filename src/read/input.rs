//! A window on the input: one fixed buffer, read as characters that know their position.

use super::cpu::BLOCK;
use super::error::{Error, Position, Result};
use super::output::Output;
use std::io::{ErrorKind, Read, Write};
use std::str;

const READ_SIZE: usize = 128 * 1024;

/// The most unread bytes that a refill can keep.
const LOOKAHEAD: usize = 256;

pub struct Source<'a> {
    pub bytes: Box<dyn Read + 'a>,
    /// False for a regular file.
    pub may_block: bool,
}

pub struct Input<'a> {
    source: Source<'a>,
    /// Flushed before any read that may block, as `cin` is tied to `cout`.
    pub output: Output<'a>,
    pub position: Position,
    /// Once false, a read that may block fails instead.
    pub may_wait: bool,
    /// The source has nothing beyond what is buffered.
    pub ended: bool,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// An LF here would complete a CRLF, not end another line.
    after_cr: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: Source<'a>, output: Output<'a>) -> Self {
        Input {
            source,
            output,
            position: Position { line: 1, column: 1 },
            may_wait: true,
            ended: false,
            buffer: vec![0; LOOKAHEAD + READ_SIZE + BLOCK],
            start: 0,
            end: 0,
            after_cr: false,
        }
    }

    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The buffered bytes and one more block, which starts with a byte that is no cell.
    pub fn padded(&self) -> &[u8] {
        &self.buffer[self.start..self.end + BLOCK]
    }

    /// Reads once more, keeping the unread bytes. Returns false at the end of the input.
    pub fn refill(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        if self.source.may_block {
            if !self.may_wait {
                return Err(Error::Read(ErrorKind::WouldBlock.into()));
            }
            self.output.flush().map_err(Error::Write)?;
        }
        let unread = self.start..self.end;
        (self.start, self.end) = (LOOKAHEAD - unread.len(), LOOKAHEAD);
        self.buffer.copy_within(unread, self.start);
        let length = loop {
            match self.source.bytes.read(&mut self.buffer[LOOKAHEAD..][..READ_SIZE]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.map_err(Error::Read)?,
            }
        };
        self.end += length;
        self.buffer[self.end] = 0;
        self.ended = length == 0;
        Ok(!self.ended)
    }

    /// The next character, waiting for no byte beyond it. Bad UTF-8 shows as U+FFFD.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        match self.buffered().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some(char::from(byte))),
            _ => self.decode(),
        }
    }

    fn decode(&mut self) -> Result<Option<char>> {
        for length in 1..=4 {
            if self.buffered().len() < length && !self.refill()? {
                break;
            }
            match str::from_utf8(&self.buffered()[..length]) {
                Ok(text) => return Ok(text.chars().next()),
                Err(error) if error.error_len().is_some() => break,
                Err(_) => {}
            }
        }
        Ok(self.buffered().first().map(|_| char::REPLACEMENT_CHARACTER))
    }

    /// Consumes the next character if it is `wanted`.
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>> {
        let taken = self.peek()?.filter(|&next| wanted(next));
        if let Some(next) = taken {
            match next {
                '\n' if self.after_cr => self.skip_lines(1, 0),
                '\n' | '\r' => self.skip_lines(1, 1),
                _ => self.skip_columns(next.len_utf8(), 1),
            }
            self.after_cr = next == '\r';
        }
        Ok(taken)
    }

    pub fn skip_columns(&mut self, bytes: usize, columns: usize) {
        self.start += bytes;
        self.position.column += columns as u64;
        self.after_cr = false;
    }

    pub fn skip_lines(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.position = Position { line: self.position.line + lines, column: 1 };
        self.after_cr = false;
    }
}
