//! Rows, and the map that two of them make. A case may span many reads, so its rows are copied out
//! of the buffer as they are checked.

use super::cells::LeadingCells;
use crate::read::report::{Cause, Error, Expected, Position, Result};
use crate::read::text::blanks::{at_end, end_token};
use crate::read::text::{cursor::Text, history::Trail};
use crate::solve::cells::{Rows, MAX_WIDTH};
use crate::solve::simd::Backend;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    Top,
    Bottom,
}

/// Reused from case to case, so it grows only to the widest.
pub struct Map {
    backend: Backend,
    rows: [Vec<u8>; 2],
    castles: usize,
    /// What led up to each row, for the fast path to repeat.
    pub(in crate::read) trails: [Trail; 2],
}

impl Map {
    pub(in crate::read) fn new(backend: Backend, text: &Text) -> Map {
        Map { backend, rows: [Vec::new(), Vec::new()], castles: 0, trails: [text.trail(); 2] }
    }

    pub fn rows(&self) -> Rows<'_> {
        let [top, bottom] = &self.rows;
        Rows { top, bottom, width: top.len() }
    }

    pub fn rows_mut(&mut self) -> &mut [Vec<u8>; 2] {
        &mut self.rows
    }

    /// Reads two *bare* rows: with no quotes, and any blank space between them.
    pub(in crate::read) fn read_bare(&mut self, text: &mut Text) -> Result<()> {
        let start = text.position();
        self.read_bare_row(text, Row::Top)?;
        if at_end(text)? {
            return Err(Cause::NoBottomRow.at(start));
        }
        self.read_bare_row(text, Row::Bottom)?;
        self.check_castle(start)
    }

    fn read_bare_row(&mut self, text: &mut Text, row: Row) -> Result<()> {
        let start = text.position();
        let width = self.copy_cells(text, row)?;
        end_token(text, Expected::Cell)?;
        self.check_width(width, start)
    }

    /// Copies the cells that come next, and returns how many. The top row starts a new map.
    pub(super) fn copy_cells(&mut self, text: &mut Text, row: Row) -> Result<usize> {
        if row == Row::Top {
            self.castles = 0;
        }
        let start = text.position();
        self.trails[row as usize] = text.trail();
        let cells = &mut self.rows[row as usize];
        cells.clear();
        while text.peek()?.is_some() {
            let LeadingCells { length, castles } =
                LeadingCells::of(self.backend, text.window.buffered());
            if self.castles + castles > 1 {
                return Err(second_castle(text, self.castles));
            }
            self.castles += castles;
            let width = cells.len() + length;
            if width > MAX_WIDTH {
                return Err(Cause::TooWide.at(start));
            }
            // Doubling could ask for twice the memory that the row needs.
            if width > cells.capacity() && cells.try_reserve_exact(length + width / 8).is_err() {
                return Err(Cause::OutOfMemory { width }.at(start));
            }
            cells.extend_from_slice(&text.window.buffered()[..length]);
            text.skip(length, Position { column: start.column + width as u64, ..start });
            if !text.window.buffered().is_empty() {
                break;
            }
        }
        Ok(cells.len())
    }

    pub(super) fn check_width(&self, width: usize, start: Position) -> Result<()> {
        let top = self.rows[0].len();
        match width {
            0 => Err(Cause::EmptyRow.at(start)),
            1 => Err(Cause::OneCell.at(start)),
            _ if width == top => Ok(()),
            _ => Err(Cause::Widths { top, bottom: width }.at(start)),
        }
    }

    pub(super) fn check_castle(&self, start: Position) -> Result<()> {
        match self.castles {
            0 => Err(Cause::NoCastle.at(start)),
            _ => Ok(()),
        }
    }
}

/// The error for a second castle among the cells ahead, after the `earlier` ones.
fn second_castle(text: &Text, earlier: usize) -> Error {
    let Position { line, column } = text.position();
    let mut castles = (column..).zip(text.window.buffered()).filter(|(_, c)| b"Cc".contains(c));
    Cause::SecondCastle.at(castles.nth(1 - earlier).map(|(column, _)| Position { line, column }))
}
