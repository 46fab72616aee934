//! `--all`: files that `cat` has joined. At the seam between two, one batch must be complete, and
//! the next must start with a count, perhaps under a title.

use super::batch::Batch;
use super::header::{self, Header};
use super::watch::Watch;
use crate::read::report::{Cause, Result};
use crate::read::text::blanks::skip_seam;
use crate::read::text::{cursor::Text, history::Place};
use crate::read::tokens::count;

/// Starts each new batch that comes before the next case. Returns where the last count or case ends.
pub fn cross_seams(text: &mut Text, batch: &mut Batch, watch: &mut Watch) -> Result<Place> {
    loop {
        let last_end = text.place();
        let next = skip_seam(text)?;
        let start = text.position();
        let count = match (next, batch.finished()) {
            (Some(_), Some(count)) => match header::read(text, watch)? {
                Header::Count(next_count) => next_count,
                Header::Missing { .. } if count::may_be_next(text)? => count::read(text)?,
                Header::Missing { .. } => return Err(Cause::MoreCases { count }.at(start)),
            },
            // A number right after a count is more likely a width.
            (Some('0'..='9'), None) if !batch.has_just_begun() => {
                batch.check_complete(start)?;
                count::read(text)?
            }
            _ => return Ok(last_end),
        };
        batch.start_next(count);
        watch.note_count(text.position());
    }
}
