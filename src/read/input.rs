//! A window on the input: one fixed buffer, read as characters that know their position.

use super::error::{Position, Result};
use std::str;

pub const READ_SIZE: usize = 256 * 1024;

/// A large buffer starts just past a page boundary, where the kernel's copy is several times as
/// slow. So reads land this far beyond one.
pub const CLEARANCE: usize = 240;

/// Room for the unread bytes that a refill keeps.
const KEPT: usize = READ_SIZE + CLEARANCE;

/// What a read is worth, if it would block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    /// A case is due.
    Forever,
    /// The count is met, and only a warning is at stake. The read may fail instead.
    Briefly,
}

pub trait Source {
    /// As `Read::read`. `Input` always offers `READ_SIZE` bytes, and the UTF-16 decoder needs that.
    fn read(&mut self, buffer: &mut [u8], wait: Wait) -> Result<usize>;
}

pub struct Input<'a> {
    source: &'a mut dyn Source,
    pub position: Position,
    pub wait: Wait,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The source has nothing beyond what is buffered.
    ended: bool,
    /// An LF here would complete a CRLF, not end another line.
    after_cr: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        let (position, wait) = (Position { line: 1, column: 1 }, Wait::Forever);
        let buffer = vec![0; KEPT + READ_SIZE];
        Input { source, position, wait, buffer, start: 0, end: 0, ended: false, after_cr: false }
    }

    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Reads on if fewer than `wanted` bytes are left, and the last read was cut off in the middle
    /// of a token by the size of the buffer. Then the rest is on its way.
    pub fn top_up(&mut self, wanted: usize) -> Result<bool> {
        let is_cut_off = self.end == self.buffer.len() && self.buffer[self.end - 1] > b' ';
        Ok(is_cut_off && self.buffered().len() < wanted && wanted <= KEPT && self.refill()?)
    }

    /// Reads once more, keeping the unread bytes. Returns false at the end of the input.
    fn refill(&mut self) -> Result<bool> {
        if !self.ended {
            let unread = self.start..self.end;
            (self.start, self.end) = (KEPT - unread.len(), KEPT);
            self.buffer.copy_within(unread, self.start);
            self.end += self.source.read(&mut self.buffer[KEPT..], self.wait)?;
            self.ended = self.end == KEPT;
        }
        Ok(!self.ended)
    }

    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        Ok(self.peek_at(0)?.map(|(next, _)| next))
    }

    /// The character that starts `offset` bytes ahead and its length, waiting for no byte beyond
    /// it. The offset must be within `KEPT`. A byte that is not UTF-8 shows as U+FFFD.
    #[inline]
    pub fn peek_at(&mut self, offset: usize) -> Result<Option<(char, usize)>> {
        match self.buffered().get(offset) {
            Some(&byte) if byte.is_ascii() => Ok(Some((char::from(byte), 1))),
            _ => self.decode(offset),
        }
    }

    fn decode(&mut self, offset: usize) -> Result<Option<(char, usize)>> {
        for length in 1..=4 {
            if self.buffered().len() < offset + length && !self.refill()? {
                break;
            }
            match str::from_utf8(&self.buffered()[offset..offset + length]) {
                Ok(text) => return Ok(text.chars().next().map(|next| (next, length))),
                Err(error) if error.error_len().is_some() => break,
                Err(_) => {}
            }
        }
        Ok(self.buffered().get(offset).map(|_| (char::REPLACEMENT_CHARACTER, 1)))
    }

    /// Consumes the next character if it is `wanted`, and returns it with its length.
    #[inline]
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<(char, usize)>> {
        let taken = self.peek_at(0)?.filter(|&(next, _)| wanted(next));
        if let Some((next, length)) = taken {
            let Position { line, column } = self.position;
            let position = match next {
                '\n' if self.after_cr => self.position,
                '\n' | '\r' => Position { line: line + 1, column: 1 },
                _ => Position { line, column: column + 1 },
            };
            self.skip(length, position);
        }
        Ok(taken)
    }

    /// Consumes buffered bytes that lead to `position`.
    pub fn skip(&mut self, bytes: usize, position: Position) {
        self.start += bytes;
        self.position = position;
        self.after_cr = bytes > 0 && self.buffer[self.start - 1] == b'\r';
    }
}
