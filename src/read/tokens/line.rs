//! What a line can be told to be from its text alone.

use super::array;
use super::cells::{is_cell, Tally};
use crate::read::report::Result;
use crate::read::text::blanks::parts_words;
use crate::read::text::cursor::{is_line_end, Text};
use std::borrow::Cow;

/// How much of a line decides what it is.
pub const LOOKAHEAD: usize = 4096;

/// The rest of this line, or about `limit` bytes of it, if it has nothing but cells.
pub fn peek_cells<'a>(text: &'a mut Text, limit: usize) -> Result<Option<Cow<'a, str>>> {
    let length = text.end_of(0, limit, |c| (is_cell(c) || parts_words(c)) && !is_line_end(c))?;
    let is_whole = length >= limit || text.has_at(length, is_line_end)?;
    Ok(is_whole.then(|| text.ahead(length)))
}

/// What follows the cells and blank space that a line starts with.
fn after_cells(line: &str) -> &str {
    line.trim_start_matches(|c| is_cell(c) || parts_words(c))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(parts_words).filter(|word| !word.is_empty())
}

/// Whether a line has only cells, or those and then an array.
pub fn is_data(line: &str) -> bool {
    after_cells(line).is_empty() || array::starts(after_cells(line))
}

/// Whether a line has nothing but cells, and they are meant as rows. `C`, `# S` and `S P` are not.
pub fn is_rows(line: &str) -> bool {
    let all = Tally::of(line);
    let first_width = words(line).next().map_or(0, str::len);
    all.others == 0 && (first_width > 1 || (all.castles > 0 && all.cells() > 1))
}

/// Whether a line's first two words are a map.
pub fn starts_with_map(line: &str) -> bool {
    let mut rows = words(line).map(Tally::of);
    let pair = rows.next().zip(rows.next());
    pair.map_or(false, |(top, bottom)| top.makes_map_with(bottom)) && !is_heading_with_text(line)
}

/// Whether a line has a word that is plainly a row, or what may be two rows, even if other text
/// touches them.
pub fn has_rows(line: &str) -> bool {
    let meet_as_rows = |(one, next): (&str, &str)| {
        let top = &one[one.trim_end_matches(is_cell).len()..];
        let bottom = &next[..next.len() - next.trim_start_matches(is_cell).len()];
        Tally::of(top).may_be_map_with(Tally::of(bottom))
    };
    words(line).map(Tally::of).any(Tally::is_plainly_a_row)
        || words(line).zip(words(line).skip(1)).any(meet_as_rows)
}

/// What follows a line's first word, if that is all digits.
pub fn after_number(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_word = rest.len() < line.len() && (rest.is_empty() || rest.starts_with(parts_words));
    is_word.then_some(rest)
}

/// Whether a line has the form of a Markdown heading: up to six `#`, and then more.
pub fn is_markdown_heading(line: &str) -> bool {
    let mut words = words(line);
    words.next().map_or(false, |signs| "######".starts_with(signs)) && words.next().is_some()
}

/// A heading such as `## C# notes`, which can start with a map only by chance.
pub fn is_heading_with_text(line: &str) -> bool {
    is_markdown_heading(line) && !is_data(line)
}

/// `## C#` is a map, but it has no spawn, so no test holds it.
pub fn is_c_sharp_heading(line: &str) -> bool {
    words(line).eq(["##", "C#"]) || words(line).eq(["##", "c#"])
}
