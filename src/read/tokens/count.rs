//! The number of cases.

use crate::read::bytes::window::REACH;
use crate::read::report::{Cause, Expected, Result};
use crate::read::text::blanks::{end_token, parts_words};
use crate::read::text::cursor::Text;
use crate::solve::cells::MAX_WIDTH;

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
    let digits = text.end_of(0, REACH, |c| c.is_ascii_digit())?;
    Ok(digits > 0 && text.has_at(digits, parts_words)?)
}

/// Whether the next word starts as a number does, even one such as `-1` or `1.5`.
pub fn may_be_next(text: &mut Text) -> Result<bool> {
    let sign = text.end_of(0, 1, |c| c == '-' || c == '+')?;
    text.has_at(sign, |c| c.is_ascii_digit())
}
