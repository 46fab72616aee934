//! Looking ahead within a line, and what a line can be told to be from its text alone.

use super::error::{Position, Result};
use super::input::Input;
use super::strict::starts_array;
use super::tally::{is_cell, Tally};
use super::text::{is_blank, CTRL_Z};
use std::borrow::Cow;

/// How much of a line decides what it is.
pub const LOOKAHEAD: usize = 4096;

pub fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

fn is_space(c: char) -> bool {
    is_blank(c) || c == CTRL_Z
}

/// The offset at which the `wanted` characters from `offset` on end, or about `limit`.
pub fn end_of(
    input: &mut Input,
    mut offset: usize,
    limit: usize,
    wanted: impl Fn(char) -> bool,
) -> Result<usize> {
    while offset < limit {
        match input.peek_at(offset)? {
            Some((next, length)) if wanted(next) => offset += length,
            _ => break,
        }
    }
    Ok(offset)
}

/// The rest of this line, or about `limit` bytes of it.
pub fn peek_line<'a>(input: &'a mut Input, limit: usize) -> Result<Cow<'a, str>> {
    let length = end_of(input, 0, limit, |c| !is_line_end(c))?;
    Ok(String::from_utf8_lossy(&input.buffered()[..length]))
}

/// The rest of this line if it has nothing but cells, or about `limit` bytes of it.
pub fn peek_cells<'a>(input: &'a mut Input, limit: usize) -> Result<Option<Cow<'a, str>>> {
    let length = end_of(input, 0, limit, |c| (is_cell(c) || is_space(c)) && !is_line_end(c))?;
    let is_whole = length >= limit || input.peek_at(length)?.map_or(true, |(c, _)| is_line_end(c));
    Ok(is_whole.then(|| String::from_utf8_lossy(&input.buffered()[..length])))
}

/// Consumes `word` if it comes next, waiting only while what has come still matches.
pub fn take_word(input: &mut Input, word: &str) -> Result<bool> {
    for (offset, c) in word.char_indices() {
        if input.peek_at(offset)? != Some((c, c.len_utf8())) {
            return Ok(false);
        }
    }
    let Position { line, column } = input.position();
    input.skip(word.len(), Position { line, column: column + word.chars().count() as u64 });
    Ok(true)
}

/// What follows the cells and blank space that a line starts with.
pub fn after_cells(line: &str) -> &str {
    line.trim_start_matches(|c| is_cell(c) || is_space(c))
}

/// What follows a line's first word, if that is all digits.
pub fn after_number(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_word = rest.len() < line.len() && (rest.is_empty() || rest.starts_with(is_space));
    is_word.then_some(rest)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_space).filter(|word| !word.is_empty())
}

/// Whether a line has only bare rows, or those and then an array.
pub fn is_data(line: &str) -> bool {
    after_cells(line).is_empty() || starts_array(after_cells(line))
}

/// Whether a line of nothing but cells is meant as rows. `#`, `# S` and `S P` are not.
pub fn is_meant_as_rows(cells: &str) -> bool {
    let all = Tally::of(cells);
    words(cells).next().map_or(0, str::len) > 1 || (all.castles > 0 && all.width() > 1)
}

/// A Markdown heading such as `## C# notes`, which starts with a map only by chance.
pub fn is_heading(line: &str) -> bool {
    words(line).next().map_or(false, |signs| "######".starts_with(signs)) && !is_data(line)
}

/// Whether a line's first two words are a map.
pub fn starts_with_map(line: &str) -> bool {
    let mut rows = words(line).map(Tally::of);
    let pair = rows.next().zip(rows.next());
    pair.map_or(false, |(top, bottom)| top.makes_map_with(bottom)) && !is_heading(line)
}
