//! What lies between tokens: blank space, byte-order marks and Ctrl-Z.

use super::cursor::{Files, Text};
use crate::read::report::{Cause, Expected, Result};

/// DOS put this at the end of a text file.
const CTRL_Z: char = '\x1a';
pub const BYTE_ORDER_MARK: char = '\u{feff}';

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

pub fn parts_words(c: char) -> bool {
    is_blank(c) || c == CTRL_Z
}

/// Skips blank space, and peeks.
#[inline]
pub fn skip_blanks(text: &mut Text) -> Result<Option<char>> {
    loop {
        match text.peek()? {
            Some(next) if is_blank(next) => text.take(|_| true)?,
            next => return Ok(next),
        };
    }
}

/// Skips a byte-order mark, which takes up no column. Returns whether there was one.
pub fn skip_byte_order_mark(text: &mut Text) -> Result<bool> {
    let found = text.peek()? == Some(BYTE_ORDER_MARK);
    if found {
        text.skip(BYTE_ORDER_MARK.len_utf8(), text.position());
    }
    Ok(found)
}

/// Skips a *seam*, which is whatever may end one file and start the next, and peeks.
pub fn skip_seam(text: &mut Text) -> Result<Option<char>> {
    loop {
        let next = skip_blanks(text)?;
        if text.take(|c| c == CTRL_Z)?.is_none() && !skip_byte_order_mark(text)? {
            return Ok(next);
        }
    }
}

/// Skips blank space, and returns whether the input ends there. A Ctrl-Z must be such an end.
pub fn at_end(text: &mut Text) -> Result<bool> {
    let next = skip_blanks(text)?;
    if next != Some(CTRL_Z) {
        return Ok(next.is_none());
    }
    let position = text.position();
    while text.take(parts_words)?.is_some() {}
    match text.peek()? {
        None => Ok(true),
        Some(_) => Err(Cause::EarlyCtrlZ.at(position)),
    }
}

/// Whether another file may start with this character. One with no final newline touches the next.
pub fn may_start_file(c: char, files: Files) -> bool {
    files == Files::Joined && (c.is_ascii_digit() || c == BYTE_ORDER_MARK)
}

/// Checks that the token just read ends here. What follows is left unread, because looking past a
/// line end could block.
pub fn end_token(text: &mut Text, expected: Expected) -> Result<()> {
    let (offset, files) = (usize::from(text.peek()? == Some(CTRL_Z)), text.files);
    if text.has_at(offset, |c| parts_words(c) || may_start_file(c, files))? {
        return Ok(());
    }
    Err(text.unknown(expected))
}
