//! The count, and a title above it.

use super::watch::Watch;
use crate::read::report::{Cause, Error, Expected, Result};
use crate::read::text::blanks::{may_start_file, skip_blanks, BYTE_ORDER_MARK};
use crate::read::text::cursor::{is_line_end, Files, Text};
use crate::read::tokens::cells::{is_cell, Tally};
use crate::read::tokens::{bracket, count, line};

/// In bytes.
const MAX_TITLE: usize = 200;

/// How much of a line decides what it is.
pub const LOOKAHEAD: usize = 4096;

pub enum Header {
    Count(u64),
    /// Nothing has been consumed. The first or second line may have been meant as a count.
    Missing {
        bad_count: Option<Error>,
    },
}

pub fn read(text: &mut Text, watch: &mut Watch) -> Result<Header> {
    let is_count = starts_with_count(text)?;
    // A joined file may be all on one line, above the next one's count.
    let header = match is_count && text.files == Files::Joined {
        true => Header::Missing { bad_count: None },
        false => read_titled(text, watch)?,
    };
    let header = match header {
        Header::Missing { .. } if is_count => Header::Count(count::read(text)?),
        Header::Missing { bad_count } => {
            Header::Missing { bad_count: why_no_count(text)?.or(bad_count) }
        }
        titled => titled,
    };
    watch.note_count(text.position());
    Ok(header)
}

/// Takes this line for a title, if it may be one and a count is below it.
fn read_titled(text: &mut Text, watch: &mut Watch) -> Result<Header> {
    let start = text.position();
    let title = text.peek_line(LOOKAHEAD)?.into_owned();
    let mut bad_count = None;
    if may_be_title(&title) {
        let bookmark = text.bookmark();
        if skip_title(text)? {
            if !starts_with_count(text)? {
                bad_count = why_no_count(text)?;
            } else {
                let count = count::read(text)?;
                // In pasted text, the number below a broken map is its answer.
                if !bracket::may_have_broken_map(&title)
                    || skip_blanks(text)?.map_or(false, is_cell)
                {
                    text.forget(bookmark);
                    watch.note_title(text, &title, start);
                    return Ok(Header::Count(count));
                }
            }
        }
        // After a megabyte of blank space there is no way back, and the line is skipped as text.
        if !text.go_back(bookmark) && (Tally::of(&title).shows_map() || line::has_rows(&title)) {
            return Err(Cause::TooMuchText.at(start));
        }
    }
    Ok(Header::Missing { bad_count })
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

/// Whether a number comes next, alone on its line or with cases after it.
fn starts_with_count(text: &mut Text) -> Result<bool> {
    let files = text.files;
    let digits = text.end_of(0, LOOKAHEAD, |c| c.is_ascii_digit())?;
    let mut seen = Tally::default();
    // Joined files may share a line, so this looks no further than it must.
    let length = text.end_of(digits, LOOKAHEAD, |c| {
        seen = seen.with(c);
        let may_end_file = c == BYTE_ORDER_MARK || (seen.castles > 0 && seen.cells() >= 4);
        let has_seen_enough = seen.cells() > 16 && seen.shows_map() && seen.others == 0;
        !(is_line_end(c) || has_seen_enough || (may_end_file && may_start_file(c, files)))
    })?;
    Ok(line::after_number(&text.ahead(length)).map_or(false, |cases| {
        let has_one_slip = || Tally::of(cases).is_nearly_cells() && Tally::of(cases).shows_map();
        line::is_data(cases) || line::starts_with_map(cases) || has_one_slip()
    }))
}

/// For a line that has no count: what is wrong with it, if it starts as a count does.
fn why_no_count(text: &mut Text) -> Result<Option<Error>> {
    if !count::may_be_next(text)? {
        return Ok(None);
    }
    let bookmark = text.bookmark();
    let error = match count::read(text).and_then(|_| skip_blanks(text)) {
        Ok(next) => next.map(|_| text.unknown(Expected::Count)),
        Err(error) => Some(error),
    };
    match error {
        Some(error @ Error::Read(_)) => Err(error),
        _ if text.go_back(bookmark) => Ok(error),
        _ => Err(Cause::TooMuchText.at(text.position())),
    }
}
