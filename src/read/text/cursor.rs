//! Characters and their positions, and ways to look ahead.
//!
//! It never waits for a byte that it was not asked for, so a typed case is answered at once.

use crate::read::bytes::source::{Source, READ_SIZE};
use crate::read::bytes::window::Window;
use crate::read::report::{Cause, Error, Expected, Position, Result};
use std::{borrow::Cow, str};

/// What an input is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Files {
    One,
    /// Any number, one after another, as `cat` joins them.
    Joined,
}

pub struct Text<'a> {
    pub window: Window<'a>,
    pub files: Files,
    pub(super) position: Position,
    /// An LF here would complete a CRLF, not end another line.
    pub(super) after_cr: bool,
}

pub fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

impl<'a> Text<'a> {
    pub fn new(source: &'a mut dyn Source, files: Files) -> Self {
        let position = Position { line: 1, column: 1 };
        Text { window: Window::new(source), files, position, after_cr: false }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        Ok(self.peek_at(0)?.map(|(next, _)| next))
    }

    /// The character that starts `offset` bytes ahead, and its length. Bytes that are not UTF-8
    /// show as U+FFFD.
    #[inline]
    pub fn peek_at(&mut self, offset: usize) -> Result<Option<(char, usize)>> {
        match self.window.buffered().get(offset) {
            Some(&byte) if byte.is_ascii() => Ok(Some((char::from(byte), 1))),
            _ => self.decode(offset),
        }
    }

    fn decode(&mut self, offset: usize) -> Result<Option<(char, usize)>> {
        let window = &mut self.window;
        let mut length = 0;
        while window.buffered().len() > offset + length || window.refill(READ_SIZE)? {
            length += 1;
            match str::from_utf8(&window.buffered()[offset..offset + length]) {
                Ok(text) => return Ok(text.chars().next().map(|next| (next, length))),
                Err(error) => match error.error_len() {
                    Some(broken) => return Ok(Some((char::REPLACEMENT_CHARACTER, broken))),
                    None => continue,
                },
            }
        }
        Ok((length > 0).then_some((char::REPLACEMENT_CHARACTER, length)))
    }

    /// Whether the character `offset` bytes ahead is `wanted`. The input ends as a line does.
    pub fn has_at(&mut self, offset: usize, wanted: impl Fn(char) -> bool) -> Result<bool> {
        Ok(wanted(self.peek_at(offset)?.map_or('\n', |(next, _)| next)))
    }

    /// The offset at which the `wanted` characters from `offset` on end, or about `limit`.
    pub fn end_of(
        &mut self,
        mut offset: usize,
        limit: usize,
        mut wanted: impl FnMut(char) -> bool,
    ) -> Result<usize> {
        while offset < limit {
            match self.peek_at(offset)? {
                Some((next, length)) if wanted(next) => offset += length,
                _ => break,
            }
        }
        Ok(offset)
    }

    /// Whether `word` is `offset` bytes ahead. It waits only while what has come still matches.
    pub fn has_word_at(&mut self, offset: usize, word: &str) -> Result<bool> {
        let mut expected = word.chars();
        let end = offset + word.len();
        Ok(self.end_of(offset, end, |c| expected.next() == Some(c))? == end)
    }

    /// Whether the rest of this line starts with these bytes, which need not be UTF-8.
    pub fn starts_with(&mut self, bytes: &[u8]) -> Result<bool> {
        self.end_of(0, bytes.len(), |c| !is_line_end(c))?;
        Ok(self.window.buffered().starts_with(bytes))
    }

    /// The next `length` bytes, which have been peeked at.
    pub fn ahead(&self, length: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.window.buffered()[..length])
    }

    /// The rest of this line, or about `limit` bytes of it.
    pub fn peek_line(&mut self, limit: usize) -> Result<Cow<'_, str>> {
        let length = self.end_of(0, limit, |c| !is_line_end(c))?;
        Ok(self.ahead(length))
    }

    /// Consumes the next character if it is `wanted`.
    #[inline]
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>> {
        let (next, length) = match self.peek_at(0)? {
            Some((next, length)) if wanted(next) => (next, length),
            _ => return Ok(None),
        };
        match next {
            '\n' if self.after_cr => {}
            '\n' | '\r' => self.position = Position { line: self.position.line + 1, column: 1 },
            _ => self.position.column += 1,
        }
        self.window.consume(length);
        self.after_cr = next == '\r';
        Ok(Some(next))
    }

    /// Consumes `word` if it comes next.
    pub fn take_word(&mut self, word: &str) -> Result<bool> {
        let found = self.has_word_at(0, word)?;
        if found {
            let column = self.position.column + word.chars().count() as u64;
            self.skip(word.len(), Position { column, ..self.position });
        }
        Ok(found)
    }

    /// Consumes buffered bytes that lead to `position`, and do not end in a CR.
    pub fn skip(&mut self, bytes: usize, position: Position) {
        self.window.consume(bytes);
        self.position = position;
        self.after_cr &= bytes == 0;
    }

    /// The error for the next character, which has been peeked at.
    pub fn unknown(&self, expected: Expected) -> Error {
        let bytes = self.window.buffered();
        let text = (1..=4).find_map(|length| str::from_utf8(bytes.get(..length)?).ok());
        match text.and_then(|text| text.chars().next()) {
            Some(next) => Cause::UnknownCharacter(next, expected).at(self.position),
            None => Cause::NotUtf8(bytes[0], expected).at(self.position),
        }
    }
}
