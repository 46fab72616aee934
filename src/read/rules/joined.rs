//! `--all`: files that `cat` has joined. At the *seam* between two, one batch must be complete,
//! and the next must start with a count, perhaps under a title.

use super::batch::Batch;
use super::error::{Cause, Result};
use super::guess;
use super::input::Input;
use super::text::{may_start_count, read_count, skip_blanks, skip_byte_order_mark, CTRL_Z};

/// Starts each new batch that comes before the next case.
pub fn cross_seams(input: &mut Input, batch: &mut Batch) -> Result<()> {
    loop {
        skip_seam(input)?;
        let start = input.position();
        let count = match (input.peek()?, batch.finished()) {
            (Some(next), Some(count)) => match guess::read_header(input)? {
                Some(next_count) => next_count,
                None if may_start_count(next) => read_count(input)?,
                None => return Err(Cause::MoreCases { count }.at(start)),
            },
            (Some('0'..='9'), None) => {
                batch.check_complete(start)?;
                read_count(input)?
            }
            _ => return Ok(()),
        };
        batch.start_next(count);
    }
}

/// Skips what may end one file and start the next.
pub fn skip_seam(input: &mut Input) -> Result<()> {
    loop {
        skip_blanks(input)?;
        if input.take(|c| c == CTRL_Z)?.is_none() && !skip_byte_order_mark(input)? {
            return Ok(());
        }
    }
}

/// Whether the data after the last case starts as another file would.
pub fn is_at_count(input: &mut Input) -> bool {
    skip_seam(input).is_ok()
        && matches!(input.peek(), Ok(Some('0'..='9')))
        && read_count(input).is_ok()
}
