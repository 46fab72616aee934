//! With `--all`, text that is skipped may hide a seam, and then a map could be lost or made up.
//! No rule can tell, so this notes the first sign of it, for a warning.

use crate::read::report::Position;
use crate::read::text::cursor::{Files, Text};
use crate::read::tokens::{cells::Tally, line};

#[derive(Default)]
pub struct Watch {
    pub doubt: Option<Position>,
    last_count_line: u64,
    /// The cells that were skipped last, if only blank space has followed.
    last_cells: Tally,
    has_skipped: bool,
    has_read_bare_rows: bool,
}

impl Watch {
    pub fn note_count(&mut self, position: Position) {
        self.last_count_line = position.line;
    }

    /// A title may be a whole file, or the end of one that began like a count and a case.
    pub fn note_title(&mut self, text: &Text, title: &str, start: Position) {
        let hides_a_file = line::has_rows(title) || title.contains(|c| is_garbled(text, c));
        self.doubt_if(hides_a_file || start.line == self.last_count_line, text, start);
    }

    /// In pasted text, two rows after a count or some text on their line are skipped.
    pub fn note_skipped_cells(&mut self, text: &Text, cells: Tally) {
        let top = std::mem::replace(&mut self.last_cells, cells);
        let may_be_rows = top.may_be_map_with(cells);
        self.has_skipped = true;
        self.doubt_if(may_be_rows || self.has_read_bare_rows, text, text.position());
    }

    pub fn note_skipped(&mut self, text: &Text, c: char) {
        (self.last_cells, self.has_skipped) = (Tally::default(), true);
        self.doubt_if(is_garbled(text, c) || self.has_read_bare_rows, text, text.position());
    }

    /// Among skipped text, bare rows may be a title, or lie beyond a count, or be of two files.
    pub fn note_bare_rows(&mut self, text: &Text, start: Position) {
        self.has_read_bare_rows = true;
        self.doubt_if(self.has_skipped, text, start);
    }

    fn doubt_if(&mut self, is_doubtful: bool, text: &Text, position: Position) {
        if is_doubtful && text.files == Files::Joined {
            self.doubt.get_or_insert(position);
        }
    }
}

/// Whether a file in another encoding than the first would come out like this.
fn is_garbled(text: &Text, c: char) -> bool {
    c == char::REPLACEMENT_CHARACTER || (text.window.is_utf16() && !c.is_ascii())
}
