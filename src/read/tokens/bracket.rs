//! A bracket in free text: an array, a broken map, or only text.
//!
//! ```text
//!   a broken map                          only text
//!   [S.C, ..P]   ["S.x", "..P"]           [i]   [...s]   [".", ".."]   ["CSS", "JS"]
//!   ["S.C"]      ["……C", "……P"]           { pos, .. }    [.#SPC]       {"cpp": "..."}
//!   [['S', '.'], ['.', 'C']]              ['S', 'P']
//! ```

use super::array::{self, is_opener, Quotes};
use super::contents::Contents;
use super::row::Map;
use crate::read::bytes::window::REACH;
use crate::read::report::{Cause, Error, Result};
use crate::read::text::blanks::is_blank;
use crate::read::text::{cursor::Text, history::Attempt};

/// Rust writes a nested list as `vec![vec![..]]`.
const LIST_MACRO: &str = "vec!";

pub enum Bracket {
    /// It has been read into the map.
    Array,
    /// Why it is no array.
    BrokenMap(Error),
    /// Or there is no bracket.
    OnlyText,
}

/// Consumes the bracket that opens next only if it is an array.
#[inline]
pub fn read(text: &mut Text, map: &mut Map) -> Result<Bracket> {
    let opener = match text.peek()? {
        Some(next) if is_opener(next) => next,
        _ => return Ok(Bracket::OnlyText),
    };
    let start = text.position();
    Ok(match text.attempt(|text| array::read(text, map, Quotes::MayBeEscaped, start))? {
        Attempt::Succeeded => Bracket::Array,
        Attempt::Failed(error) if Contents::ahead(text, 0, opener)?.are_rows() => {
            Bracket::BrokenMap(error)
        }
        _ if is_nested_list(text, opener)? => Bracket::BrokenMap(Cause::NestedList.at(start)),
        _ => Bracket::OnlyText,
    })
}

fn is_nested_list(text: &mut Text, opener: char) -> Result<bool> {
    let mut inner = text.end_of(1, REACH, is_blank)?;
    if text.has_word_at(inner, LIST_MACRO)? {
        inner += LIST_MACRO.len();
    }
    Ok(text.has_at(inner, |c| c == opener)?
        && Contents::ahead(text, inner, opener)?.are_single_cells())
}

/// Whether a line holds an array.
pub fn has_array(line: &str) -> bool {
    in_line(line).any(|(_, contents)| contents.are_a_map())
}

/// Whether a line starts with an array that is a broken map.
pub fn starts_with_broken_map(line: &str) -> bool {
    array::starts(line) && in_line(line).take(1).any(|(_, contents)| contents.are_rows())
}

/// Whether any bracket in a line starts as a map does.
pub fn may_have_broken_map(line: &str) -> bool {
    in_line(line).any(|(before, contents)| {
        let before = before.trim_end_matches(LIST_MACRO).trim_end_matches(is_blank);
        contents.start_as_rows()
            || (before.ends_with(contents.opener) && contents.are_single_cells())
    })
}

/// The text before each bracket in a line, and its contents.
fn in_line(line: &str) -> impl Iterator<Item = (&str, Contents)> {
    line.char_indices().filter(|&(_, c)| is_opener(c)).map(|(offset, opener)| {
        let mut contents = Contents::after(opener);
        let _ = line[offset + 1..].chars().all(|c| contents.take(c));
        (&line[..offset], contents)
    })
}
