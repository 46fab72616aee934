//! Which format an input is in, judged by its start.
//!
//! A count, perhaps under a title, makes it strict. With no count the first case decides: bare
//! rows make it strict, and an array makes it pasted text. Only pasted text may skip anything, so
//! text that comes before bare rows was a mistake, and is the error.

use super::blame::Blame;
use super::bracket;
use super::error::{Cause, Expected, Result};
use super::format::Format;
use super::input::{Files, Input};
use super::line::{self, after_cells, after_number, peek_line, LOOKAHEAD};
use super::map::Map;
use super::pasted::{Found, PastedText};
use super::tally::is_cell;
use super::text::{read_count, skip_blanks, BYTE_ORDER_MARK};

const MAX_TITLE: u64 = 200;

const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

/// Reads the count and any title above it. With no count, the input stays where it is.
pub fn read_header(input: &mut Input) -> Result<Option<u64>> {
    let files = input.files();
    let first_line = peek_line(input, LOOKAHEAD)?;
    let is_count = starts_with_count(&first_line, files);
    // A joined file may be all on one line, above the next one's count.
    let may_be_title = may_be_title(&first_line) && !(is_count && files == Files::Joined);
    if input.buffered().starts_with(GZIP_MAGIC) {
        return Err(Cause::Gzip.at(None));
    }
    if may_be_title {
        input.set_bookmark();
        if skip_title(input)? && starts_with_count(&peek_line(input, LOOKAHEAD)?, files) {
            input.forget_bookmark();
            return read_count(input).map(Some);
        }
        // If a megabyte of blank space forbids going back, the line is skipped as text.
        if !input.rewind() {
            return Ok(None);
        }
    }
    is_count.then(|| read_count(input)).transpose()
}

/// A number, alone or with cases after it.
fn starts_with_count(line: &str, files: Files) -> bool {
    let line = if files == Files::Joined { before_next_file(line) } else { line };
    after_number(line).map_or(false, |cases| line::is_data(cases) || line::starts_with_map(cases))
}

/// The next of some joined files may start within a line, with its count or a byte-order mark.
fn before_next_file(line: &str) -> &str {
    let starts_file = |&(offset, c): &(usize, char)| {
        c == BYTE_ORDER_MARK || (c.is_ascii_digit() && line[..offset].ends_with(is_cell))
    };
    line.char_indices().find(starts_file).map_or(line, |(offset, _)| &line[..offset])
}

/// Any line may, but for data and a line that holds an array.
fn may_be_title(line: &str) -> bool {
    let is_data = match after_number(line) {
        Some(cases) => line::is_data(cases),
        None => after_cells(line).is_empty() && line::is_meant_as_rows(line),
    };
    !is_data && !bracket::holds_array(line)
}

/// Goes to the next line that is not blank. Returns false if this one is too long for a title.
fn skip_title(input: &mut Input) -> Result<bool> {
    let line = input.position().line;
    let limit = input.consumed() + MAX_TITLE;
    while input.consumed() <= limit && skip_blanks(input)?.is_some() {
        if input.position().line > line {
            return Ok(true);
        }
        input.take(|_| true)?;
    }
    Ok(false)
}

/// Reads the first case of an input with no count.
pub fn read_first_case(input: &mut Input, map: &mut Map) -> Result<Format> {
    let mut text = PastedText::default();
    let mut blame = Blame::default();
    loop {
        skip_blanks(input)?;
        let suspect = blame.examine_line(input)?;
        match text.read_line(input, map).map_err(|error| error.in_case(1))? {
            Found::Array => return Ok(Format::Pasted(text)),
            Found::BareRows => return blame.for_any_line().map_or(Ok(Format::Strict), Err),
            Found::BrokenRows(error) => {
                let earlier = blame.for_line_meant_as(&[Expected::Count, Expected::Cell]);
                return Err(earlier.unwrap_or(error.in_case(1)));
            }
            Found::Text(why_no_map) => blame.note_skipped(suspect, why_no_map),
            Found::End => {
                let no_map = Cause::NoMap.at(text.maybe_map());
                return Err(blame.for_line_meant_as(&[Expected::Cell]).unwrap_or(no_map));
            }
        }
    }
}
