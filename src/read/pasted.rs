//! Arrays among other text. The text is skipped, unless it looks like a map.

use super::array::{self, closer_of, is_quote};
use super::bracket;
use super::error::{Position, Result};
use super::input::Input;
use super::reader::{bare_case, Reader};
use super::text::{is_blank, is_cell};

/// The most text between two cases, so that an endless stream of it is refused.
const MAX_TEXT: usize = 1 << 20;

pub enum Found {
    /// Cells in brackets. The opening one is consumed.
    Array(char, Position),
    Rows,
    /// A line of text is consumed, and the blank space after it.
    Text,
    End,
}

/// A word of cells among text.
#[derive(Clone, Copy)]
struct Stray {
    start: Position,
    width: usize,
    castles: usize,
}

/// The text since the last case.
#[derive(Default)]
pub struct Text {
    /// Its bytes, without the blank space at either end.
    pub length: usize,
    /// Its bytes, with the blank space after it.
    skipped: usize,
    /// The last line that has held anything, or 0.
    line: u64,
    last: char,
    stray: Option<Stray>,
}

/// A `read_case` for pasted text.
pub fn next_case(reader: &mut Reader) -> Result<bool> {
    let mut text = Text { line: reader.input.position.line, ..Text::default() };
    loop {
        match text.next(&mut reader.input)? {
            Found::Array(opener, start) => return array::inside(reader, opener, start),
            Found::Rows => return bare_case(reader),
            Found::Text => {}
            Found::End => return Ok(false),
        }
    }
}

impl Text {
    /// Goes to the next case or the next line, whichever comes first.
    pub fn next(&mut self, input: &mut Input) -> Result<Found> {
        while self.take(input, is_blank)? {}
        let (line, is_first) = (input.position.line, self.line == 0);
        let starts_line = std::mem::replace(&mut self.line, line) < line;
        if input.peek()?.is_none() {
            return Ok(Found::End);
        }
        // The first line may yet prove to be a title.
        if bracket::like_rows(input, starts_line)?
            || (!is_first && bracket::like_mistyped_rows(&bracket::line(input)?))
        {
            return Ok(Found::Rows);
        }
        while input.position.line == line && input.peek()?.is_some() {
            let start = input.position;
            if !self.take_cells(input)? {
                self.take(input, |_| true)?;
            }
            let (sign, length) = (self.last, self.skipped);
            while self.take(input, is_blank)? {}
            if closer_of(sign).is_some() && bracket::like_cells(input)? {
                return Ok(Found::Array(sign, start));
            }
            self.length = length;
            if length > MAX_TEXT {
                return Err(start.error("over 1 MiB of text with no map in it"));
            }
        }
        Ok(Found::Text)
    }

    /// Skips a run of cells, in upper case unless it is enclosed. Two that make a map are refused.
    fn take_cells(&mut self, input: &mut Input) -> Result<bool> {
        let (before, mut run) = (self.last, Stray { start: input.position, width: 0, castles: 0 });
        let in_run = |c: char| {
            is_cell(c) && (is_quote(before) || bracket::is_bracket(before) || !c.is_lowercase())
        };
        while run.width <= MAX_TEXT && self.take(input, in_run)? {
            run.width += 1;
            run.castles += usize::from(matches!(self.last, 'C' | 'c'));
        }
        // Prose has `C#` and `##`, but no quote before them.
        let narrowest = if is_blank(before) || before == '\0' { 3 } else { 2 };
        let neighbours = [before, input.peek()?.unwrap_or(' ')];
        if run.width >= narrowest && !neighbours.iter().any(char::is_ascii_alphanumeric) {
            let is_top = |top: &Stray| {
                top.width == run.width
                    && top.castles + run.castles == 1
                    && top.start.line + 1 >= run.start.line
            };
            if let Some(top) = self.stray.replace(run).filter(is_top) {
                return Err(top.start.error(format!("a map among other text; {}", array::HINT)));
            }
        }
        Ok(run.width > 0)
    }

    fn take(&mut self, input: &mut Input, wanted: impl Fn(char) -> bool) -> Result<bool> {
        let taken = input.take(wanted)?;
        if let Some((next, length)) = taken {
            self.last = next;
            if !is_blank(next) || self.skipped > 0 {
                self.skipped = self.skipped.saturating_add(length);
            }
        }
        Ok(taken.is_some())
    }
}
