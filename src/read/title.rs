//! A title above the count, such as `Sample Input 1`.
//!
//! A first line that does not look like data is set aside. If a count follows, it was a title.
//! If not, it is read as data after all, and fails where any other line would.

use super::error::{Error, Result};
use super::input::{Input, Source};
use super::text::{at_end, is_space, CTRL_Z};
use super::{array, reader};
use std::io::Cursor;

const MAX_BYTES: usize = 200;

/// Reads up to the first case, then calls `run` with the rest and the count, if there is one.
pub fn read_header<T>(
    mut input: Input,
    run: impl FnOnce(Input, Option<u64>) -> Result<T>,
) -> Result<T> {
    reader::begin(&mut input)?;
    let (start, line) = (input.position, first_line(&mut input)?);
    if looks_like_data(&String::from_utf8_lossy(&line)) {
        let count = reader::count(&mut input)?;
        return run(input, count);
    }

    input.skip_columns(line.len(), 0);
    match count_on_a_later_line(&mut input) {
        Ok(Some(count)) => return run(input, Some(count)),
        Ok(None) | Err(Error::Refused(_)) => {}
        Err(error) => return Err(error),
    }

    let source = Source { bytes: Box::new(Cursor::new(line)), may_block: false };
    let mut replay = Input::new(source, input.output);
    replay.position = start;
    // A count on this line is not obeyed: it could end the run before the fault is reached.
    reader::count(&mut replay)?;
    run(replay, None).map_err(|error| match error {
        Error::Refused(message) => Error::Refused(format!(
            "{message} (a title needs a count below it, and at most {MAX_BYTES} bytes)"
        )),
        other => other,
    })
}

/// A copy of the line ahead, cut to the whole characters that fit in a title.
fn first_line(input: &mut Input) -> Result<Vec<u8>> {
    let mut length = 0;
    while length < input.buffered().len() || input.refill()? {
        let bytes = input.buffered();
        if matches!(bytes[length], b'\n' | b'\r') {
            break;
        }
        if length == MAX_BYTES {
            let starts_character = |&index: &usize| bytes[index] & 0xC0 != 0x80;
            length = (length - 3..=length).rfind(starts_character).unwrap_or(length);
            break;
        }
        length += 1;
    }
    Ok(input.buffered()[..length].to_vec())
}

/// Whether a line is a count, rows, an array, or several of those in that order.
fn looks_like_data(line: &str) -> bool {
    let line = line.trim_end_matches(|c| c == CTRL_Z || is_space(c));
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let counted = after_digits.is_empty() || after_digits.starts_with(is_space);
    let rows = if counted { after_digits } else { line };
    let rest = rows.trim_start_matches(|c| is_space(c) || ".#SPCspc".contains(c));
    rest.is_empty() || array::opens(rest)
}

fn count_on_a_later_line(input: &mut Input) -> Result<Option<u64>> {
    let line = input.position.line;
    if at_end(input)? || input.position.line == line {
        return Ok(None);
    }
    reader::count(input)
}
