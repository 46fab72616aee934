//! The number of cases, and how to tell it from other text that starts with a digit.

use super::cells::Tally;
use super::line::{self, LOOKAHEAD};
use crate::read::report::{Cause, Error, Expected, Result};
use crate::read::text::blanks::{
    end_token, may_start_file, parts_words, skip_blanks, BYTE_ORDER_MARK,
};
use crate::read::text::cursor::{is_line_end, Text};
use crate::solve::cells::MAX_WIDTH;

/// No title has more cells than this right after a number.
const PLAINLY_ROWS: usize = 16;

pub fn read(text: &mut Text) -> Result<u64> {
    let start = text.position();
    let mut count = 0_u64;
    while let Some(digit) = text.take(|c| c.is_ascii_digit())? {
        let digit = u64::from(digit) - u64::from('0');
        // Endless zeros would never overflow.
        let is_endless = text.position().column - start.column > MAX_WIDTH as u64;
        match count.checked_mul(10).and_then(|tens| tens.checked_add(digit)) {
            Some(next) if !is_endless => count = next,
            _ => return Err(Cause::CountOverflows.at(start)),
        }
    }
    end_token(text, Expected::Count)?;
    Ok(count)
}

/// Whether the next word is all digits.
pub fn is_next(text: &mut Text) -> Result<bool> {
    let digits = text.end_of(0, LOOKAHEAD, |c| c.is_ascii_digit())?;
    Ok(digits > 0 && text.has_at(digits, parts_words)?)
}

/// Whether the next word starts as a number does, even one such as `-1` or `1.5`.
pub fn may_be_next(text: &mut Text) -> Result<bool> {
    let sign = text.end_of(0, 1, |c| c == '-' || c == '+')?;
    text.has_at(sign, |c| c.is_ascii_digit())
}

/// Whether a number comes next, alone on its line or with cases after it.
pub fn starts_line(text: &mut Text) -> Result<bool> {
    let files = text.files;
    let digits = text.end_of(0, LOOKAHEAD, |c| c.is_ascii_digit())?;
    let mut seen = Tally::default();
    // Joined files may share a line, so this looks no further than it must.
    let length = text.end_of(digits, LOOKAHEAD, |c| {
        seen = seen.with(c);
        let may_end_file = c == BYTE_ORDER_MARK || (seen.castles > 0 && seen.cells() >= 4);
        let has_seen_enough = seen.cells() > PLAINLY_ROWS && seen.shows_map() && seen.others == 0;
        !(is_line_end(c) || has_seen_enough || (may_end_file && may_start_file(c, files)))
    })?;
    Ok(line::after_number(&text.ahead(length)).map_or(false, |cases| {
        let has_one_slip = |all: Tally| all.is_nearly_cells() && all.shows_map();
        line::is_data(cases) || line::starts_with_map(cases) || has_one_slip(Tally::of(cases))
    }))
}

/// For a line that has no count: what is wrong, if it starts as a count does. Consumes nothing.
pub fn why_it_is_bad(text: &mut Text) -> Result<Option<Error>> {
    if !may_be_next(text)? {
        return Ok(None);
    }
    let bookmark = text.bookmark();
    let error = match read(text).and_then(|_| skip_blanks(text)) {
        Ok(next) => next.map(|_| text.unknown(Expected::Count)),
        Err(error) => Some(error),
    };
    match error {
        Some(error @ Error::Read(_)) => Err(error),
        _ if text.go_back(bookmark) => Ok(error),
        _ => Err(Cause::TooMuchText.at(text.position())),
    }
}
