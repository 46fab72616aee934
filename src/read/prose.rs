//! *Prose* is the only text that is ever skipped. It has none of the three signs of a map:
//!
//! 1. a bracket, then a quote;
//! 2. a word of cells;
//! 3. a line of rows, with one typo at most.
//!
//! An array with one typo still shows at least one sign, so it is refused and not skipped. Any
//! exemption would let some damaged map through. That is why `cpp`, `C#` and a line of `...` are
//! signs too.

use super::chars::{is_blank, is_cell, is_digit, is_line_end, is_opener, is_quote, is_space};
use super::report::{Cause, Expected, Parsed};
use super::text::Text;

/// The most prose between two maps, so that an endless stream of it is refused.
const MAX_PROSE: usize = 1 << 20;

/// How many bytes are read to decide whether a line is rows, or whether quoted text is a JSON key.
const LOOKAHEAD: usize = 256;

/// Consumes prose up to the next array, and returns its bracket, or `None` at the end of the input.
/// A word of cells or a line of rows on the way is an error.
pub fn skip_to_array(text: &mut Text) -> Parsed<Option<char>> {
    let mut length = 0;
    while let Some(next) = text.consume_while(is_space) {
        if is_line_end(next) {
            if text.consume_while(is_blank).is_some() && is_line_of_rows(text) {
                return Err(text.refuse(Cause::RowInProse));
            }
        } else if opens_array(text) {
            break;
        } else if text.window.is_utf16() && !next.is_ascii() {
            // A UTF-8 file that is joined to a UTF-16 one decodes as such characters. Skipping
            // them would lose its maps.
            return Err(text.unexpected(Expected::Prose));
        } else {
            take_piece(text)?;
            length += text.offset;
            if length > MAX_PROSE {
                return Err(text.refuse(Cause::TooMuchProse));
            }
        }
    }
    Ok(text.peek())
}

/// Takes a line and the blank space below it. Returns whether it was prose and text follows.
pub fn take_line(text: &mut Text) -> bool {
    if text.offset > MAX_PROSE || is_line_of_rows(text) {
        return false;
    }
    while !text.peek().map_or(true, is_line_end) {
        if text.offset > MAX_PROSE || opens_array(text) || take_piece(text).is_err() {
            return false;
        }
    }
    text.skip_blanks().is_some()
}

/// Takes one word of prose, or else one character. Fails if it is not prose.
fn take_piece(text: &mut Text) -> Parsed<()> {
    if is_word_of_cells(text) {
        return Err(text.refuse(Cause::RowInProse));
    }
    // A UTF-16 file that is joined to a UTF-8 one shows as text with NULs. It may hold maps.
    if text.peek() == Some('\0') {
        return Err(text.unexpected(Expected::Prose));
    }
    if text.take_while(MAX_PROSE + 1, is_in_word).is_empty() && text.take(|_| true) == Some('\\') {
        // The escapes `\n`, `\r` and `\t` separate words, as the characters that they stand for do.
        text.take(|c| matches!(c, 'n' | 'r' | 't'));
    }
    Ok(())
}

/// The first sign: a bracket, then a quote or the end of the input. `{"key":` is no sign.
pub fn opens_array(text: &mut Text) -> bool {
    text.look(|text| match text.take(is_opener) {
        None => false,
        Some(_) if text.skip_blanks().is_none() => true,
        Some('{') => take_quote(text).map_or(false, |quote| !is_key(text, quote)),
        Some(_) => take_quote(text).is_some(),
    })
}

fn is_key(text: &mut Text, quote: char) -> bool {
    text.take_while(LOOKAHEAD, |c| c != quote && !is_line_end(c));
    text.take(|c| c == quote).is_some() && {
        text.take_while(LOOKAHEAD, is_space);
        text.peek() == Some(':')
    }
}

/// Whether the line that starts here begins with a word of cells, or is a line of rows.
pub fn starts_rows(text: &mut Text) -> bool {
    is_line_of_rows(text) || is_word_of_cells(text)
}

/// The second sign: a whole word of two or more cells, which has a letter or is in quotes.
fn is_word_of_cells(text: &mut Text) -> bool {
    text.look(|text| {
        let follows_quote = text.take(is_any_quote).is_some();
        let cells = text.take_while(MAX_PROSE, is_cell);
        let (length, has_letter) = (cells.len(), cells.iter().any(u8::is_ascii_alphabetic));
        let is_whole = length == MAX_PROSE || !text.peek().map_or(false, is_in_word);
        length >= 2 && is_whole && (has_letter || (follows_quote && take_quote(text).is_some()))
    })
}

/// The third sign: a line of rows with one typo at most. Only `.#SPC` count toward its two cells.
fn is_line_of_rows(text: &mut Text) -> bool {
    cells_in_rows(text, |c| matches!(c, '.' | '#' | 'S' | 'P' | 'C')) >= 2
}

/// How many cells in the rest of the line, after any number, pass the test `counted`. It is 0 if
/// the line has more than one character that is neither a cell nor blank.
pub fn cells_in_rows(text: &mut Text, counted: fn(char) -> bool) -> usize {
    text.look(|text| {
        let limit = text.offset + LOOKAHEAD;
        text.take_while(LOOKAHEAD, is_digit);
        let (mut cells, mut has_typo) = (0, false);
        while text.offset < limit {
            match text.take(|c| !is_line_end(c)) {
                Some(c) if is_cell(c) || is_blank(c) => cells += usize::from(counted(c)),
                Some(_) if has_typo => return 0,
                Some(_) => has_typo = true,
                None => break,
            }
        }
        cells
    })
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '#')
}

/// A straight quote, or a curly one from a word processor.
fn is_any_quote(c: char) -> bool {
    is_quote(c) || matches!(c, '“' | '”' | '‘' | '’')
}

/// Takes a quote, which may have a backslash before it, as inside JSON.
fn take_quote(text: &mut Text) -> Option<char> {
    text.take(|c| c == '\\');
    text.take(is_any_quote)
}
