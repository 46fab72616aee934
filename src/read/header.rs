//! The count, and a title above it.

use super::rules::watch::Watch;
use crate::read::report::{Cause, Error, Result};
use crate::read::text::blanks::skip_blanks;
use crate::read::text::cursor::{Files, Text};
use crate::read::tokens::cells::{is_cell, Tally};
use crate::read::tokens::line::{self, LOOKAHEAD};
use crate::read::tokens::{bracket, count};

/// In bytes.
const MAX_TITLE: usize = 200;

pub enum Header {
    Count(u64),
    /// The first or second line may have been meant as a count.
    Missing {
        bad_count: Option<Error>,
    },
}

/// Consumes nothing if there is no count.
pub fn read(text: &mut Text, watch: &mut Watch) -> Result<Header> {
    let is_count = count::starts_line(text)?;
    // A joined file may be all on one line, above the next one's count.
    if is_count && text.files == Files::Joined {
        return count::read(text).map(Header::Count);
    }
    Ok(match read_titled(text, watch)? {
        Header::Count(count) => Header::Count(count),
        Header::Missing { .. } if is_count => Header::Count(count::read(text)?),
        Header::Missing { bad_count: on_line_two } => {
            Header::Missing { bad_count: count::why_it_is_bad(text)?.or(on_line_two) }
        }
    })
}

/// Takes this line for a title, if it may be one and a count is below it.
fn read_titled(text: &mut Text, watch: &mut Watch) -> Result<Header> {
    let title = text.peek_line(LOOKAHEAD)?.into_owned();
    if !may_be_title(&title) {
        return Ok(Header::Missing { bad_count: None });
    }
    let (start, bookmark) = (text.position(), text.bookmark());
    let header = read_count_below(text, &title)?;
    if let Header::Count(_) = header {
        text.forget(bookmark);
        watch.note_title(text, &title, start);
    } else if !text.go_back(bookmark) && (Tally::of(&title).shows_map() || line::has_rows(&title)) {
        // After a megabyte of blank space there is no way back, and only plain words may be lost.
        return Err(Cause::TooMuchText.at(start));
    }
    Ok(header)
}

fn read_count_below(text: &mut Text, title: &str) -> Result<Header> {
    if !skip_title(text)? {
        return Ok(Header::Missing { bad_count: None });
    }
    if !count::starts_line(text)? {
        return Ok(Header::Missing { bad_count: count::why_it_is_bad(text)? });
    }
    let count = count::read(text)?;
    // In pasted text, the number below a broken map is its answer. Bare rows show that it is not.
    if bracket::may_have_broken_map(title) && !skip_blanks(text)?.map_or(false, is_cell) {
        return Ok(Header::Missing { bad_count: None });
    }
    Ok(Header::Count(count))
}

/// Any line may, unless it is data, or holds an array, or starts with a broken one.
fn may_be_title(line: &str) -> bool {
    let is_data = line::after_number(line).map_or_else(|| line::is_rows(line), line::is_data);
    !(is_data || bracket::has_array(line) || bracket::starts_with_broken_map(line))
}

/// Goes to the next line that is not blank. Returns false if this one is too long for a title.
fn skip_title(text: &mut Text) -> Result<bool> {
    let line = text.position().line;
    let limit = text.window.offset() + MAX_TITLE as u64;
    while text.window.offset() <= limit && skip_blanks(text)?.is_some() {
        if text.position().line > line {
            return Ok(true);
        }
        text.take(|_| true)?;
    }
    Ok(false)
}
