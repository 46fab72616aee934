//! A place in the input. It reads more whenever it reaches the end of the buffer, so no result
//! depends on how the input is cut into reads. A parser looks ahead by saving the offset and going
//! back to it.

use super::chars::{is_blank, is_ordinary};
use super::report::{Cause, Expected, Fault};
use super::window::{Window, READ_SIZE};
use crate::solve::cells::ORDINARY;
use crate::solve::simd::{Backend, Cpu, BLOCK};
use std::str;

/// The most blank space within a case or below a title, as all of it is held in memory.
pub const MAX_BLANKS: usize = 64 << 20;

pub struct Text<'a> {
    pub window: Window<'a>,
    /// In bytes, from the first that is not consumed. The bytes before it are *taken*: a parser has
    /// passed them, but may still go back.
    pub offset: usize,
    /// Whether a parser has seen the end of the input, and whether one has passed `MAX_BLANKS`.
    pub has_met_end: bool,
    pub has_met_limit: bool,
    backend: Backend,
}

impl<'a> Text<'a> {
    pub fn new(backend: Backend, window: Window<'a>) -> Self {
        Text { window, offset: 0, has_met_end: false, has_met_limit: false, backend }
    }

    fn rest(&self) -> &[u8] {
        &self.window.unparsed()[self.offset..]
    }

    fn read_more(&mut self) -> bool {
        self.has_met_end = !self.window.read(READ_SIZE);
        !self.has_met_end
    }

    /// The next character and its length.
    #[inline(always)]
    fn next(&mut self) -> Option<(char, usize)> {
        match self.window.unparsed().get(self.offset) {
            Some(&byte) if byte.is_ascii() => Some((char::from(byte), 1)),
            _ => self.decode(),
        }
    }

    /// As `next`, for a character that is not ASCII or not yet read. Bad UTF-8 shows as U+FFFD.
    fn decode(&mut self) -> Option<(char, usize)> {
        let mut length = 0;
        while length < self.rest().len() || self.read_more() {
            length += 1;
            match str::from_utf8(&self.rest()[..length]).map_err(|error| error.error_len()) {
                Ok(text) => return Some((text.chars().next()?, length)),
                Err(Some(length)) => return Some((char::REPLACEMENT_CHARACTER, length)),
                Err(None) => {}
            }
        }
        (length > 0).then_some((char::REPLACEMENT_CHARACTER, length))
    }

    /// The next character, or `None` at the end of the input.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<char> {
        self.next().map(|(next, _)| next)
    }

    /// Takes the next character if it is `wanted`.
    #[inline(always)]
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let (next, length) = self.next().filter(|&(next, _)| wanted(next))?;
        self.offset += length;
        Some(next)
    }

    /// Takes characters while they are `wanted`, until it has `limit` bytes or more.
    #[inline(always)]
    pub fn take_while(&mut self, limit: usize, wanted: impl Fn(char) -> bool) -> &[u8] {
        let start = self.offset;
        while self.offset - start < limit && self.take(&wanted).is_some() {}
        &self.window.unparsed()[start..self.offset]
    }

    /// Takes all of the `word`, or nothing.
    pub fn take_word(&mut self, word: &str) -> bool {
        let is_next = self.look(|text| word.chars().all(|c| text.take(|next| next == c).is_some()));
        self.offset += if is_next { word.len() } else { 0 };
        is_next
    }

    /// Takes cells other than the castle, up to the offset `end`. It tests many bytes at a time.
    pub fn take_ordinary(&mut self, end: usize) {
        while self.offset < end && self.peek().map_or(false, is_ordinary) {
            let bytes = &self.rest()[..self.rest().len().min(end - self.offset)];
            let mut length = 0;
            on_cpu!(self.backend, |cpu| for two in bytes.chunks_exact(2 * BLOCK) {
                if !cpu.all_in([cpu.load_bytes(two), cpu.load_bytes(&two[BLOCK..])], &ORDINARY) {
                    break;
                }
                length += 2 * BLOCK;
            });
            length += bytes[length..].iter().take_while(|&&byte| is_ordinary(byte.into())).count();
            self.offset += length;
        }
    }

    /// Skips blank space, and peeks.
    pub fn skip_blanks(&mut self) -> Option<char> {
        let length = self.take_while(MAX_BLANKS, is_blank).len();
        self.has_met_limit |= length >= MAX_BLANKS && self.peek().map_or(false, is_blank);
        self.peek()
    }

    /// Runs a parser for its result, and goes back to where it started.
    #[inline(always)]
    pub fn look<T>(&mut self, parser: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.offset;
        let result = parser(self);
        self.offset = start;
        result
    }

    /// Lets go of what has been taken. There is no way back to it.
    pub fn consume(&mut self) {
        self.window.consume(std::mem::take(&mut self.offset));
    }

    /// Consumes what has been taken and any number of `wanted` characters, and peeks.
    #[inline(always)]
    pub fn consume_while(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        self.consume();
        while self.take(&wanted).is_some() {
            self.consume();
        }
        self.peek()
    }

    /// The fault for finding the next character, or the end of the input, in place of `expected`.
    pub fn unexpected(&mut self, expected: Expected) -> Fault {
        let cause = match self.peek() {
            None => Cause::CutShort(expected),
            Some(next) if self.rest().starts_with(next.encode_utf8(&mut [0; 4]).as_bytes()) => {
                Cause::Unexpected(next, expected)
            }
            Some(_) => Cause::NotUtf8(self.rest()[0], expected),
        };
        self.refuse(cause)
    }

    pub fn refuse(&self, cause: Cause) -> Fault {
        (self.offset, cause)
    }
}
