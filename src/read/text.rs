//! Blank space, the count, and the error for a character that belongs nowhere.

use super::error::{Error, Position, Result};
use super::input::Input;

pub const CTRL_Z: char = '\x1a';
pub const COUNT_HINT: &str = "bad count: it takes only digits";

/// The most cells in a row, and the most digits in a count.
pub const MAX_WIDTH: usize = 100_000_000;

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

pub fn is_cell(c: char) -> bool {
    matches!(c, '.' | '#' | 'S' | 'P' | 'C' | 's' | 'p' | 'c')
}

/// Skips a byte-order mark and blank space, up to the first token.
pub fn begin(input: &mut Input) -> Result<()> {
    let start = input.position;
    input.take(|c| c == '\u{feff}')?;
    input.position = start;
    if at_end(input)? {
        return Err(Error::Refused("empty input".to_owned()));
    }
    Ok(())
}

/// Reads the count, unless the next token is nothing like a number.
pub fn count(input: &mut Input) -> Result<Option<u64>> {
    if !matches!(input.peek()?, Some('0'..='9' | '-' | '+')) {
        return Ok(None);
    }
    let (start, mut count) = (input.position, 0_u64);
    while let Some((digit, _)) = input.take(|c| c.is_ascii_digit())? {
        let digit = u64::from(digit) - u64::from('0');
        match count.checked_mul(10).and_then(|tens| tens.checked_add(digit)) {
            Some(next) if input.position.column - start.column <= MAX_WIDTH as u64 => count = next,
            _ => return Err(start.error("bad count: it does not fit in 64 bits")),
        }
    }
    end_token(input, COUNT_HINT)?;
    Ok(Some(count))
}

/// Skips blank space, and peeks.
pub fn skip_blanks(input: &mut Input) -> Result<Option<char>> {
    while input.take(is_blank)?.is_some() {}
    input.peek()
}

/// Skips blank space, and returns whether the input ends there. A Ctrl-Z must be such an end.
pub fn at_end(input: &mut Input) -> Result<bool> {
    let (next, position) = (skip_blanks(input)?, input.position);
    if next != Some(CTRL_Z) {
        return Ok(next.is_none());
    }
    while input.take(|c| c == CTRL_Z || is_blank(c))?.is_some() {}
    match input.peek()? {
        None => Ok(true),
        Some(_) => Err(position.error(format_args!("unknown character {CTRL_Z:?} before the end"))),
    }
}

/// Checks that the token just read ends here. What follows is left unread, because looking past a
/// line end could block.
pub fn end_token(input: &mut Input, hint: &str) -> Result<()> {
    let offset = usize::from(input.peek()? == Some(CTRL_Z));
    match input.peek_at(offset)? {
        Some((next, _)) if !is_blank(next) && next != CTRL_Z => {
            Err(unknown(input.buffered(), input.position, hint))
        }
        _ => Ok(()),
    }
}

/// The error for the character that `bytes` start with.
pub fn unknown(bytes: &[u8], position: Position, hint: &str) -> Error {
    let shown = match String::from_utf8_lossy(&bytes[..bytes.len().min(4)]).chars().next() {
        Some(next) if bytes.starts_with(next.to_string().as_bytes()) => format!("{next:?}"),
        _ => format!("'{}' (not UTF-8)", bytes[0].escape_ascii()),
    };
    position.error(format!("unknown character {shown}; {hint}"))
}
