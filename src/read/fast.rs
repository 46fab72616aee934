//! The fast path. It gives out bare rows straight from the input's buffer, the *window*, for as
//! long as each is followed by the same few blanks as in the case that the slow path has just read.
//!
//! It guesses where the rows end. A wide top row is taken to be as wide as the last one, if the
//! usual blanks are there. Otherwise it ends at the first byte that is not visible. The bottom row
//! is taken to be as wide as the top. The solver checks every cell, and so turns down a wrong
//! guess. That case is left for the slow path, so the fast path finds no errors and changes no
//! result.

use super::chars::is_blank;
use super::position::Position;
use super::window::{Window, READ_SIZE};
use crate::solve::cells::Rows;
use crate::solve::simd::{known_below, Cpu, BLOCK};

/// Enough bytes for a case whose rows are under a block wide, with its blanks and a block to spare.
const SHORT_CASE: usize = 4 * BLOCK;

/// One to eight bytes of ASCII blank space, which one load can check.
#[derive(Clone, Copy)]
struct Blanks {
    word: u64,
    mask: u64,
    length: u8,
}

impl Blanks {
    /// The blank space at the start of `bytes`, if there is some and not too much.
    fn at(bytes: &[u8]) -> Option<Blanks> {
        let is_ascii_blank = |byte: &&u8| byte.is_ascii() && is_blank(char::from(**byte));
        let length = bytes.iter().take(9).take_while(is_ascii_blank).count();
        let word = bytes[..length].iter().rfold(0, |word, &byte| (word << 8) | u64::from(byte));
        let blanks = || Blanks { word, mask: !0 >> (64 - 8 * length), length: length as u8 };
        (1..=8).contains(&length).then(blanks)
    }

    #[inline(always)]
    fn len(self) -> usize {
        known_below(self.length.into(), 16)
    }

    #[inline(always)]
    fn are_at(self, text: &[u8], offset: usize) -> bool {
        let eight = text.get(offset..offset + 8).and_then(|eight| eight.try_into().ok());
        eight.map_or(false, |eight| u64::from_le_bytes(eight) & self.mask == self.word)
    }
}

/// The blanks after each row of a case, and the case's width.
#[derive(Clone, Copy)]
pub struct Spacing {
    between: Blanks,
    after: Blanks,
    width: usize,
}

impl Spacing {
    pub fn of(after_top: &[u8], after_case: &[u8], width: usize) -> Option<Spacing> {
        Some(Spacing { between: Blanks::at(after_top)?, after: Blanks::at(after_case)?, width })
    }

    #[inline(always)]
    fn case_length(self) -> usize {
        2 * self.width + self.between.len() + self.after.len()
    }

    /// Reads more if the window seems to hold only a part of the next case. It asks for about a
    /// whole number of cases as long as the last, so that few bytes are left over to move next
    /// time.
    pub fn top_up(self, window: &mut Window) {
        let (held, length) = (window.unparsed().len(), self.case_length());
        if held < length + SHORT_CASE && window.is_cut_off() {
            window.read((READ_SIZE / length + 1) * length + SHORT_CASE - held);
        }
    }

    /// Lets `answer` take up to `most` cases from the window, which stands at the end of a case.
    /// Moves past those, and counts them.
    pub fn repeat(
        &mut self,
        window: &mut Window,
        most: u64,
        answer: impl FnOnce(&mut Repeats),
    ) -> u64 {
        if !self.after.are_at(window.unparsed(), 0) {
            return 0;
        }
        let top = &window.unparsed()[self.after.len()..];
        let mut repeats = Repeats { top, spacing: *self, cases_left: most };
        answer(&mut repeats);
        let (cases, bytes) = (most - repeats.cases_left, top.len() - repeats.top.len());
        if cases > 0 {
            *self = repeats.spacing;
            let end = self.position_after(window.position(), cases, bytes);
            window.consume_up_to(bytes, end);
        }
        cases
    }

    /// The position after these cases, found without reading them again. All have the same blanks,
    /// so each adds as many lines as the last. If that is none, each of their bytes adds a column.
    fn position_after(self, start: Position, cases: u64, bytes: usize) -> Position {
        let mut end = start.after_columns(bytes - self.case_length());
        for blanks in [self.after, self.between] {
            end = end.after(&blanks.word.to_le_bytes()[..blanks.len()]).after_columns(self.width);
        }
        end.line = start.line + cases * (end.line - start.line);
        end
    }
}

/// The cases that the window seems to hold. `accept` each that is answered.
#[derive(Clone, Copy)]
pub struct Repeats<'a> {
    /// The window from the next top row on.
    top: &'a [u8],
    spacing: Spacing,
    cases_left: u64,
}

impl<'a> Repeats<'a> {
    /// What may be the next case. Its cells are not checked.
    #[inline(always)]
    pub fn peek(&self, cpu: impl Cpu) -> Option<Rows<'a>> {
        let Spacing { between, width, .. } = self.spacing;
        let is_as_wide = width >= BLOCK && between.are_at(self.top, width);
        self.rows(self.top, if is_as_wide { width } else { cpu.visible_length(self.top) })
    }

    /// As `peek`, for rows of less than a block. It cuts them from a slice of a fixed size, so that
    /// the compiler can drop the bounds checks.
    #[inline(always)]
    pub fn peek_short(&self, cpu: impl Cpu) -> Option<Rows<'a>> {
        let top = self.top.get(..SHORT_CASE)?;
        match cpu.invisible(cpu.load_bytes(top)) {
            0 => None,
            ends => self.rows(top, ends.trailing_zeros() as usize),
        }
    }

    #[inline(always)]
    fn rows(&self, top: &'a [u8], width: usize) -> Option<Rows<'a>> {
        let Spacing { between, after, .. } = self.spacing;
        let bottom = top.get(width + between.len()..)?;
        let fits = between.are_at(top, width) && after.are_at(bottom, width);
        (fits && self.cases_left > 0).then_some(Rows { top, bottom, width })
    }

    /// Moves past the rows that were peeked at.
    #[inline(always)]
    pub fn accept(&mut self, rows: Rows) {
        self.spacing.width = rows.width;
        self.top = &self.top[self.spacing.case_length()..];
        self.cases_left -= 1;
    }
}
