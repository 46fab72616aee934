//! What lies between tokens, and the error for a character that belongs nowhere.

use super::error::Result;
use super::input::Input;

pub const CTRL_Z: char = '\x1a';

/// A space, a tab or a no-break space.
pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

pub fn is_blank(c: char) -> bool {
    c == '\n' || c == '\r' || is_space(c)
}

/// Skips blank space, and returns whether the input ends there. A Ctrl-Z must be such an end.
pub fn at_end(input: &mut Input) -> Result<bool> {
    while input.take(is_blank)?.is_some() {}
    let next = input.peek()?;
    if next != Some(CTRL_Z) {
        return Ok(next.is_none());
    }
    let position = input.position;
    while input.take(|c| c == CTRL_Z || is_blank(c))?.is_some() {}
    match input.peek()? {
        None => Ok(true),
        Some(_) => position.refuse(format_args!("unknown character {CTRL_Z:?} before the end")),
    }
}

/// Checks that the token just read ends here. Blank space after it is left unread, because
/// looking past a line end could block.
pub fn end_token(input: &mut Input, hint: &str) -> Result<()> {
    match input.peek()? {
        Some(CTRL_Z) => at_end(input).map(drop),
        Some(next) if !is_blank(next) => unknown(input, next, hint),
        _ => Ok(()),
    }
}

/// Refuses `next`, which `peek` just gave.
pub fn unknown<T>(input: &Input, next: char, hint: &str) -> Result<T> {
    let bytes = input.buffered();
    let shown = if bytes.starts_with(next.encode_utf8(&mut [0; 4]).as_bytes()) {
        format!("{next:?}")
    } else {
        format!("'{}' (not UTF-8)", bytes[0].escape_ascii())
    };
    input.position.refuse(format_args!("unknown character {shown}; {hint}"))
}
