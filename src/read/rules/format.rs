//! Which format an input is in, judged by its start.
//!
//! A count, perhaps under a title, makes it strict. With no count the first case decides: bare
//! rows make it strict, and an array makes it pasted text. Only pasted text may skip anything, so
//! otherwise the first line that was skipped is the error.

use super::batch::Batch;
use super::header::{self, Header};
use super::joined;
use super::pasted::{Found, PastedText, Spelled};
use super::strict;
use super::watch::Watch;
use crate::read::bytes::source::Wait;
use crate::read::report::{Cause, Error, Result, Warning};
use crate::read::text::blanks::{at_end, skip_byte_order_mark, skip_seam};
use crate::read::text::cursor::{Files, Text};
use crate::read::text::history::Place;
use crate::read::tokens::{cells::Tally, count, line::LOOKAHEAD, row::Map};

const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

enum Format {
    /// There is no count, so the first case will show.
    Undecided {
        bad_count: Option<Error>,
    },
    Strict,
    Pasted(PastedText),
}

pub struct Rules {
    format: Format,
    pub batch: Batch,
    watch: Watch,
}

/// A case that has been read into the map.
pub struct Case {
    /// If the text from this place to the case's end came next, with other rows, then it would be
    /// read as one more case.
    pub repeats_from: Option<Place>,
}

impl Rules {
    /// Reads any title and count.
    pub fn open(text: &mut Text) -> Result<Rules> {
        if text.files == Files::Joined {
            skip_seam(text)?;
        }
        skip_byte_order_mark(text)?;
        if at_end(text)? {
            return Err(Cause::EmptyInput.at(None));
        }
        if text.starts_with(GZIP_MAGIC)? {
            return Err(Cause::Gzip.at(None));
        }
        let mut watch = Watch::default();
        let (format, count) = match header::read(text, &mut watch)? {
            Header::Count(count) => (Format::Strict, Some(count)),
            Header::Missing { bad_count } => (Format::Undecided { bad_count }, None),
        };
        watch.note_count(text.position());
        Ok(Rules { format, batch: Batch::first(count), watch })
    }

    /// Reads a valid map, or returns `None` after the last.
    pub fn read_case(&mut self, text: &mut Text, map: &mut Map) -> Result<Option<Case>> {
        let Rules { format, batch, watch } = self;
        let start = match format {
            Format::Strict if text.files == Files::Joined => {
                joined::cross_seams(text, batch, watch)?
            }
            _ => text.place(),
        };
        let in_case = |error| batch.in_next_case(error);
        let repeats_from = match format {
            Format::Undecided { bad_count } => {
                *format = read_first_case(text, map, watch, bad_count.take())?;
                None
            }
            Format::Strict if batch.finished().is_some() => return Ok(None),
            Format::Strict if at_end(text).map_err(in_case)? => {
                return batch.check_complete(text.position()).map(|()| None);
            }
            Format::Strict => {
                strict::read_case(text, map).map_err(in_case)?;
                Some(start)
            }
            Format::Pasted(pasted) => match pasted.find_case(text, map, watch).map_err(in_case)? {
                Some(Spelled::AsArray) => Some(start),
                Some(Spelled::AsBareRows) => None,
                None => return Ok(None),
            },
        };
        batch.count_off(1);
        Ok(Some(Case { repeats_from }))
    }

    /// What there is to say, once the last case is answered.
    pub fn close(self, text: &mut Text) -> Option<Warning> {
        let warning = match (self.format, self.batch.finished()) {
            (Format::Pasted(pasted), _) => pasted.maybe_map.map(Warning::MaybeMap),
            (_, Some(count)) => surplus(text, count),
            _ => None,
        };
        warning.or(self.watch.doubt.map(Warning::MaybeAnotherFile))
    }
}

/// Reads the first case of an input with no count.
fn read_first_case(
    text: &mut Text,
    map: &mut Map,
    watch: &mut Watch,
    bad_count: Option<Error>,
) -> Result<Format> {
    let first_line = text.position();
    let is_like_a_row = Tally::of(&text.peek_line(LOOKAHEAD)?).is_nearly_cells();
    let mut pasted = PastedText::default();
    let mut read_line = || pasted.read_line(text, map, watch).map_err(|error| error.in_case(1));
    let mut found = read_line()?;
    let slip = match &mut found {
        Found::Case(Spelled::AsBareRows) => return Ok(Format::Strict),
        Found::Text(why_no_map) if is_like_a_row => why_no_map.take().map(|error| error.in_case(1)),
        _ => None,
    };
    while let Found::Text(_) = found {
        found = read_line()?;
    }
    let error = match found {
        Found::Case(Spelled::AsArray) => return Ok(Format::Pasted(pasted)),
        Found::Case(Spelled::AsBareRows) => Cause::NoTitle.at(first_line),
        Found::BrokenRows(error) => error.in_case(1),
        Found::Text(_) | Found::End => Cause::NoMap.at(first_line),
    };
    Err(bad_count.or(slip).unwrap_or(error))
}

/// Some runners leave stdin open, so this cannot wait for the end of the input.
fn surplus(text: &mut Text, count: u64) -> Option<Warning> {
    text.window.wait = Wait::Briefly;
    if let Ok(true) | Err(Error::Read(_)) = at_end(text) {
        return None;
    }
    let line = text.position().line;
    Some(match skip_seam(text).and_then(|_| count::is_next(text)) {
        Ok(true) => Warning::AnotherCount { line },
        _ => Warning::Surplus { line, count },
    })
}
