//! The statement's notation: two quoted rows in `[]` or `{}`, with any blank space inside.

use super::error::{Error, Position, Result};
use super::input::Input;
use super::reader::{bare_case, Reader};
use super::text::{at_end, end_token, skip_blanks, unknown};

pub const HINT: &str = "an array is two quoted rows of . # S P C, like [\"S.C\", \"..P\"]";

/// Where text is not skipped, the statement's own may still come first, in this order. The first
/// is "Input:" in Chinese.
pub const LABELS: [&[&str]; 2] = [&["\u{8f93}\u{5165}\u{ff1a}"], &["grid", "="]];

pub fn is_quote(c: char) -> bool {
    c == '"' || c == '\''
}

pub fn closer_of(c: char) -> Option<char> {
    [('[', ']'), ('{', '}')].iter().find(|pair| pair.0 == c).map(|pair| pair.1)
}

/// A `read_case` for an array or two bare rows, with nothing else around them.
pub fn strict_case(reader: &mut Reader) -> Result<bool> {
    let input = &mut reader.input;
    if at_end(input)? {
        return Ok(false);
    }
    let (start, mut labelled) = (input.position, false);
    for words in LABELS {
        if take_word(input, words[0])? {
            labelled = true;
            for word in &words[1..] {
                take_word(input, word)?.then_some(()).ok_or_else(|| malformed(input))?;
            }
        }
    }
    match input.take(|c| closer_of(c).is_some())? {
        Some((opener, _)) => inside(reader, opener, start)?,
        None if labelled => return Err(malformed(input)),
        None => return bare_case(reader),
    };
    end_token(&mut reader.input, HINT).map(|()| true)
}

/// Reads the rest of an array that began at `start`.
pub fn inside(reader: &mut Reader, opener: char, start: Position) -> Result<bool> {
    let closes = |c| Some(c) == closer_of(opener);
    let not_two_rows = |at: Position| at.error(format!("the array does not hold two rows; {HINT}"));
    let mut comma = None;
    for row in 0..2 {
        let input = &mut reader.input;
        if skip_blanks(input)?.map_or(false, closes) {
            return Err(not_two_rows(input.position));
        }
        let quote = input.take(|c| is_quote(c) && (row == 0 || comma.is_some()))?;
        let (quote, _) = quote.ok_or_else(|| malformed(input))?;
        let (row_start, width) = (input.position, reader.cells(row)?);
        let input = &mut reader.input;
        // `check_width` has the better message for spaces between cells.
        input.take(|c| c == quote || (width == 1 && c == ' '))?.ok_or_else(|| malformed(input))?;
        reader.check_width(width, row_start)?;
        skip_blanks(&mut reader.input)?;
        // Formatters put a comma after the last row too.
        let position = reader.input.position;
        comma = reader.input.take(|c| c == ',')?.map(|_| position);
    }
    let input = &mut reader.input;
    if let (Some(comma), Some(true)) = (comma, skip_blanks(input)?.map(is_quote)) {
        return Err(not_two_rows(comma));
    }
    input.take(closes)?.ok_or_else(|| malformed(input))?;
    reader.check_castle(start)
}

/// Consumes `word` and the blank space after it, waiting only while what has come still matches.
fn take_word(input: &mut Input, word: &str) -> Result<bool> {
    for (offset, c) in word.char_indices() {
        if input.peek_at(offset)? != Some((c, c.len_utf8())) {
            return Ok(false);
        }
    }
    let column = input.position.column + word.chars().count() as u64;
    input.skip(word.len(), Position { column, ..input.position });
    skip_blanks(input).map(|_| true)
}

fn malformed(input: &mut Input) -> Error {
    match input.peek() {
        Ok(Some(_)) => unknown(input.buffered(), input.position, HINT),
        Ok(None) => input.position.error(format!("the input ends too soon; {HINT}")),
        Err(error) => error,
    }
}
