//! The small tokens: blank space, the count, the end, and a character that belongs nowhere.

use super::error::{Cause, Error, Expected, Position, Result, MAX_WIDTH};
use super::input::{Files, Input};

/// DOS put this at the end of a text file.
pub const CTRL_Z: char = '\x1a';
pub const BYTE_ORDER_MARK: char = '\u{feff}';

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

/// A sign counts, so that the error is about the count.
pub fn may_start_count(c: char) -> bool {
    matches!(c, '0'..='9' | '-' | '+')
}

/// Skips a byte-order mark, which takes up no column. Returns whether there was one.
pub fn skip_byte_order_mark(input: &mut Input) -> Result<bool> {
    let found = input.peek()? == Some(BYTE_ORDER_MARK);
    if found {
        input.skip(BYTE_ORDER_MARK.len_utf8(), input.position());
    }
    Ok(found)
}

/// Goes to the first token.
pub fn skip_to_start(input: &mut Input) -> Result<()> {
    skip_byte_order_mark(input)?;
    if at_end(input)? {
        return Err(Cause::EmptyInput.at(None));
    }
    Ok(())
}

pub fn read_count(input: &mut Input) -> Result<u64> {
    let start = input.position();
    let mut count = 0_u64;
    while let Some(digit) = input.take(|c| c.is_ascii_digit())? {
        let digit = u64::from(digit) - u64::from('0');
        let digits = input.position().column - start.column;
        match count.checked_mul(10).and_then(|tens| tens.checked_add(digit)) {
            Some(next) if digits <= MAX_WIDTH as u64 => count = next,
            _ => return Err(Cause::CountOverflows.at(start)),
        }
    }
    end_token(input, Expected::Count)?;
    Ok(count)
}

/// Skips blank space, and peeks.
#[inline]
pub fn skip_blanks(input: &mut Input) -> Result<Option<char>> {
    loop {
        match input.peek()? {
            Some(next) if is_blank(next) => input.take(|_| true)?,
            next => return Ok(next),
        };
    }
}

/// Skips blank space, and returns whether the input ends there. A Ctrl-Z must be such an end.
pub fn at_end(input: &mut Input) -> Result<bool> {
    let next = skip_blanks(input)?;
    if next != Some(CTRL_Z) {
        return Ok(next.is_none());
    }
    let position = input.position();
    while input.take(|c| c == CTRL_Z || is_blank(c))?.is_some() {}
    match input.peek()? {
        None => Ok(true),
        Some(_) => Err(Cause::EarlyCtrlZ.at(position)),
    }
}

/// Checks that the token just read ends here. What follows is left unread, because looking past a
/// line end could block.
pub fn end_token(input: &mut Input, expected: Expected) -> Result<()> {
    let offset = usize::from(input.peek()? == Some(CTRL_Z));
    match input.peek_at(offset)? {
        None | Some((CTRL_Z, _)) => Ok(()),
        Some((next, _)) if is_blank(next) => Ok(()),
        // A file with no final newline touches the next one.
        Some(('0'..='9' | BYTE_ORDER_MARK, _)) if input.files() == Files::Joined => Ok(()),
        Some(_) => Err(unknown(input.buffered(), input.position(), expected)),
    }
}

/// The error for the character that `bytes` start with.
pub fn unknown(bytes: &[u8], position: Position, expected: Expected) -> Error {
    let text = (1..=4).find_map(|length| std::str::from_utf8(bytes.get(..length)?).ok());
    match text.and_then(|text| text.chars().next()) {
        Some(next) => Cause::UnknownCharacter(next, expected).at(position),
        None => Cause::NotUtf8(bytes[0], expected).at(position),
    }
}
