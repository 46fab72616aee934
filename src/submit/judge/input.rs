//! A buffer of stdin, and a place in it. Only `refill` waits for input.

use super::{output::exit, patient::Patient};
use std::io::{stdin, Read};

/// The offset in the buffer at which each read starts. The first bytes of a character that is split
/// between reads go just before it, so it must be at least 3. It is larger because a large buffer
/// starts just past a page boundary, and the kernel's copy to such an address is several times as
/// slow.
const CLEARANCE: usize = 240;

const BYTE_ORDER_MARK: char = '\u{feff}';

pub fn is_ascii_blank(byte: &u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ')
}

/// A zero-width space, a byte-order mark and DOS's Ctrl-Z are invisible, so they count as blank.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | BYTE_ORDER_MARK | '\x1a')
}

#[derive(Clone, Copy)]
pub struct Place {
    /// In bytes, from the start of the buffer.
    pub offset: usize,
    pub line: usize,
    pub column: usize,
    /// A line feed here would complete a CRLF, and not end another line.
    is_after_cr: bool,
}

impl Place {
    pub fn pass_token(&mut self, length: usize) {
        self.offset += length;
        self.column += length;
        self.is_after_cr = false;
    }

    #[inline]
    pub fn pass_blank(&mut self, blank: char) {
        let (is_cr, is_lf) = (blank == '\r', blank == '\n');
        let width = usize::from(blank != BYTE_ORDER_MARK);
        self.offset += blank.len_utf8();
        self.line += usize::from(is_cr | (is_lf & !self.is_after_cr));
        self.column = if is_cr | is_lf { 1 } else { self.column + width };
        self.is_after_cr = is_cr;
    }

    /// Moves past any ASCII blanks, and returns the rest of the buffer.
    #[inline]
    pub fn pass_ascii_blanks<'a>(&mut self, buffer: &'a [u8]) -> &'a [u8] {
        // Most often there is just a line feed. With that as a constant, `pass_blank` is cheap.
        if buffer.get(self.offset) == Some(&b'\n') {
            self.pass_blank('\n');
        }
        while let Some(&blank) = buffer.get(self.offset).filter(|byte| is_ascii_blank(byte)) {
            self.pass_blank(char::from(blank));
        }
        &buffer[self.offset..]
    }
}

pub struct Input {
    bytes: Vec<u8>,
    end: usize,
    pub place: Place,
    pub has_ended: bool,
}

impl Input {
    pub fn new() -> Input {
        let place = Place { offset: 0, line: 1, column: 1, is_after_cr: false };
        Input { bytes: vec![0; CLEARANCE + (1 << 18)], end: 0, place, has_ended: false }
    }

    pub fn buffer(&self) -> &[u8] {
        &self.bytes[..self.end]
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.place.offset..self.end]
    }

    /// Reads once. Call it when nothing is unread but the first bytes of a character, which it
    /// keeps.
    pub fn refill(&mut self) {
        let start = CLEARANCE - self.unread().len();
        self.bytes.copy_within(self.place.offset..self.end, start);
        let read = Patient(stdin()).read(&mut self.bytes[CLEARANCE..]);
        let length = read.unwrap_or_else(|error| exit(&format!("cannot read: {error}")));
        (self.place.offset, self.end, self.has_ended) = (start, CLEARANCE + length, length == 0);
    }

    /// The next character, if all of its bytes are in the buffer.
    #[inline]
    pub fn peek(&self) -> Option<char> {
        match *self.buffer().get(self.place.offset)? {
            byte @ 0..=127 => Some(char::from(byte)),
            _ => self.decode(self.unread()),
        }
    }

    #[cold]
    fn decode(&self, bytes: &[u8]) -> Option<char> {
        // In UTF-8, the leading one bits of a character's first byte give its length, up to 4.
        let is_whole = bytes.len() >= bytes[0].leading_ones().min(4) as usize || self.has_ended;
        String::from_utf8_lossy(&bytes[..bytes.len().min(4)]).chars().next().filter(|_| is_whole)
    }
}
