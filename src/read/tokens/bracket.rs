//! Whether a bracket that is no well-formed array was plainly meant as one.
//!
//! Its *contents* run to the next bracket, and quotes and commas part them into *items*.
//!
//! ```text
//!   a broken map                          only text
//!   [S.C, ..P]   ["S.x", "..P"]           [i]   [...]   [".", ".."]   ["CSS", "JS"]
//!   ["S.C"]      ["S.C", "..P", "..."]    ["cpp", "css"]   {"cpp": "..."}
//!   [['S', '.'], ['.', 'C']]              ['S', 'P']
//! ```

use super::array::{is_opener, is_quote};
use super::error::Result;
use super::input::{Input, REACH};
use super::line::{end_of, is_line_end};
use super::tally::Tally;
use super::text::is_blank;
use std::borrow::Cow;

/// Rust writes a nested list as `vec![vec![..]]`.
pub const LIST_MACRO: &str = "vec!";

/// Also the curly quotes of a word processor.
pub fn is_any_quote(c: char) -> bool {
    is_quote(c) || matches!(c, '“' | '”' | '‘' | '’')
}

fn is_closer(c: char) -> bool {
    c == ']' || c == '}'
}

fn is_bracket(c: char) -> bool {
    is_opener(c) || is_closer(c)
}

fn parts_items(c: char) -> bool {
    is_any_quote(c) || matches!(c, ',' | '，' | ';' | '\\' | '`')
}

/// Judges the bracket that opens next. It `is_nested` if one like it has only just opened.
pub fn is_broken_map(input: &mut Input, is_nested: bool) -> Result<bool> {
    let end = end_of_contents(input, 1)?;
    if holds_rows(&contents(input, end), is_nested) {
        return Ok(true);
    }
    // The closer may be the slip, if a second one follows.
    if !is_closed_at(input, end)? {
        return Ok(false);
    }
    let end = end_of_contents(input, end + 1)?;
    Ok(is_closed_at(input, end)? && {
        let contents = contents(input, end);
        is_quoted(&contents) && holds_rows(&contents, false)
    })
}

/// The bracket may never close, so its contents go on only over lines that look like a list.
fn end_of_contents(input: &mut Input, offset: usize) -> Result<usize> {
    let within_line = |c| !is_bracket(c) && !is_line_end(c);
    let mut end = end_of(input, offset, REACH, within_line)?;
    loop {
        let start = end_of(input, end, REACH, is_blank)?;
        let first_sign = end_of(input, start, REACH, |c| within_line(c) && !parts_items(c))?;
        let line_end = end_of(input, first_sign, REACH, within_line)?;
        if first_sign == line_end {
            return Ok(end);
        }
        end = line_end;
    }
}

fn is_closed_at(input: &mut Input, offset: usize) -> Result<bool> {
    Ok(input.peek_at(offset)?.map_or(false, |(c, _)| is_closer(c)))
}

fn contents<'a>(input: &'a Input, end: usize) -> Cow<'a, str> {
    String::from_utf8_lossy(&input.buffered()[1..end])
}

/// Whether a line holds an array of rows, well formed or not.
pub fn holds_array(line: &str) -> bool {
    line.match_indices(is_opener).any(|(offset, opener)| {
        let before = line[..offset].trim_end_matches(LIST_MACRO).trim_end_matches(is_blank);
        let contents = line[offset + 1..].split(is_bracket).next().unwrap_or_default();
        leading_map(contents).is_some() || holds_rows(contents, before.ends_with(opener))
    })
}

fn items(contents: &str) -> impl Iterator<Item = &str> {
    contents.split("&quot;").flat_map(|piece| piece.split(parts_items))
}

fn is_quoted(contents: &str) -> bool {
    contents.contains(is_any_quote) || contents.contains("&quot;")
}

/// The first item and the next that is all cells, if they are quoted and make a map. Code may
/// stand between them, as in `["S.C".into(), "..P".into()]`.
fn leading_map(contents: &str) -> Option<[Tally; 2]> {
    let mut items = items(contents).map(Tally::of).filter(|item| item.width() > 0);
    let top = items.next()?;
    let bottom = items.find(|item| item.others == 0)?;
    (is_quoted(contents) && top.makes_map_with(bottom)).then_some([top, bottom])
}

fn holds_rows(contents: &str, is_nested: bool) -> bool {
    let is_dictionary = items(contents).any(|item| item.trim_start().starts_with(':'));
    if is_dictionary {
        return false;
    }
    if leading_map(contents).map_or(false, |[top, bottom]| top.terrain + bottom.terrain > 0) {
        return true;
    }
    let all = items(contents).flat_map(str::chars).fold(Tally::default(), Tally::with);
    // A stray opener in the first row leaves its quote open.
    if contents.matches(is_any_quote).count() == 1 && all.capitals > 0 && all.others == 0 {
        return true;
    }
    let mut rows = items(contents).map(Tally::of).filter(|item| item.width() > 1);
    let is_shaped_like_a_map = match (rows.next(), rows.next()) {
        // A list of single cells.
        (None, _) => is_nested && (is_quoted(contents) || all.terrain > 0),
        (Some(_), None) => all.width() > 2 && all.capitals > 0 && all.terrain > 0,
        _ => (is_quoted(contents) || all.has_mark()) && (all.terrain > 0 || all.others == 0),
    };
    is_shaped_like_a_map && all.is_mostly_cells()
}
