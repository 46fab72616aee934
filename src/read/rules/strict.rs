//! The strict format: each case is two bare rows or an array, and nothing is skipped.

use super::array::{self, is_opener, Quotes};
use super::error::{Expected, Result};
use super::input::Input;
use super::line::take_word;
use super::map::Map;
use super::tally::is_cell;
use super::text::{at_end, end_token, is_blank, skip_blanks};

/// The statement's own words may come before an array, in this order. The first is "Input:".
const LABELS: [&[&str]; 2] = [&["输入："], &["grid", "="]];

/// Reads a valid map, or returns false at the end of the input.
pub fn read_case(input: &mut Input, map: &mut Map) -> Result<bool> {
    if at_end(input)? {
        return Ok(false);
    }
    let start = input.position();
    let is_array = match input.peek()? {
        Some(next) if is_cell(next) => false,
        Some(next) if is_opener(next) => true,
        _ => skip_labels(input)?,
    };
    if is_array {
        array::read(input, map, Quotes::Plain, start)?;
        end_token(input, Expected::Array)?;
    } else {
        map.read_bare(input)?;
    }
    Ok(true)
}

/// Returns whether there were any.
fn skip_labels(input: &mut Input) -> Result<bool> {
    let mut found = false;
    for words in LABELS {
        if take_word(input, words[0])? {
            found = true;
            skip_blanks(input)?;
            for word in &words[1..] {
                if !take_word(input, word)? {
                    return Err(array::malformed(input));
                }
                skip_blanks(input)?;
            }
        }
    }
    Ok(found)
}

/// Whether an array starts here, as far as this piece of a line shows.
pub fn starts_array<'a>(mut text: &'a str) -> bool {
    for words in LABELS {
        let strip = |rest: &'a str, word: &&str| {
            Some(rest.strip_prefix(word)?.trim_start_matches(is_blank))
        };
        text = words.iter().try_fold(text, strip).unwrap_or(text);
    }
    let inside = text.strip_prefix(is_opener).map(|inside| inside.trim_start_matches(is_blank));
    inside.map_or(false, |inside| inside.is_empty() || inside.starts_with(array::is_quote))
}
