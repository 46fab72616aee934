//! A window on the input: one fixed buffer, read as characters that know their position.
//!
//! It never waits for a byte that it was not asked for, so a typed case is answered at once.

use super::error::{Position, Result};
use std::str;

/// The least that is asked of a source at a time.
pub(super) const READ_SIZE: usize = 256 * 1024;

/// How far a caller may look ahead or go back, and the longest case that can be lent.
pub(super) const REACH: usize = 1 << 20;

const PAGE: usize = 4096;

/// A large buffer starts just past a page boundary. The kernel's copy is several times as slow
/// when a byte lands so little further into its page than it was in the file, so we add this.
pub(super) const CLEARANCE: usize = 240;

/// What a read is worth, if it would block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    /// A case is due.
    Forever,
    /// The count is met, and only a warning is at stake. The read may fail instead.
    Briefly,
}

pub trait Source {
    /// As `Read::read`.
    fn read(&mut self, buffer: &mut [u8], wait: Wait) -> Result<usize>;
}

/// What an input is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Files {
    One,
    /// Any number, one after another, as `cat` joins them.
    Joined,
}

/// A place in the input.
#[derive(Clone, Copy)]
struct Cursor {
    /// In the buffer.
    index: usize,
    position: Position,
    /// An LF here would complete a CRLF, not end another line.
    after_cr: bool,
}

pub struct Input<'a> {
    source: &'a mut dyn Source,
    files: Files,
    wait: Wait,
    /// Only the pages that are used take up memory.
    buffer: Vec<u8>,
    /// The bytes that have been moved out of the buffer.
    dropped: u64,
    cursor: Cursor,
    bookmark: Option<Cursor>,
    end: usize,
    last_read: LastRead,
}

#[derive(PartialEq)]
enum LastRead {
    Partial,
    Full,
    EndOfInput,
}

impl<'a> Input<'a> {
    pub(super) fn new(source: &'a mut dyn Source, files: Files) -> Self {
        let position = Position { line: 1, column: 1 };
        Input {
            source,
            files,
            wait: Wait::Forever,
            buffer: vec![0; REACH + READ_SIZE + 4 * PAGE],
            dropped: 0,
            cursor: Cursor { index: CLEARANCE, position, after_cr: false },
            bookmark: None,
            end: CLEARANCE,
            last_read: LastRead::Partial,
        }
    }

    pub fn files(&self) -> Files {
        self.files
    }

    pub fn position(&self) -> Position {
        self.cursor.position
    }

    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.cursor.index..self.end]
    }

    pub fn stop_waiting(&mut self) {
        self.wait = Wait::Briefly;
    }

    /// Whether the last read ended within a token only for lack of room, so that more is coming.
    pub fn is_cut_off(&self) -> bool {
        self.last_read == LastRead::Full && self.buffer[self.end - 1] > b' '
    }

    /// Reads once more, asking for `size` bytes. Returns false at the end of the input.
    pub fn refill(&mut self, size: usize) -> Result<bool> {
        if self.last_read != LastRead::EndOfInput {
            self.make_room();
            let limit = self.buffer.len().min(self.end + size);
            let length = self.source.read(&mut self.buffer[self.end..limit], self.wait)?;
            self.end += length;
            self.last_read = match length {
                0 => LastRead::EndOfInput,
                _ if self.end == limit => LastRead::Full,
                _ => LastRead::Partial,
            };
        }
        Ok(self.last_read != LastRead::EndOfInput)
    }

    /// Moves what is still needed to the front, by whole pages so as to keep the `CLEARANCE`.
    fn make_room(&mut self) {
        self.bookmark = self.take_bookmark();
        let first = self.bookmark.unwrap_or(self.cursor).index;
        let shift = (first - CLEARANCE) / PAGE * PAGE;
        if shift > 0 {
            self.buffer.copy_within(first..self.end, first - shift);
            self.dropped += shift as u64;
            self.end -= shift;
            self.cursor.index -= shift;
            if let Some(bookmark) = &mut self.bookmark {
                bookmark.index -= shift;
            }
        }
    }

    /// A number that rises by one for each byte that is consumed.
    pub fn consumed(&self) -> u64 {
        self.dropped + self.cursor.index as u64
    }

    /// Notes this place for `rewind`, until that or `forget_bookmark` is called.
    pub fn set_bookmark(&mut self) {
        self.bookmark = Some(self.cursor);
    }

    /// Goes back to the bookmark and returns true, unless it is out of `REACH`.
    pub fn rewind(&mut self) -> bool {
        self.take_bookmark().map(|bookmark| self.cursor = bookmark).is_some()
    }

    pub fn forget_bookmark(&mut self) {
        self.bookmark = None;
    }

    fn take_bookmark(&mut self) -> Option<Cursor> {
        self.bookmark.take().filter(|bookmark| self.cursor.index - bookmark.index <= REACH)
    }

    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        Ok(self.peek_at(0)?.map(|(next, _)| next))
    }

    /// The character that starts `offset` bytes ahead, and its length. A byte that is not UTF-8
    /// shows as U+FFFD.
    #[inline]
    pub fn peek_at(&mut self, offset: usize) -> Result<Option<(char, usize)>> {
        match self.buffered().get(offset) {
            Some(&byte) if byte.is_ascii() => Ok(Some((char::from(byte), 1))),
            _ => self.decode(offset),
        }
    }

    fn decode(&mut self, offset: usize) -> Result<Option<(char, usize)>> {
        for length in 1..=4 {
            if self.buffered().len() < offset + length && !self.refill(READ_SIZE)? {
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

    /// Consumes the next character if it is `wanted`.
    #[inline]
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>> {
        let (next, length) = match self.peek_at(0)? {
            Some((next, length)) if wanted(next) => (next, length),
            _ => return Ok(None),
        };
        let Cursor { index, position, after_cr } = &mut self.cursor;
        match next {
            '\n' if *after_cr => {}
            '\n' | '\r' => *position = Position { line: position.line + 1, column: 1 },
            _ => position.column += 1,
        }
        *index += length;
        *after_cr = next == '\r';
        Ok(Some(next))
    }

    /// Consumes buffered bytes that lead to `position`.
    pub fn skip(&mut self, bytes: usize, position: Position) {
        let index = self.cursor.index + bytes;
        let after_cr = self.buffered()[..bytes].ends_with(b"\r");
        self.cursor = Cursor { index, position, after_cr };
    }
}
