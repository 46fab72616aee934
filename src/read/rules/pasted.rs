//! Pasted text: maps among other things. Try to read a case, and if that fails, go back and judge
//! the text.
//!
//! 1. *Read* an array anywhere, and two bare rows that start a line or follow a case.
//! 2. *Refuse* what is plainly a broken map: a bracket of rows, or a line of nothing but cells. The
//!    error is the one that the attempt to read it gave.
//! 3. *Warn* of a word that may be a row.
//! 4. *Skip* all else.
//!
//! Each look ahead covers only text that is skipped next, so the time is linear.

use super::array::{self, is_opener, Quotes};
use super::bracket::{self, is_any_quote, LIST_MACRO};
use super::error::{Cause, Error, Position, Result};
use super::input::{Input, REACH};
use super::line::{self, is_line_end, take_word};
use super::map::Map;
use super::tally::{is_cell, Tally};
use super::text::{is_blank, skip_blanks};

/// The most text between two cases, so that an endless stream of it is refused.
const MAX_TEXT: usize = REACH;

/// How much of a line shows whether it is a heading.
const HEADING_LOOKAHEAD: usize = 64;

/// What the rest of a line comes to.
pub enum Found {
    Array,
    BareRows,
    /// Nothing but cells, and why they are no map.
    BrokenRows(Error),
    /// The line was skipped. If it started with a cell, this is why it is no map.
    Text(Option<Error>),
    End,
}

#[derive(Default)]
pub struct PastedText {
    /// How much input was consumed before the text since the last case.
    text_start: Option<u64>,
    /// The line on which the last array ended, which is no line of nothing but cells.
    array_line: u64,
    /// A bracket that has opened, with nothing in it yet.
    open_bracket: Option<char>,
    maybe_map: Option<Position>,
}

impl PastedText {
    /// Where the first skipped word is that may be a row.
    pub fn maybe_map(&self) -> Option<Position> {
        self.maybe_map
    }

    /// Reads a valid map, or returns false at the end of the input.
    pub fn read_case(&mut self, input: &mut Input, map: &mut Map) -> Result<bool> {
        loop {
            match self.read_line(input, map)? {
                Found::Array | Found::BareRows => return Ok(true),
                Found::BrokenRows(error) => return Err(error),
                Found::Text(_) => {}
                Found::End => return Ok(false),
            }
        }
    }

    /// From the start of a line or the end of a case, goes to the next of either.
    pub fn read_line(&mut self, input: &mut Input, map: &mut Map) -> Result<Found> {
        let first = match skip_blanks(input)? {
            Some(first) => first,
            None => return Ok(Found::End),
        };
        let mut why_no_map = None;
        if is_cell(first) && !(first == '#' && is_heading(input)?) {
            match attempt(input, |input| map.read_bare(input))? {
                Ok(()) => return Ok(self.end_text(Found::BareRows)),
                Err(error) if self.is_broken_rows(input)? => return Ok(Found::BrokenRows(error)),
                Err(error) => why_no_map = Some(error),
            }
        }
        let mut previous = ' ';
        while let Some(next) = input.peek()?.filter(|&next| !is_line_end(next)) {
            if is_opener(next) && self.read_array(input, map, next)? {
                return Ok(self.end_text(Found::Array));
            }
            previous = self.skip_token(input, previous, next)?;
        }
        Ok(Found::Text(why_no_map))
    }

    fn end_text(&mut self, case: Found) -> Found {
        self.text_start = None;
        self.open_bracket = None;
        case
    }

    /// Reads the array that opens next, or returns false if the bracket is only text.
    fn read_array(&mut self, input: &mut Input, map: &mut Map, opener: char) -> Result<bool> {
        let start = input.position();
        match attempt(input, |input| array::read(input, map, Quotes::MayBeEscaped, start))? {
            Ok(()) => {
                self.array_line = input.position().line;
                Ok(true)
            }
            Err(error) if bracket::is_broken_map(input, self.open_bracket == Some(opener))? => {
                Err(error)
            }
            Err(_) => Ok(false),
        }
    }

    fn is_broken_rows(&self, input: &mut Input) -> Result<bool> {
        if input.position().line == self.array_line {
            return Ok(false);
        }
        let cells = line::peek_cells(input, MAX_TEXT)?;
        Ok(cells
            .map_or(false, |cells| line::is_meant_as_rows(&cells) && Tally::of(&cells).has_mark()))
    }

    /// Skips the `next` character or the word of cells that it starts. Returns what the token after
    /// it should take for its `previous` character.
    fn skip_token(&mut self, input: &mut Input, previous: char, next: char) -> Result<char> {
        if input.take(is_blank)?.is_some() {
            return Ok(next);
        }
        let start = input.position();
        let text_start = *self.text_start.get_or_insert(input.consumed());
        let mut last = next;
        if is_cell(next) {
            self.skip_cells(input, previous)?;
        } else if next == '\\' {
            input.take(|_| true)?;
            // A written-out line end or tab parts words, as its backslash does.
            input.take(|c| matches!(c, 'n' | 'r' | 't'))?;
        } else if self.open_bracket.is_some() && take_word(input, LIST_MACRO)? {
            last = self.open_bracket.unwrap_or(next);
        } else {
            input.take(|_| true)?;
        }
        self.open_bracket = Some(last).filter(|&last| is_opener(last));
        if input.consumed() - text_start > MAX_TEXT as u64 {
            return Err(Cause::TooMuchText.at(start));
        }
        Ok(last)
    }

    /// Skips some cells, and notes them if they are a word that may be a row.
    fn skip_cells(&mut self, input: &mut Input, before: char) -> Result<()> {
        let start = input.position();
        let mut word = Tally::default();
        while let Some(cell) = input.take(|c| is_cell(c) && word.width() <= MAX_TEXT)? {
            word = word.with(cell);
        }
        let after = input.peek()?.unwrap_or(' ');
        let is_whole_word = [before, after].iter().all(|&c| !c.is_ascii_alphanumeric() && c != '_');
        // The closing quote may be escaped.
        let closer = input.peek_at(usize::from(after == '\\'))?;
        let is_quoted = is_any_quote(before) && closer.map_or(false, |(c, _)| is_any_quote(c));
        let is_like_a_row =
            (is_quoted && word.width() >= 2) || (word.terrain > 0 && word.width() >= 3);
        if is_whole_word && is_like_a_row && word.has_mark() {
            self.maybe_map.get_or_insert(start);
        }
        Ok(())
    }
}

fn is_heading(input: &mut Input) -> Result<bool> {
    Ok(line::is_heading(&line::peek_line(input, HEADING_LOOKAHEAD)?))
}

/// Tries to `read` a case. If it is refused, goes back and returns that as the inner error. Too
/// much to go back over is too much to skip, so then the refusal is final.
fn attempt(input: &mut Input, read: impl FnOnce(&mut Input) -> Result<()>) -> Result<Result<()>> {
    input.set_bookmark();
    match read(input) {
        Err(refusal @ Error::Refused(_)) if input.rewind() => Ok(Err(refusal)),
        result => {
            input.forget_bookmark();
            result.map(Ok)
        }
    }
}
