//! Pasted text: maps among other things. Try to read a case, and if that fails, judge the text.
//!
//! 1. *Read* an array anywhere, and two bare rows that start a line or follow a case.
//! 2. *Refuse* what is plainly a broken map: a bracket of rows, or a line of nothing but cells. The
//!    error is the one that the attempt to read it gave.
//! 3. *Warn* of the first word that may be a row.
//! 4. *Skip* all else.
//!
//! Each look ahead covers only text that is skipped next, so the time is linear.

use super::case::{self, is_opener, Case};
use super::looks::{self, is_bracket, Bracket};
use super::report::{Cause, Parsed, Position, Refusal};
use super::text::{is_blank, is_cell, is_line_end, is_space, Text};
use std::borrow::Cow;

/// The most text between two cases, so that an endless stream of it is refused.
const MAX_TEXT: usize = 1 << 20;

/// How many bytes of a line show whether it is a heading.
const HEADING_LOOKAHEAD: usize = 64;

pub enum Found {
    Array(Case),
    BareRows(Case),
    /// It has been skipped.
    Text,
    /// Rows that are no map, or too much text.
    Stop(Refusal),
}

/// What came last, but for blank space within a line.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    LineEnd,
    Array,
    BareRows,
    Text,
}

#[derive(Clone, Copy)]
pub struct Pasted {
    last: Last,
    /// The character that was skipped last.
    previous: char,
    /// The bytes since the last case, from the first that is not blank.
    pub skipped: usize,
    pub maybe_map: Option<Position>,
}

impl Pasted {
    pub const START: Pasted =
        Pasted { last: Last::LineEnd, previous: ' ', skipped: 0, maybe_map: None };

    pub fn note_blanks(&mut self, blanks: &[u8]) {
        if blanks.iter().any(|&byte| is_line_end(byte.into())) {
            self.last = Last::LineEnd;
        }
        if self.skipped > 0 {
            self.skipped = self.skipped.saturating_add(blanks.len());
        }
        if !blanks.is_empty() {
            self.previous = ' ';
        }
    }

    /// Takes one case, one word of cells, or the `next` character, which is not blank.
    pub fn step(&mut self, text: &mut Text, next: char) -> Parsed<Found> {
        if is_cell(next) && self.last != Last::Text && !self.is_at_heading(*text) {
            match text.attempt(case::bare_rows) {
                Ok(case) => return Ok(self.after_case(Last::BareRows, Found::BareRows(case))),
                Err(refusal) if self.last != Last::Array && is_broken_rows(*text) => {
                    return Ok(Found::Stop(refusal));
                }
                Err(_) => {}
            }
        } else if is_opener(next) {
            match text.attempt(case::array) {
                Ok(case) => return Ok(self.after_case(Last::Array, Found::Array(case))),
                Err(refusal) => match looks::bracket(&bracket(*text)) {
                    Bracket::BrokenMap => return Err(refusal),
                    Bracket::NestedList => return Err(text.refuse(Cause::NestedList)),
                    Bracket::StartOfMap | Bracket::Other => {}
                },
            }
        }
        Ok(self.skip(text, next))
    }

    fn is_at_heading(&self, text: Text) -> bool {
        text.peek() == Some('#') && {
            let line = text.line(HEADING_LOOKAHEAD);
            looks::is_heading_with_text(&line)
                || (self.last == Last::LineEnd && looks::is_c_sharp_heading(&line))
        }
    }

    fn after_case(&mut self, last: Last, found: Found) -> Found {
        *self = Pasted { last, maybe_map: self.maybe_map, ..Pasted::START };
        found
    }

    fn skip(&mut self, text: &mut Text, next: char) -> Found {
        let start = *text;
        if is_cell(next) {
            let cells = String::from_utf8_lossy(text.take_while(MAX_TEXT + 1, is_cell));
            if self.maybe_map.is_none() && looks::may_be_row(self.previous, &cells, &text.line(2)) {
                self.maybe_map = Some(start.position());
            }
        } else if text.take(|_| true) == Some('\\') {
            // A written-out line end or tab goes with its backslash, as it parts words.
            text.take(|c| matches!(c, 'n' | 'r' | 't'));
        }
        (self.last, self.previous) = (Last::Text, next);
        self.skipped = self.skipped.saturating_add(text.offset - start.offset);
        match self.skipped > MAX_TEXT {
            true => Found::Stop(start.refuse(Cause::TooMuchText)),
            false => Found::Text,
        }
    }
}

fn is_broken_rows(mut text: Text) -> bool {
    let cells = text.take_while(MAX_TEXT, |c| is_cell(c) || is_space(c));
    let is_whole_line = cells.len() >= MAX_TEXT || text.peek().map_or(true, is_line_end);
    is_whole_line && looks::is_broken_rows(&String::from_utf8_lossy(cells))
}

/// The bracket that opens next, and one that opens in it. It goes on past a line end only after an
/// opener or a comma.
fn bracket(mut text: Text) -> Cow<str> {
    let (start, mut openers) = (text.offset, 0);
    let room = |text: Text| (start + MAX_TEXT).saturating_sub(text.offset);
    while openers < 2 && text.take(is_opener).is_some() {
        openers += 1;
        loop {
            text.take_while(room(text), is_blank);
            let line = text.take_while(room(text), |c| !is_bracket(c) && !is_line_end(c));
            if !String::from_utf8_lossy(line).trim_end_matches(is_blank).ends_with(',') {
                break;
            }
        }
    }
    String::from_utf8_lossy(&text.slice.bytes[start..text.offset])
}
