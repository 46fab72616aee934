//! *Prose* is the only text that is ever skipped. It has none of the three signs of a map:
//!
//! 1. a bracket, then a quote;
//! 2. a word of cells;
//! 3. a line of rows, with one typo at most.
//!
//! One typo cannot rid an array of all three, so a damaged one is refused and not lost. An
//! exemption would undo that, which is why `cpp`, `C#` and a line of `...` are signs too.

use super::chars::{is_blank, is_cell, is_digit, is_line_end, is_opener, is_quote, is_space};
use super::report::{Cause, Expected, Parsed};
use super::text::Text;

/// The most prose between two maps, so that an endless stream of it is refused.
const MAX_PROSE: usize = 1 << 20;

/// How many bytes decide what a line or a key is.
const LOOKAHEAD: usize = 256;

/// Consumes prose up to the first sign, where an array is due, and peeks. The other two signs are
/// errors.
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
            // This is how a joined file of UTF-8 comes out.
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

/// Takes a line and the blank space below it. Returns whether it was prose, with more to come.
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

/// Takes a word, or else a character.
fn take_piece(text: &mut Text) -> Parsed<()> {
    if is_word_of_cells(text) {
        return Err(text.refuse(Cause::RowInProse));
    }
    // A joined file of UTF-16 comes out with NULs.
    if text.peek() == Some('\0') {
        return Err(text.unexpected(Expected::Prose));
    }
    if text.take_while(MAX_PROSE + 1, is_in_word).is_empty() && text.take(|_| true) == Some('\\') {
        // A written-out line end or tab parts words, as a real one does.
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

/// The second sign or the third, where a line starts.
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

/// The third sign.
fn is_line_of_rows(text: &mut Text) -> bool {
    cells_in_rows(text, |c| matches!(c, '.' | '#' | 'S' | 'P' | 'C')) >= 2
}

/// The `counted` cells in the rest of the line, after any number. There are none if it has more
/// than one character that is neither a cell nor blank.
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

/// Also the curly quotes of a word processor.
fn is_any_quote(c: char) -> bool {
    is_quote(c) || matches!(c, '“' | '”' | '‘' | '’')
}

/// It may have a backslash before it, as inside JSON.
fn take_quote(text: &mut Text) -> Option<char> {
    text.take(|c| c == '\\');
    text.take(is_any_quote)
}
