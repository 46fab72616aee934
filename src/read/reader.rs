//! The cases of one input, and the careful lane, which takes any spelling and knows positions.
//!
//! A case here may span many reads, so its rows are copied out of the buffer as they are checked.

use super::error::{Error, Position, Result};
use super::fast::{Layout, WINDOW};
use super::input::{Input, Source, Wait};
use super::text::{at_end, end_token, is_cell, skip_blanks, MAX_WIDTH};
use crate::solve::cells::{ordinary_prefix, Rows};
use crate::solve::simd::backend::Backend;

pub const CELL_HINT: &str = "a cell is one of . # S P C";
pub const ONE_CELL: &str =
    "a row of one cell; the minimum is two (remove any spaces between cells)";

pub struct Reader<'a> {
    pub input: Input<'a>,
    pub count: Option<u64>,
    /// Reads a valid map into `rows`, or returns false at the end of the input.
    pub read_case: fn(&mut Reader) -> Result<bool>,
    /// Any two rows are a case, so the quick lane may take them.
    pub plain: bool,
    /// The cases read so far, and the width of a recent one.
    pub done: u64,
    pub last_width: usize,
    /// The careful lane's copy of its last map. Reused, so they grow only to the widest.
    pub rows: [Vec<u8>; 2],
    backend: Backend,
    has_castle: bool,
}

impl<'a> Reader<'a> {
    pub fn new(backend: Backend, source: &'a mut dyn Source) -> Self {
        let (input, rows, read_case) = (Input::new(source), Default::default(), bare_case);
        let (count, plain, has_castle) = (None, true, false);
        Reader { input, count, read_case, plain, done: 0, last_width: 0, rows, backend, has_castle }
    }

    /// Moves to the next case, and returns the most cases that the quick lane may give.
    pub fn open_lane(&mut self) -> Result<u64> {
        let due = self.count.unwrap_or(u64::MAX) - self.done;
        let is_open = due > 0 && self.plain && skip_blanks(&mut self.input)?.map_or(false, is_cell);
        Ok(if is_open { due } else { 0 })
    }

    /// Reads the rest of a case that the buffer seems to cut in two, so that it need not be copied.
    pub fn top_up(&mut self) -> Result<bool> {
        Ok(self.count != Some(self.done) && self.input.top_up(2 * self.last_width + WINDOW)?)
    }

    /// Moves past cases that the quick lane gave, which end before the last `unread` bytes.
    pub fn pass(&mut self, layout: &Layout, cases: u64, unread: usize) {
        let length = self.input.buffered().len() - unread;
        self.input.skip(length, layout.position_after(self.input.position, cases, length));
        self.done += cases;
        self.last_width = layout.width;
    }

    /// The next map, by the careful lane.
    pub fn next_map(&mut self) -> Result<Option<Rows<'_>>> {
        let (done, count) = (self.done, self.count);
        if count != Some(done) && (self.read_case)(self).map_err(|error| error.in_case(done + 1))? {
            let [top, bottom] = &self.rows;
            (self.done, self.last_width) = (done + 1, top.len());
            return Ok(Some(Rows { bytes: [top, bottom], width: top.len() }));
        }
        count.filter(|&count| done < count).map_or(Ok(None), |count| {
            let cause = format!("fewer cases than the count: expected {count}, found {done}");
            Err(self.input.position.error(cause).in_case(done + 1))
        })
    }

    /// The warning for data after the last case. Some runners leave stdin open, so this cannot
    /// wait for the end.
    pub fn surplus(&mut self) -> Option<String> {
        self.input.wait = Wait::Briefly;
        let found = matches!(at_end(&mut self.input), Ok(false) | Err(Error::Refused(_)));
        let (line, done) = (self.input.position.line, self.done);
        found.then(|| format!("line {line}: more data follows; the count {done} is too small"))
    }

    /// Copies the run of cells that comes next, and returns its width. Row 0 starts a new map.
    pub fn cells(&mut self, row: usize) -> Result<usize> {
        let (input, cells) = (&mut self.input, &mut self.rows[row]);
        let start = input.position;
        self.has_castle &= row > 0;
        cells.clear();
        while let Some(next) = input.peek()?.filter(|&next| is_cell(next)) {
            let length = match next {
                'C' | 'c' if self.has_castle => {
                    return Err(input.position.error("more than one castle"));
                }
                'C' | 'c' => 1,
                _ => ordinary_prefix(self.backend, input.buffered()),
            };
            self.has_castle |= matches!(next, 'C' | 'c');
            let width = cells.len() + length;
            if width > MAX_WIDTH {
                return Err(
                    start.error(format!("the row is over the limit of {MAX_WIDTH} columns"))
                );
            }
            // Doubling could ask for twice the memory that the row needs.
            if width > cells.capacity() && cells.try_reserve_exact(length + width / 8).is_err() {
                return Err(start.error(format!("not enough memory for {width} columns")));
            }
            cells.extend_from_slice(&input.buffered()[..length]);
            input.skip(length, Position { column: start.column + width as u64, ..start });
        }
        Ok(cells.len())
    }

    pub fn check_width(&self, width: usize, start: Position) -> Result<()> {
        match (width, self.rows[0].len()) {
            (0, _) => Err(start.error("missing row: it has no cells")),
            (1, _) => Err(start.error(ONE_CELL)),
            (_, top) if width == top => Ok(()),
            (_, top) => Err(start.error(format!("rows of different widths: {top} and {width}"))),
        }
    }

    pub fn check_castle(&self, start: Position) -> Result<bool> {
        self.has_castle.then_some(true).ok_or_else(|| start.error("no castle"))
    }
}

/// A `read_case` for two bare rows, with any blank space around them.
pub fn bare_case(reader: &mut Reader) -> Result<bool> {
    if at_end(&mut reader.input)? {
        return Ok(false);
    }
    let start = reader.input.position;
    for row in 0..2 {
        if at_end(&mut reader.input)? {
            return Err(start.error("missing row: the input ends after this top row"));
        }
        let (row_start, width) = (reader.input.position, reader.cells(row)?);
        end_token(&mut reader.input, CELL_HINT)?;
        reader.check_width(width, row_start)?;
    }
    reader.check_castle(start)
}
