//! A place in what has been read. To look ahead is to copy it.
//!
//! A look that reaches the end of the slice, while more may come, is left *unfinished*. From then on
//! the slice seems empty, and the parser's result is void. So no result depends on how the input is
//! cut into reads.

use super::report::{Cause, Expected, Parsed, Position, Refusal};
use super::source::Files;
use crate::solve::cells::ORDINARY;
use crate::solve::simd::{Backend, Cpu, BLOCK};
use std::{borrow::Cow, cell::Cell, str};

/// The most blank space within a case or below a title, as all of it is held in memory.
pub const MAX_BLANKS: usize = 64 << 20;

/// A zero-width space, a byte-order mark and DOS's Ctrl-Z are as unseen as white space is.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\x1a')
}

pub fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// Blank space within a line.
pub fn is_space(c: char) -> bool {
    is_blank(c) && !is_line_end(c)
}

pub fn is_castle(c: char) -> bool {
    c == 'C' || c == 'c'
}

/// Any cell but the castle.
pub fn is_ordinary(c: char) -> bool {
    matches!(c, '.' | '#' | 'S' | 'P' | 's' | 'p')
}

pub fn is_cell(c: char) -> bool {
    is_ordinary(c) || is_castle(c)
}

pub struct Slice<'a> {
    pub bytes: &'a [u8],
    /// Where they start in the input, and whether it ends with them.
    pub origin: Position,
    pub has_ended: bool,
    pub is_utf16: bool,
    pub files: Files,
    pub backend: Backend,
    pub unfinished: Cell<Option<Look>>,
}

/// What is left to do of a look: take the `wanted` characters from `offset`, up to `limit` bytes.
#[derive(Clone, Copy)]
pub struct Look {
    offset: usize,
    limit: usize,
    wanted: fn(char) -> bool,
}

impl Slice<'_> {
    pub fn start(&self) -> Text<'_> {
        Text { slice: self, offset: 0 }
    }

    /// Goes on with a look that a shorter slice left unfinished. Returns it if it still is.
    pub fn resume(&self, Look { offset, limit, wanted }: Look) -> Option<Look> {
        Text { slice: self, offset }.take_while(limit, wanted);
        self.unfinished.get()
    }
}

#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub slice: &'a Slice<'a>,
    pub offset: usize,
}

impl<'a> Text<'a> {
    /// Takes characters while they are `wanted`, until it has `limit` bytes or more. What wants
    /// open ground must want every ordinary cell, as those are taken by the block.
    #[inline(always)]
    pub fn take_while(&mut self, limit: usize, wanted: fn(char) -> bool) -> &'a [u8] {
        debug_assert!(!wanted('.') || "#SPsp".chars().all(wanted));
        let (start, end) = (self.offset, self.offset + limit);
        while self.offset < end {
            match self.look(end - self.offset, wanted) {
                Some((next, _)) if wanted('.') && is_ordinary(next) => self.pass_ordinary(end),
                Some((next, length)) if wanted(next) => self.offset += length,
                _ => break,
            }
        }
        &self.slice.bytes[start..self.offset]
    }

    /// The next character and its length. If it has not all come, the look is left unfinished.
    #[inline(always)]
    fn look(self, limit: usize, wanted: fn(char) -> bool) -> Option<(char, usize)> {
        let Text { slice, offset } = self;
        let next = match &slice.bytes[offset..] {
            _ if slice.unfinished.get().is_some() => return None,
            [] => None,
            [byte @ 0..=127, ..] => Some((char::from(*byte), 1)),
            rest => decode_utf8(rest, slice.has_ended),
        };
        if next.is_none() && !slice.has_ended {
            slice.unfinished.set(Some(Look { offset, limit, wanted }));
        }
        next
    }

    fn pass_ordinary(&mut self, end: usize) {
        let bytes = &self.slice.bytes[self.offset..end.min(self.slice.bytes.len())];
        let mut length = 0;
        on_cpu!(self.slice.backend, |cpu| for two in bytes.chunks_exact(2 * BLOCK) {
            if !cpu.all_in([cpu.load_bytes(two), cpu.load_bytes(&two[BLOCK..])], &ORDINARY) {
                break;
            }
            length += 2 * BLOCK;
        });
        length += bytes[length..].iter().take_while(|&&byte| is_ordinary(byte.into())).count();
        self.offset += length;
    }

    /// The next character, or `None` at the end of the input.
    #[inline(always)]
    pub fn peek(mut self) -> Option<char> {
        self.take(|_| true)
    }

    /// Takes the next character if it is `wanted`.
    #[inline(always)]
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let (next, length) = self.look(1, |_| false).filter(|&(next, _)| wanted(next))?;
        self.offset += length;
        Some(next)
    }

    /// Moves only if the parser succeeds.
    pub fn attempt<T, E>(&mut self, parser: impl Fn(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let mut ahead = *self;
        let result = parser(&mut ahead)?;
        *self = ahead;
        Ok(result)
    }

    /// Skips blank space, and peeks.
    pub fn skip_blanks(&mut self) -> Option<char> {
        self.take_while(MAX_BLANKS, is_blank);
        self.peek()
    }

    /// The rest of this line, or about `limit` bytes of it.
    pub fn line(mut self, limit: usize) -> Cow<'a, str> {
        String::from_utf8_lossy(self.take_while(limit, |c| !is_line_end(c)))
    }

    /// Checks that a word ends here. A file with no final newline touches the next one's count.
    pub fn end_word(self, expected: Expected) -> Parsed<()> {
        let starts_file = |c: char| self.slice.files == Files::Joined && c.is_ascii_digit();
        match self.peek() {
            Some(next) if !is_blank(next) && !starts_file(next) => Err(self.unexpected(expected)),
            _ => Ok(()),
        }
    }

    /// The refusal of whatever comes next.
    pub fn unexpected(self, expected: Expected) -> Refusal {
        let rest = &self.slice.bytes[self.offset..];
        self.refuse(match self.peek() {
            None => Cause::CutShort(expected),
            Some(next) if rest.starts_with(next.encode_utf8(&mut [0; 4]).as_bytes()) => {
                Cause::UnknownCharacter(next, expected)
            }
            Some(_) => Cause::NotUtf8(rest[0], expected),
        })
    }

    pub fn refuse(self, cause: Cause) -> Refusal {
        cause.at(self.position())
    }

    /// It is worked out from the start of the slice, so a parser takes just one small step.
    pub fn position(self) -> Position {
        self.slice.origin.after(&self.slice.bytes[..self.offset])
    }
}

/// What is not UTF-8 shows as U+FFFD.
fn decode_utf8(bytes: &[u8], has_ended: bool) -> Option<(char, usize)> {
    let whole = (1..=bytes.len()).find_map(|length| match str::from_utf8(&bytes[..length]) {
        Ok(text) => Some((text.chars().next()?, length)),
        Err(error) => Some((char::REPLACEMENT_CHARACTER, error.error_len()?)),
    });
    whole.or(has_ended.then_some((char::REPLACEMENT_CHARACTER, bytes.len())))
}
