//! The strict format: each case is two bare rows or an array, and nothing is skipped.

use crate::read::report::{Cause, Expected, Result};
use crate::read::text::{blanks::end_token, cursor::Text};
use crate::read::tokens::array::{self, Quotes};
use crate::read::tokens::{cells::is_cell, count, row::Map};

/// Reads the valid map that starts next.
pub fn read_case(text: &mut Text, map: &mut Map) -> Result<()> {
    let start = text.position();
    if !text.has_at(0, is_cell)? {
        if count::is_next(text)? {
            return Err(Cause::WidthLine.at(start));
        }
        if array::skip_labels(text)? {
            array::read(text, map, Quotes::Plain, start)?;
            return end_token(text, Expected::Array);
        }
    }
    map.read_bare(text)
}
