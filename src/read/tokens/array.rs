//! The statement's notation: two quoted rows in `[]` or `{}`, with any blank space inside.

use super::error::{Cause, Error, Expected, Position, Result};
use super::fast::Layout;
use super::input::Input;
use super::leading::LeadingCells;
use super::line::is_line_end;
use super::map::{Map, Row};
use super::strict::starts_array;
use super::tally::is_cell;
use super::text::{skip_blanks, unknown};
use crate::solve::simd::Backend;
use std::str;

#[derive(Clone, Copy, PartialEq)]
pub enum Quotes {
    Plain,
    /// Each may have a backslash before it, as inside JSON.
    MayBeEscaped,
}

pub fn is_quote(c: char) -> bool {
    c == '"' || c == '\''
}

pub fn is_opener(c: char) -> bool {
    c == '[' || c == '{'
}

fn closer_of(opener: char) -> char {
    if opener == '[' {
        ']'
    } else {
        '}'
    }
}

/// For the fast path: the layout of a well-formed array that has its line to itself, but for labels.
pub fn layout(backend: Backend, text: &[u8]) -> Option<Layout> {
    const LONGEST_OPENING: usize = 32;
    let quote_at = text.iter().take(LONGEST_OPENING).position(|&byte| is_quote(byte.into()))?;
    let opening = str::from_utf8(&text[..=quote_at]).ok()?;
    if opening.contains(is_line_end) || !starts_array(opening) {
        return None;
    }
    let quote = text[quote_at];
    let closer = closer_of(opening.chars().find(|&c| is_opener(c))?) as u8;

    let top = &text[opening.len()..];
    let width = LeadingCells::of(backend, top).length;
    let betweens: [&[u8]; 2] = [&[quote, b',', quote], &[quote, b',', b' ', quote]];
    let between = betweens.iter().find(|between| top[width..].starts_with(between))?;
    let bottom = &top[width + between.len()..];
    let after = [quote, closer];
    if !is_cell(char::from(*bottom.first()?)) || !bottom.get(width..)?.starts_with(&after) {
        return None;
    }
    Layout::new(text, width, [opening.len(), between.len(), after.len()])
}

/// Reads an array that is a valid map. Its case began at `start`.
pub fn read(input: &mut Input, map: &mut Map, quotes: Quotes, start: Position) -> Result<()> {
    let closer = closer_of(expect(input, is_opener)?);

    refuse_closer(input, closer)?;
    read_row(input, map, Row::Top, quotes)?;
    refuse_closer(input, closer)?;
    expect(input, |c| c == ',')?;
    refuse_closer(input, closer)?;
    read_row(input, map, Row::Bottom, quotes)?;

    // Formatters put a comma after the last row too.
    if skip_blanks(input)? == Some(',') {
        let comma = input.position();
        expect(input, |c| c == ',')?;
        if skip_blanks(input)?.map_or(false, is_quote) {
            return Err(Cause::NotTwoRows.at(comma));
        }
    }
    expect(input, |c| c == closer)?;
    map.check_castle(start)
}

fn read_row(input: &mut Input, map: &mut Map, row: Row, quotes: Quotes) -> Result<()> {
    let quote = expect_quote(input, quotes, is_quote)?;
    let start = input.position();
    let width = map.copy_cells(input, row)?;
    // `check_width` has the better message for spaces between cells.
    expect_quote(input, quotes, |c| c == quote || (width == 1 && c == ' '))?;
    map.check_width(width, start)
}

/// Skips blank space, after which the array must not end yet.
#[inline]
fn refuse_closer(input: &mut Input, closer: char) -> Result<()> {
    if skip_blanks(input)? == Some(closer) {
        return Err(Cause::NotTwoRows.at(input.position()));
    }
    Ok(())
}

#[inline]
fn expect_quote(input: &mut Input, quotes: Quotes, wanted: impl Fn(char) -> bool) -> Result<char> {
    if quotes == Quotes::MayBeEscaped {
        input.take(|c| c == '\\')?;
    }
    expect(input, wanted)
}

#[inline]
fn expect(input: &mut Input, wanted: impl Fn(char) -> bool) -> Result<char> {
    input.take(wanted)?.ok_or_else(|| malformed(input))
}

/// The error for whatever comes next.
pub fn malformed(input: &mut Input) -> Error {
    match input.peek() {
        Ok(Some(_)) => unknown(input.buffered(), input.position(), Expected::Array),
        Ok(None) => Cause::ArrayCutShort.at(input.position()),
        Err(error) => error,
    }
}
