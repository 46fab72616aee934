//! The plain format: an optional count, then rows, with any blank space between them.

use super::backend::Backend;
use super::cpu::BLOCK;
use super::error::{Error, Position, Result};
use super::input::Input;
use super::map::{Cell, Map};
use super::text::{at_end, end_token};

/// The most cells in a row, and the most digits in a count.
const MAX_WIDTH: usize = 100_000_000;

pub const CELL_HINT: &str = "a cell is one of . # S P C";

/// Reads a valid map and returns its castle.
pub type ReadCase = fn(&dyn Backend, &mut Input, &mut Map) -> Result<Cell>;

/// Skips a byte-order mark and blank space, up to the first token.
pub fn begin(input: &mut Input) -> Result<()> {
    input.take(|c| c == '\u{feff}')?;
    input.position.column = 1;
    if at_end(input)? {
        return Err(Error::Refused("empty input".to_owned()));
    }
    Ok(())
}

/// Reads the count, unless the next token is nothing like a number.
pub fn count(input: &mut Input) -> Result<Option<u64>> {
    if !matches!(input.peek()?, Some('0'..='9' | '-' | '+')) {
        return Ok(None);
    }
    let (start, mut count) = (input.position, 0_u64);
    while let Some(digit) = input.take(|c| c.is_ascii_digit())? {
        let digit = u64::from(digit) - u64::from('0');
        match count.checked_mul(10).and_then(|tens| tens.checked_add(digit)) {
            Some(next) if input.position.column - start.column <= MAX_WIDTH as u64 => count = next,
            _ => return start.refuse("bad count: it does not fit in 64 bits"),
        }
    }
    end_token(input, "bad count: it takes only digits")?;
    Ok(Some(count))
}

/// A `ReadCase` for two bare rows.
pub fn case(backend: &dyn Backend, input: &mut Input, map: &mut Map) -> Result<Cell> {
    let start = input.position;
    for row in 0..2 {
        if at_end(input)? {
            return start.refuse("missing row: the input ends after this top row");
        }
        let row_start = input.position;
        cells(backend, input, map, row)?;
        end_token(input, CELL_HINT)?;
        check_width(map, row, row_start)?;
    }
    castle(map, start)
}

/// Packs the run of cells that comes next into a row. The top row starts a new map.
pub fn cells(backend: &dyn Backend, input: &mut Input, map: &mut Map, row: usize) -> Result<()> {
    let start = input.position;
    (row..2).for_each(|row| map.truncate(row, 0));
    loop {
        let length = backend.pack(map, row, input.padded());
        let width = map.rows[row].width;
        if width > MAX_WIDTH {
            return start.refuse(format_args!("the row is over the limit of {MAX_WIDTH} columns"));
        }
        if length < input.buffered().len() || input.ended {
            input.skip_columns(length, length);
            break;
        }
        // The row may go on. Only its unfinished block is packed again.
        let unfinished = width % BLOCK;
        map.truncate(row, width - unfinished);
        input.skip_columns(length - unfinished, length - unfinished);
        input.refill()?;
    }
    match input.peek()? {
        Some('C' | 'c') => input.position.refuse("more than one castle"),
        _ => Ok(()),
    }
}

pub fn check_width(map: &Map, row: usize, start: Position) -> Result<()> {
    let (top, width) = (map.rows[0].width, map.rows[row].width);
    match width {
        0 => start.refuse("missing row: it has no cells"),
        1 => {
            start.refuse("a row of one cell; the minimum is two (remove any spaces between cells)")
        }
        _ if width == top => Ok(()),
        _ => start.refuse(format_args!("rows of different widths: {top} and {width}")),
    }
}

pub fn castle(map: &Map, start: Position) -> Result<Cell> {
    map.castle.map_or_else(|| start.refuse("no castle"), Ok)
}
