//! Which line to blame, when an input with no count turns out not to be pasted text.
//!
//! Its first line was then a mistyped count, a mistyped row, or a title with no count below it.
//! Under a title, a second line that looks like a count or a row is the likelier mistake.

use super::error::{Error, Expected, Position, Result};
use super::input::Input;
use super::line::{after_cells, after_number, is_meant_as_rows, peek_line, LOOKAHEAD};
use super::tally::{is_cell, Tally};
use super::text::{may_start_count, unknown};

/// What a line seems meant as, and the error for its first character that does not fit, if any.
pub struct Suspect {
    meant_as: Expected,
    error: Option<Error>,
}

#[derive(Default)]
pub struct Blame {
    lines_skipped: u64,
    culprit: Option<Suspect>,
}

impl Blame {
    /// Looks at the line ahead, if it could be the one to blame.
    pub fn examine_line(&self, input: &mut Input) -> Result<Option<Suspect>> {
        let is_under_title = self.lines_skipped == 1 && self.is_on(Expected::Title);
        (self.lines_skipped == 0 || is_under_title).then(|| examine(input)).transpose()
    }

    /// Notes that the line was skipped. If it is all cells, `why_no_map` is what is wrong with it.
    pub fn note_skipped(&mut self, suspect: Option<Suspect>, why_no_map: Option<Error>) {
        if let Some(Suspect { meant_as, error }) = suspect {
            if self.lines_skipped == 0 || meant_as != Expected::Title {
                // A count is no part of a case.
                let locate = |error: Error| {
                    if meant_as == Expected::Count {
                        error
                    } else {
                        error.in_case(1)
                    }
                };
                self.culprit = Some(Suspect { meant_as, error: error.or(why_no_map).map(locate) });
            }
        }
        self.lines_skipped += 1;
    }

    /// The error, if any line was skipped.
    pub fn for_any_line(self) -> Option<Error> {
        self.culprit?.error
    }

    /// The error, if the line was meant as one of these.
    pub fn for_line_meant_as(self, kinds: &[Expected]) -> Option<Error> {
        self.culprit.filter(|culprit| kinds.contains(&culprit.meant_as))?.error
    }

    fn is_on(&self, kind: Expected) -> bool {
        self.culprit.as_ref().map_or(false, |culprit| culprit.meant_as == kind)
    }
}

fn examine(input: &mut Input) -> Result<Suspect> {
    let start = input.position();
    let line = peek_line(input, LOOKAHEAD)?;
    let rows = after_number(&line).unwrap_or(&line);
    let tally = Tally::of(rows);
    let mut rest = after_cells(rows);
    if rest.is_empty() && line.chars().next().map_or(true, is_cell) {
        let meant_as = if is_meant_as_rows(rows) { Expected::Cell } else { Expected::Title };
        return Ok(Suspect { meant_as, error: None });
    }
    let meant_as = if rest.is_empty() {
        // Rows after a count or a Ctrl-Z, which is then what is out of place.
        rest = &line;
        Expected::Title
    } else if is_numeric(rows) {
        rest = rows.trim_start_matches(|c: char| c.is_ascii_digit());
        Expected::Count
    } else if tally.terrain + tally.capitals >= tally.others {
        Expected::Cell
    } else if is_numeric(&line) {
        Expected::Count
    } else {
        Expected::Title
    };
    let offset = line.len() - rest.len();
    let position =
        Position { column: start.column + line[..offset].chars().count() as u64, ..start };
    Ok(Suspect { meant_as, error: Some(unknown(&input.buffered()[offset..], position, meant_as)) })
}

fn is_numeric(text: &str) -> bool {
    text.starts_with(may_start_count) && text.chars().take(2).any(|c| c.is_ascii_digit())
}
