//! The statement's notation: two quoted rows in `[]` or `{}`, with any blank space inside.

use super::row::{Map, Row};
use crate::read::report::{Cause, Error, Expected, Position, Result};
use crate::read::text::blanks::{is_blank, skip_blanks};
use crate::read::text::cursor::Text;

/// The statement's own words may come before an array, in this order. The first is "Input:".
const LABELS: [&[&str]; 2] = [&["输入："], &["grid", "="]];

#[derive(Clone, Copy, PartialEq)]
pub enum Quotes {
    Plain,
    /// Each may have a backslash before it, as inside JSON.
    MayBeEscaped,
}

pub fn is_quote(c: char) -> bool {
    c == '"' || c == '\''
}

pub fn is_opener(c: char) -> bool {
    c == '[' || c == '{'
}

fn closer_of(opener: char) -> char {
    if opener == '[' {
        ']'
    } else {
        '}'
    }
}

/// Whether a line starts with an array, or with its labels and then one, as far as the line shows.
pub fn starts<'a>(mut line: &'a str) -> bool {
    for words in LABELS {
        let strip = |rest: &'a str, word: &&str| {
            Some(rest.strip_prefix(word)?.trim_start_matches(is_blank))
        };
        line = words.iter().try_fold(line, strip).unwrap_or(line);
    }
    let inside = line.strip_prefix(is_opener).map(|inside| inside.trim_start_matches(is_blank));
    inside.map_or(false, |inside| inside.is_empty() || inside.starts_with(is_quote))
}

/// Skips any labels, and returns whether an array is due.
pub fn skip_labels(text: &mut Text) -> Result<bool> {
    let mut found = false;
    for words in LABELS {
        if text.take_word(words[0])? {
            found = true;
            skip_blanks(text)?;
            for word in &words[1..] {
                if !text.take_word(word)? {
                    return Err(malformed(text));
                }
                skip_blanks(text)?;
            }
        }
    }
    Ok(found || text.has_at(0, is_opener)?)
}

/// Reads an array that is a valid map. Its case began at `start`.
pub fn read(text: &mut Text, map: &mut Map, quotes: Quotes, start: Position) -> Result<()> {
    let closer = closer_of(expect(text, is_opener)?);

    refuse_closer(text, closer)?;
    read_row(text, map, Row::Top, quotes)?;
    refuse_closer(text, closer)?;
    expect(text, |c| c == ',')?;
    refuse_closer(text, closer)?;
    read_row(text, map, Row::Bottom, quotes)?;

    // Formatters put a comma after the last row too.
    if skip_blanks(text)? == Some(',') {
        let comma = text.position();
        expect(text, |c| c == ',')?;
        if skip_blanks(text)?.map_or(false, is_quote) {
            return Err(Cause::NotTwoRows.at(comma));
        }
    }
    expect(text, |c| c == closer)?;
    map.check_castle(start)
}

fn read_row(text: &mut Text, map: &mut Map, row: Row, quotes: Quotes) -> Result<()> {
    let quote = expect_quote(text, quotes, is_quote)?;
    let start = text.position();
    let width = map.copy_cells(text, row)?;
    // `check_width` has the better message for spaces between cells.
    expect_quote(text, quotes, |c| c == quote || (width == 1 && c == ' '))?;
    map.check_width(width, start)
}

/// Skips blank space, after which the array must not end yet.
#[inline]
fn refuse_closer(text: &mut Text, closer: char) -> Result<()> {
    if skip_blanks(text)? == Some(closer) {
        return Err(Cause::NotTwoRows.at(text.position()));
    }
    Ok(())
}

#[inline]
fn expect_quote(text: &mut Text, quotes: Quotes, wanted: impl Fn(char) -> bool) -> Result<char> {
    if quotes == Quotes::MayBeEscaped {
        text.take(|c| c == '\\')?;
    }
    expect(text, wanted)
}

#[inline]
fn expect(text: &mut Text, wanted: impl Fn(char) -> bool) -> Result<char> {
    text.take(wanted)?.ok_or_else(|| malformed(text))
}

/// The error for whatever comes next.
fn malformed(text: &mut Text) -> Error {
    match text.peek() {
        Ok(Some(_)) => text.unknown(Expected::Array),
        Ok(None) => Cause::ArrayCutShort.at(text.position()),
        Err(error) => error,
    }
}
