//! What the text ahead looks like. Nothing here consumes it.
//!
//! A wrong "yes" costs an error message, but a wrong "no" loses a case in silence. So these say yes
//! to all that resembles a map, short of what is common in prose, Markdown and code.

use super::array::{closer_of, is_quote, LABELS};
use super::error::Result;
use super::input::Input;
use super::text::{is_blank, is_cell, CTRL_Z};
use std::borrow::Cow;

/// How much of a line decides what it is.
const LOOKAHEAD: usize = 4096;

/// How much of a bracket's content decides what it holds.
const SAMPLE: usize = 128;

fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

pub fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}')
}

fn is_space(c: char) -> bool {
    is_blank(c) || c == CTRL_Z
}

fn is_letter(c: char) -> bool {
    is_cell(c) && c.is_alphabetic()
}

/// The offset at which the `wanted` characters from `at` end, or about `limit`.
fn span(input: &mut Input, mut at: usize, limit: usize, wanted: fn(char) -> bool) -> Result<usize> {
    while at < limit {
        match input.peek_at(at)? {
            Some((next, length)) if wanted(next) => at += length,
            _ => break,
        }
    }
    Ok(at)
}

/// The rest of this line. Nothing past a quote matters, so it ends with the first.
pub fn line<'a>(input: &'a mut Input) -> Result<Cow<'a, str>> {
    let length = span(input, 0, LOOKAHEAD, |c| !is_line_end(c) && !is_quote(c))?;
    let length = span(input, length, LOOKAHEAD.min(length + 1), is_quote)?;
    Ok(String::from_utf8_lossy(&input.buffered()[..length]))
}

/// What follows a line's first word, if that is all digits.
pub fn after_count(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < line.len() && rest.chars().next().map_or(true, is_space)).then_some(rest)
}

pub fn after_cells(line: &str) -> &str {
    line.trim_start_matches(|c| is_cell(c) || is_space(c))
}

/// A count, alone or with a case after it.
pub fn like_count(line: &str) -> bool {
    let is_data = |rest| after_cells(rest).is_empty() || opens_array(after_cells(rest));
    after_count(line).map_or(false, |rest| is_data(rest) || starts_with_pair(rest))
}

fn opens_array<'a>(mut line: &'a str) -> bool {
    for words in LABELS {
        let strip = |rest: &'a str, word: &&str| {
            Some(rest.strip_prefix(word)?.trim_start_matches(is_space))
        };
        line = words.iter().try_fold(line, strip).unwrap_or(line);
    }
    let inside = line.strip_prefix(|c| closer_of(c).is_some());
    inside.map_or(false, |inside| inside.chars().all(|c| is_space(c) || is_quote(c)))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_space).filter(|word| !word.is_empty())
}

/// Two rows of one width, but not a heading such as `## C# notes`. Short ones must be a map.
fn starts_with_pair(line: &str) -> bool {
    let is_heading = |word: &str| "######".starts_with(word);
    let mut rows = words(line).take(2).filter(|word| word.len() > 1 && word.chars().all(is_cell));
    let count =
        |rows: [&str; 2], wanted: &[char]| rows.iter().flat_map(|row| row.matches(wanted)).count();
    match (rows.next(), rows.next()) {
        (Some(top), Some(bottom)) if top.len() == bottom.len() && !is_heading(top) => {
            count([top, bottom], &['C', 'c']) == 1
                || (top.len() > 2 && count([top, bottom], &['S', 'P', 'C']) > 0)
        }
        _ => false,
    }
}

/// Bare rows. A single character is only text, and so is a `...` beside an array.
pub fn like_rows(input: &mut Input, starts_line: bool) -> Result<bool> {
    let line = line(input)?;
    let (rows, rest) = line.split_at(line.len() - after_cells(&line).len());
    let width = words(rows).next().map_or(0, str::len);
    let has_castle = rows.contains(['C', 'c']) && rows.matches(is_cell).count() > 1;
    if starts_with_pair(&line) {
        return Ok(true);
    } else if !rest.is_empty() {
        return Ok(has_castle && rows.ends_with(is_space) && opens_array(rest));
    } else if has_castle || width < 2 {
        return Ok(has_castle);
    } else if starts_line || rows.contains(is_letter) {
        return Ok(true);
    }
    // It is a top row after all if the next line has its bottom row.
    let length = line.len();
    let below = span(input, length, LOOKAHEAD, is_blank)?;
    let end = span(input, below, LOOKAHEAD, is_cell)?;
    Ok(end - below == width || end >= LOOKAHEAD)
}

/// Bare rows but for one character, such as `S.x`.
pub fn like_mistyped_rows(line: &str) -> bool {
    line.matches(|c| !is_cell(c) && !is_space(c)).count() == 1
        && line.contains('.')
        && line.contains(['S', 'P', 'C'])
        && words(line).all(|word| word.chars().count() > 2)
}

/// The cells in some text, and the other letters and digits. Among others, `s`, `p` and `c` are
/// likely just part of a word.
pub fn tally(text: &str) -> (usize, usize) {
    let (mut cells, mut lower_case, mut others) = (0, 0, 0);
    for c in text.chars() {
        cells += usize::from(is_cell(c));
        lower_case += usize::from(matches!(c, 's' | 'p' | 'c'));
        others += usize::from(c.is_alphanumeric() & !is_cell(c));
    }
    (if others == 0 { cells } else { cells - lower_case }, others)
}

/// After an opening bracket: mostly cells, and not an index such as `[c]` or a `[...]`.
pub fn like_cells(input: &mut Input) -> Result<bool> {
    let mut length = span(input, 0, SAMPLE, |c| !is_bracket(c) && !is_line_end(c))?;
    // The bracket may never close, so only a comma or an unfinished row leads further.
    let first_line = &input.buffered()[..length];
    let are_cells = |bytes: &[u8]| bytes.iter().all(|&byte| is_cell(byte.into()));
    let is_unfinished = matches!(first_line, [b'"' | b'\'', row @ ..] if are_cells(row));
    if is_unfinished || first_line.contains(&b',') {
        length = span(input, length, length + usize::from(is_unfinished), |_| true)?;
        length = span(input, length, SAMPLE, |c| !is_bracket(c))?;
    }
    let text = String::from_utf8_lossy(&input.buffered()[..length]);
    let (cells, others) = tally(&text);
    let is_row = || cells > 2 && text.contains(is_letter) && text.contains(['.', '#', ',']);
    Ok(cells >= 2 * others.max(1)
        && after_count(&text).is_none()
        && (text.contains(is_quote) || is_row() || cells >= SAMPLE / 2))
}
