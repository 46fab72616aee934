//! The command's grammar: strict input or pasted text, whichever the start of the input shows.

use super::batch::Batch;
use super::error::Result;
use super::fast::Layout;
use super::input::{Files, Input, Source};
use super::map::Map;
use super::pasted::PastedText;
use super::reader::Reader;
use super::tally::is_cell;
use super::text::skip_to_start;
use super::warning::Warning;
use super::{array, guess, joined, strict};
use crate::solve::simd::Backend;

pub enum Format {
    /// There is no count, so the first case will show.
    Undecided,
    Strict,
    Pasted(PastedText),
}

/// Reads up to the first case.
pub fn open(backend: Backend, source: &mut dyn Source, files: Files) -> Result<Reader<'_>> {
    let mut input = Input::new(source, files);
    if files == Files::Joined {
        joined::skip_seam(&mut input)?;
    }
    skip_to_start(&mut input)?;
    let count = guess::read_header(&mut input)?;
    let format = if count.is_some() { Format::Strict } else { Format::Undecided };
    Ok(Reader::new(backend, input, format, Batch::first(count)))
}

/// What there is to say, once the last case is answered.
pub fn close(mut reader: Reader) -> Option<Warning> {
    let surplus = reader.surplus();
    let (format, mut input) = reader.into_parts();
    match (format, surplus) {
        (Format::Pasted(text), _) => text.maybe_map().map(Warning::MaybeMap),
        (_, Some(surplus)) if joined::is_at_count(&mut input) => {
            Some(Warning::AnotherCount(surplus))
        }
        (_, surplus) => surplus.map(Warning::Surplus),
    }
}

impl Format {
    pub fn layout(&self, backend: Backend, text: &[u8], last_width: usize) -> Option<Layout> {
        match self {
            Format::Undecided => None,
            Format::Strict if is_cell(char::from(text[0])) => {
                Layout::of_bare_rows(backend, text, last_width)
            }
            Format::Strict | Format::Pasted(_) => array::layout(backend, text),
        }
    }

    pub(super) fn read_case(
        &mut self,
        input: &mut Input,
        map: &mut Map,
        batch: &mut Batch,
    ) -> Result<bool> {
        if matches!(self, Format::Strict) && input.files() == Files::Joined {
            joined::cross_seams(input, batch)?;
        }
        let found = match self {
            Format::Undecided => {
                *self = guess::read_first_case(input, map)?;
                Ok(true)
            }
            Format::Strict if batch.finished().is_some() => Ok(false),
            Format::Strict => strict::read_case(input, map),
            Format::Pasted(text) => text.read_case(input, map),
        };
        found.map_err(|error| batch.in_next_case(error))
    }
}
