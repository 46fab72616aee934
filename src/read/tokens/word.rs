//! The words of text that is being skipped.

use super::cells::{is_cell, Tally};
use super::contents::is_any_quote;
use crate::read::bytes::window::REACH;
use crate::read::report::Result;
use crate::read::text::cursor::Text;

/// Some cells in a row, and how they stand in the text.
pub struct Word {
    pub tally: Tally,
    /// No letter, digit or `_` touches it.
    pub is_whole: bool,
    pub is_quoted: bool,
    pub is_c_sharp: bool,
}

/// Skips the cells that come next, after the character `before`.
pub fn skip_cells(text: &mut Text, before: char) -> Result<Word> {
    let starts_c_sharp = text.has_word_at(0, "C#")?;
    let mut tally = Tally::default();
    while let Some(cell) = text.take(|c| is_cell(c) && tally.cells() <= REACH)? {
        tally = tally.with(cell);
    }
    let after = text.peek()?.unwrap_or(' ');
    // The closing quote may be escaped.
    let is_quoted =
        is_any_quote(before) && text.has_at(usize::from(after == '\\'), is_any_quote)?;
    let is_whole = [before, after].iter().all(|&c| !c.is_ascii_alphanumeric() && c != '_');
    Ok(Word { tally, is_whole, is_quoted, is_c_sharp: starts_c_sharp && tally.cells() == 2 })
}

/// Skips one character. A written-out line end or tab goes with its backslash, as it parts words.
#[inline]
pub fn skip_other(text: &mut Text) -> Result<()> {
    if text.take(|_| true)? == Some('\\') {
        text.take(|c| matches!(c, 'n' | 'r' | 't'))?;
    }
    Ok(())
}
