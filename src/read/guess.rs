//! What kind of input this is, judged by its start.
//!
//! A count, perhaps under one title line, or bare rows make the input strict. Anything else is
//! pasted text, provided that its first case is an array. If bare rows come first, then what was
//! skipped to reach them was a mistake, and is the error.

use super::array;
use super::bracket;
use super::error::{Error, Position, Result};
use super::input::Input;
use super::pasted::{self, Found, Text};
use super::reader::{bare_case, Reader, CELL_HINT, ONE_CELL};
use super::text::{begin, count, unknown, COUNT_HINT};

const MAX_TITLE: usize = 200;
const TITLE_HINT: &str = "a title is one line of at most 200 bytes, with a count below it";

/// Reads the count if there is one, and tells the reader how the cases are spelled.
pub fn read(reader: &mut Reader) -> Result<()> {
    reader.read_case = array::strict_case;
    let input = &mut reader.input;
    begin(input)?;
    if bracket::like_count(&bracket::line(input)?) || bracket::like_rows(input, true)? {
        reader.count = count(input)?;
        return Ok(());
    }

    let is_mistyped = bracket::like_mistyped_rows(&bracket::line(input)?);
    let (mut fault, mut text) = (fault_in_line(input)?, Text::default());
    let found = text.next(input).map_err(|error| error.in_case(1))?;
    if let Found::Text = found {
        let (may_be_title, below) = (text.length <= MAX_TITLE, bracket::line(input)?);
        if may_be_title && bracket::like_count(&below) {
            reader.count = count(input)?;
            return Ok(());
        } else if is_mistyped {
            return Err(fault.0);
        } else if may_be_title && is_numeric(&below) {
            fault = fault_in_line(input)?;
        }
    }
    first_array(reader, text, found, fault)
}

fn first_array(reader: &mut Reader, mut text: Text, mut found: Found, fault: Fault) -> Result<()> {
    loop {
        let in_case_1 = |error: Error| error.in_case(1);
        match found {
            Found::Text => found = text.next(&mut reader.input).map_err(in_case_1)?,
            Found::Array(opener, start) => {
                array::inside(reader, opener, start).map_err(in_case_1)?;
                // The first call finds its case already read.
                reader.plain = false;
                reader.read_case = |reader| {
                    reader.read_case = pasted::next_case;
                    Ok(true)
                };
                return Ok(());
            }
            // Below mere words, rows that make no map are the likelier mistake.
            Found::Rows if fault.1 == TITLE_HINT => {
                return bare_case(reader).map_err(in_case_1).and(Err(fault.0));
            }
            Found::Rows => return Err(fault.0),
            Found::End => return Err(Error::Refused(format!("no map found; {}", array::HINT))),
        }
    }
}

/// An error, and the hint in it.
type Fault = (Error, &'static str);

fn is_numeric(line: &str) -> bool {
    line.strip_prefix(['-', '+']).unwrap_or(line).starts_with(|c: char| c.is_ascii_digit())
}

/// What keeps the line ahead from being a count or rows.
fn fault_in_line(input: &mut Input) -> Result<Fault> {
    let (start, line) = (input.position, bracket::line(input)?);
    let rows = bracket::after_count(&line).unwrap_or(&line);
    let (cells, others) = bracket::tally(rows);
    let (rest, hint) = match bracket::after_cells(rows) {
        _ if is_numeric(rows) => {
            (rows.trim_start_matches(|c: char| c.is_ascii_digit()), COUNT_HINT)
        }
        "" => return Ok((start.error(ONE_CELL).in_case(1), ONE_CELL)),
        rest if cells >= others.max(1) => (rest, CELL_HINT),
        rest => (rest, if is_numeric(&line) { COUNT_HINT } else { TITLE_HINT }),
    };
    let offset = line.len() - rest.len();
    let column = line[..offset].chars().count() as u64 + start.column;
    let error = unknown(&input.buffered()[offset..], Position { column, ..start }, hint);
    Ok((if hint == COUNT_HINT { error } else { error.in_case(1) }, hint))
}
