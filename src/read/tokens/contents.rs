//! What a bracket holds, counted so as to tell a map from other things.

use super::array::is_quote;
use super::cells::{is_cell, Tally};
use crate::read::bytes::window::REACH;
use crate::read::report::Result;
use crate::read::text::blanks::is_blank;
use crate::read::text::cursor::{is_line_end, Text};

/// Also the curly quotes of a word processor.
pub fn is_any_quote(c: char) -> bool {
    is_quote(c) || matches!(c, '“' | '”' | '‘' | '’')
}

/// Quotes, commas and backslashes are not in the tally.
#[derive(Default)]
pub struct Contents {
    pub opener: char,
    tally: Tally,
    /// The cells before the second quote.
    first_row: usize,
    quotes: usize,
    has_comma: bool,
    has_cells_side_by_side: bool,
    is_dictionary: bool,
    previous: char,
    last_not_blank: char,
}

impl Contents {
    pub fn after(opener: char) -> Contents {
        Contents { opener, last_not_blank: opener, ..Contents::default() }
    }

    /// Of the bracket that opens `offset` bytes ahead.
    pub fn ahead(text: &mut Text, offset: usize, opener: char) -> Result<Contents> {
        let mut contents = Contents::after(opener);
        text.end_of(offset + 1, REACH, |c| contents.take(c))?;
        Ok(contents)
    }

    /// Returns whether to go on. The bracket may never close, so it runs to the next bracket, or to
    /// a line end that follows neither its opener nor a comma.
    pub fn take(&mut self, c: char) -> bool {
        match c {
            '[' | ']' | '{' | '}' => return false,
            _ if is_line_end(c) && ![self.opener, ','].contains(&self.last_not_blank) => {
                return false
            }
            // Autocorrect makes these of dots.
            '…' => return "...".chars().all(|dot| self.take(dot)),
            '。' => return self.take('.'),
            ',' => self.has_comma = true,
            '\\' => {}
            _ if is_any_quote(c) => self.quotes += 1,
            _ => self.tally = self.tally.with(c),
        }
        self.first_row += usize::from(is_cell(c) && self.quotes < 2);
        self.has_cells_side_by_side |= is_cell(c) && is_cell(self.previous);
        self.is_dictionary |= self.opener == '{' && c == ':' && is_quote(self.last_not_blank);
        self.previous = c;
        if !is_blank(c) {
            self.last_not_blank = c;
        }
        self.tally.is_nearly_cells()
    }

    /// Whether they are plainly meant as a map, well formed or not.
    pub fn are_rows(&self) -> bool {
        self.start_as_rows() && self.tally.is_nearly_cells()
    }

    /// Code may follow, as in `["S.C".into(), "..P".into()]`.
    pub fn start_as_rows(&self) -> bool {
        let shows_map = match self.quotes {
            0 => self.has_comma && self.tally.shows_map(),
            _ => self.tally.shows_map_in_quotes(),
        };
        shows_map && self.has_cells_side_by_side && !self.is_dictionary
    }

    /// Whether they are two quoted rows of one width, with one castle.
    pub fn are_a_map(&self) -> bool {
        let Tally { others, castles, .. } = self.tally;
        let has_two_rows = self.quotes == 4 && self.tally.cells() == 2 * self.first_row;
        has_two_rows && self.first_row >= 2 && others == 0 && castles == 1
    }

    pub fn are_single_cells(&self) -> bool {
        let (cells, Tally { others, lower_case, .. }) = (self.tally.cells(), self.tally);
        let each_is_quoted = self.quotes == 2 * cells && !self.has_cells_side_by_side;
        each_is_quoted && others == 0 && cells >= 2 && lower_case < cells
    }
}
