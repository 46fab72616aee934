//! The grammar that goes to judges: a count, which may be left out, and bare rows.

use super::input::{Files, Input, Source};
use super::reader::{Grammar, Reader};
use super::text::{at_end, may_start_count, read_count, skip_to_start};
use super::{batch::Batch, error::Result, fast::Layout, map::Map};
use crate::solve::simd::Backend;

pub struct Plain;

pub fn open(backend: Backend, source: &mut dyn Source) -> Result<Reader<'_, Plain>> {
    let mut input = Input::new(source, Files::One);
    skip_to_start(&mut input)?;
    let has_count = input.peek()?.map_or(false, may_start_count);
    let count = if has_count { Some(read_count(&mut input)?) } else { None };
    Ok(Reader::new(backend, input, Plain, Batch::first(count)))
}

impl Grammar for Plain {
    fn layout(&self, backend: Backend, text: &[u8], last_width: usize) -> Option<Layout> {
        Layout::of_bare_rows(backend, text, last_width)
    }

    fn read_case(&mut self, input: &mut Input, map: &mut Map, batch: &mut Batch) -> Result<bool> {
        let in_case = |error| batch.in_next_case(error);
        if batch.finished().is_some() || at_end(input).map_err(in_case)? {
            return Ok(false);
        }
        map.read_bare(input).map_err(in_case).map(|()| true)
    }
}
