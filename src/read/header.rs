//! The count, and a title above it.
//!
//! A count is a number that is alone on its line, or has cases after it. A title is a line of up to
//! 200 bytes with a count below it, and no map in it that would be lost. So it is not all cells,
//! holds no array, and does not start with a broken one. If it has a broken one further on, bare
//! rows must follow the number, which in pasted text could be that map's answer.

use super::case::{self, is_opener};
use super::looks::{self, Bracket};
use super::report::{Cause, Expected, Parsed, Refusal};
use super::text::{is_blank, is_cell, is_line_end, is_space, Text, MAX_BLANKS};

const MAX_TITLE: usize = 200;

/// How many bytes of a line decide what it is.
pub const LOOKAHEAD: usize = 256;

/// Gives the count, and takes nothing if there is none.
pub fn read(text: &mut Text) -> Parsed<Option<u64>> {
    if has_count(*text) {
        return count(text).map(Some);
    }
    let may_have_count = |&line: &Text| has_count(line) || has_damaged_cases(line);
    if let Some(mut below) = below_title(*text).filter(may_have_count) {
        let count = count(&mut below)?;
        let is_plain = brackets(&text.line(MAX_TITLE)).all(|kind| kind == Bracket::Other);
        if is_plain || below.skip_blanks().map_or(false, is_cell) {
            *text = below;
            return Ok(Some(count));
        }
    }
    has_damaged_cases(*text).then(|| count(text)).transpose()
}

/// Whether the header that starts here has a title that, with `--all`, may be a whole file.
pub fn may_hide_a_file(text: Text) -> bool {
    // A file in another encoding than the first comes out garbled.
    let is_garbled = |c: char| c == '\u{fffd}' || (text.slice.is_utf16 && !c.is_ascii());
    !has_count(text) && {
        let title = text.line(MAX_TITLE);
        title.contains(is_garbled) || looks::may_hold_map(&title) || has_damaged_cases(text)
    }
}

/// With no count: what is wrong with one that may have been meant, on the first or second line.
pub fn bad_count(text: Text) -> Option<Refusal> {
    let second_line =
        || below_title(text).filter(|&below| may_be_number(below) && !has_count(below));
    let mut line = if may_be_number(text) { text } else { second_line()? };
    count(&mut line).err().or_else(|| line.skip_blanks().map(|_| line.unexpected(Expected::Count)))
}

pub fn count(text: &mut Text) -> Parsed<u64> {
    let start = *text;
    let digits = String::from_utf8_lossy(text.take_while(LOOKAHEAD, |c| c.is_ascii_digit()));
    if digits.is_empty() {
        return Err(start.unexpected(Expected::Count));
    }
    // Endless zeros would never overflow.
    let count = digits.parse().ok().filter(|_| digits.len() < LOOKAHEAD);
    let count = count.ok_or_else(|| start.refuse(Cause::CountOverflows))?;
    text.end_word(Expected::Count).map(|()| count)
}

/// Whether the next word starts as a number does, even one such as `-1` or `1.5`.
pub fn may_be_number(mut text: Text) -> bool {
    text.take(|c| c == '-' || c == '+');
    text.peek().map_or(false, |c| c.is_ascii_digit())
}

/// The rest of the line, if the next word is all digits.
pub fn after_number(mut text: Text) -> Option<Text> {
    let has_digits = !text.take_while(LOOKAHEAD, |c| c.is_ascii_digit()).is_empty();
    (has_digits && text.peek().map_or(true, is_blank)).then(|| {
        text.take_while(MAX_BLANKS, is_space);
        text
    })
}

fn has_count(text: Text) -> bool {
    after_number(text).map_or(false, |mut rest| {
        rest.attempt(case::bare_rows).is_ok() || looks::is_cases(&rest.line(LOOKAHEAD))
    })
}

fn has_damaged_cases(text: Text) -> bool {
    after_number(text).map_or(false, |rest| looks::is_damaged_cases(&rest.line(LOOKAHEAD)))
}

/// The next line that is not blank, if this one, which has no count, may be a title.
fn below_title(mut text: Text) -> Option<Text> {
    let (start, line) = (text, text.line(MAX_TITLE));
    let is_rows = looks::is_rows(&line) && !looks::is_c_sharp_heading(&line);
    let starts_broken = looks::starts_array(&line) && brackets(&line).next()? == Bracket::BrokenMap;
    if is_rows || starts_broken {
        return None;
    }
    while text.offset - start.offset <= MAX_TITLE {
        text.take_while(MAX_BLANKS, is_space);
        if is_line_end(text.peek()?) {
            return text.skip_blanks().map(|_| text);
        }
        if text.attempt(case::array).is_ok() {
            break;
        }
        text.take(|_| true);
    }
    None
}

fn brackets(line: &str) -> impl Iterator<Item = Bracket> + '_ {
    line.match_indices(is_opener).map(|(offset, _)| looks::bracket(&line[offset..]))
}
