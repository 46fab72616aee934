//! A window on stdin that knows its position. Only `refill` waits.

use super::output::{exit, patiently};
use std::io::{stdin, Read};

/// Reads land this far in, as the kernel copies slowly to just past a page boundary.
const CLEARANCE: usize = 240;

pub struct Input {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    pub has_ended: bool,
    pub previous: char,
    /// The line and the column.
    pub at: (usize, usize),
}

impl Input {
    pub fn new() -> Input {
        let buffer = vec![0; CLEARANCE + (1 << 18)];
        Input { buffer, start: 0, end: 0, has_ended: false, previous: '\n', at: (1, 1) }
    }

    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Only a few bytes may be left.
    pub fn refill(&mut self) {
        let start = CLEARANCE - self.buffered().len();
        self.buffer.copy_within(self.start..self.end, start);
        let read = patiently(|| stdin().read(&mut self.buffer[CLEARANCE..]));
        let length = read.unwrap_or_else(|error| exit(&format!("cannot read: {error}")));
        (self.start, self.end, self.has_ended) = (start, CLEARANCE + length, length == 0);
    }

    /// The character `offset` bytes ahead, if all of it has come.
    pub fn peek(&self, offset: usize) -> Option<char> {
        let ahead = &self.buffered()[offset..];
        match *ahead.first()? {
            byte @ 0..=127 => Some(char::from(byte)),
            byte if ahead.len() < byte.leading_ones() as usize && !self.has_ended => None,
            _ => String::from_utf8_lossy(&ahead[..ahead.len().min(4)]).chars().next(),
        }
    }

    pub fn take(&mut self, next: char) {
        match next {
            '\n' if self.previous == '\r' => {}
            '\n' | '\r' => self.at = (self.at.0 + 1, 1),
            _ => self.at.1 += 1,
        }
        self.skip(next.len_utf8(), next);
    }

    pub fn skip(&mut self, bytes: usize, last: char) {
        self.start += bytes;
        self.previous = last;
    }
}
