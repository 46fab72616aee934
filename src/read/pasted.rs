//! Pasted text: maps among other things. Try to read a case, and if that fails, judge the text.
//!
//! 1. *Read* an array anywhere, and two bare rows that start a line or follow a case.
//! 2. *Refuse* what is plainly a broken map: a bracket of rows, or a line of nothing but cells. The
//!    error is the one that the attempt to read it gave.
//! 3. *Warn* of a word that may be a row.
//! 4. *Skip* all else.
//!
//! Each look ahead covers only text that is skipped next, so the time is linear.

use super::rules::watch::Watch;
use crate::read::bytes::window::REACH;
use crate::read::report::{Cause, Error, Position, Result};
use crate::read::text::blanks::{is_blank, skip_seam};
use crate::read::text::cursor::{is_line_end, Text};
use crate::read::text::history::Attempt;
use crate::read::tokens::bracket::{self, Bracket};
use crate::read::tokens::cells::{is_cell, Tally};
use crate::read::tokens::word::{self, Word};
use crate::read::tokens::{line, row::Map};

/// The most text between two cases, so that an endless stream of it is refused.
const MAX_TEXT: usize = REACH;

/// How much of a line shows whether it is a heading.
const HEADING_LOOKAHEAD: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Spelled {
    AsArray,
    AsBareRows,
}

/// What the rest of a line comes to.
pub enum Found {
    Case(Spelled),
    /// Nothing but cells, and why they are no map.
    BrokenRows(Error),
    /// The line was skipped. If it started with a cell, this is why it is no map.
    Text(Option<Error>),
    End,
}

#[derive(Default)]
pub struct PastedText {
    /// The first skipped word that may be a row.
    pub maybe_map: Option<Position>,
    /// The offset of the text since the last case.
    text_start: Option<u64>,
    last_case: Option<Spelled>,
}

impl PastedText {
    /// Reads a valid map, or returns `None` at the end of the input.
    pub fn find_case(
        &mut self,
        text: &mut Text,
        map: &mut Map,
        watch: &mut Watch,
    ) -> Result<Option<Spelled>> {
        loop {
            match self.read_line(text, map, watch)? {
                Found::Case(spelled) => return Ok(Some(spelled)),
                Found::BrokenRows(error) => return Err(error),
                Found::Text(_) => {}
                Found::End => return Ok(None),
            }
        }
    }

    /// From the end of a line or of a case, goes to the next of either.
    pub fn read_line(
        &mut self,
        text: &mut Text,
        map: &mut Map,
        watch: &mut Watch,
    ) -> Result<Found> {
        let last_line = text.position().line;
        let first = match skip_seam(text)? {
            Some(first) => first,
            None => return Ok(Found::End),
        };
        let start = text.position();
        let is_new_line = start.line > last_line;
        let mut why_no_map = None;
        if is_cell(first) && !(first == '#' && is_heading(text, is_new_line)?) {
            let follows_array = !is_new_line && self.last_case == Some(Spelled::AsArray);
            match text.attempt(|text| map.read_bare(text))? {
                Attempt::Succeeded => {
                    watch.note_bare_rows(text, start);
                    return Ok(self.found(Spelled::AsBareRows));
                }
                Attempt::Failed(error) if !follows_array && is_broken_rows(text)? => {
                    return Ok(Found::BrokenRows(error));
                }
                Attempt::Failed(error) => why_no_map = Some(error),
            }
        }
        let mut previous = ' ';
        while let Some(next) = text.peek()?.filter(|&next| !is_line_end(next)) {
            match bracket::read(text, map)? {
                Bracket::Array => return Ok(self.found(Spelled::AsArray)),
                Bracket::BrokenMap(error) => return Err(error),
                Bracket::OnlyText => self.skip(text, watch, previous, next)?,
            }
            previous = next;
        }
        Ok(Found::Text(why_no_map))
    }

    fn found(&mut self, spelled: Spelled) -> Found {
        (self.text_start, self.last_case) = (None, Some(spelled));
        Found::Case(spelled)
    }

    /// Skips the `next` character, or the cells that it starts.
    fn skip(
        &mut self,
        text: &mut Text,
        watch: &mut Watch,
        previous: char,
        next: char,
    ) -> Result<()> {
        if text.take(is_blank)?.is_some() {
            return Ok(());
        }
        let start = text.place();
        if is_cell(next) {
            let word = word::skip_cells(text, previous)?;
            watch.note_skipped_cells(text, word.tally);
            if may_be_row(&word) {
                self.maybe_map.get_or_insert(start.position);
            }
        } else {
            watch.note_skipped(text, next);
            word::skip_other(text)?;
        }
        if text.window.offset() - *self.text_start.get_or_insert(start.offset) > MAX_TEXT as u64 {
            return Err(Cause::TooMuchText.at(start.position));
        }
        Ok(())
    }
}

/// A heading that starts with a map.
fn is_heading(text: &mut Text, is_new_line: bool) -> Result<bool> {
    let line = text.peek_line(HEADING_LOOKAHEAD)?;
    Ok(line::is_heading_with_text(&line) || (is_new_line && line::is_c_sharp_heading(&line)))
}

fn is_broken_rows(text: &mut Text) -> Result<bool> {
    Ok(line::peek_cells(text, MAX_TEXT)?.map_or(false, |cells| {
        line::is_rows(&cells) && Tally::of(&cells).has_mark() && !line::is_markdown_heading(&cells)
    }))
}

fn may_be_row(&Word { tally, is_whole, is_quoted, is_c_sharp }: &Word) -> bool {
    let is_like_a_row = match is_quoted {
        true => tally.shows_map_in_quotes() || (tally.cells() >= 2 && tally.capitals > 0),
        false => tally.is_plainly_a_row(),
    };
    is_whole && is_like_a_row && !is_c_sharp
}
