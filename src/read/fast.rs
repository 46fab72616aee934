//! The fast path. It gives out rows straight from the buffer, for as long as what lies around them
//! is the same as in the case that the slow path has just read.
//!
//! ```text
//!             lead           top  between  bottom  closing
//!   bare      \n             S.C  \n       ..P
//!   an array  \ngrid = ["    S.C  ", "     ..P     "]
//! ```
//!
//! It takes the top row to end at the first byte of `between`, or to be as wide as the last if that
//! byte is there, and the bottom row to be as wide as the top. Those are guesses, which the solver
//! checks with the cells. A wrong one is left for the slow path, so this finds no errors and
//! changes no result.

use super::bytes::source::READ_SIZE;
use super::bytes::window::{Window, REACH};
use super::report::{Position, Result};
use super::text::{cursor::Text, history::Place};
use super::tokens::row::Map;
use crate::solve::cells::Rows;
use crate::solve::simd::{known_below, Cpu, BLOCK};

/// What lies between two rows must be fewer bytes than this.
const LONG: usize = 64;

/// Room for a case whose top row ends in its first block, and for a block after it.
const SHORT_CASE: usize = 5 * BLOCK;

/// How a case is spelled, but for its cells.
#[derive(Default)]
pub struct Spelling {
    between: Vec<u8>,
    /// From one bottom row to the next top row: a closing, and then a lead.
    joint: Vec<u8>,
    closing: usize,
    /// The width of the last case.
    width: usize,
    /// How a case moves the position: the line ends in it, and what follows the last of them.
    lines: u64,
    rows_on_last_line: u64,
    other_columns: u64,
}

impl Spelling {
    /// Takes on the spelling of the `map` that has just been read, from the place `start` on.
    /// Returns `None` if it is too long to repeat.
    pub fn learn(&mut self, start: Place, map: &Map, text: &Text) -> Option<()> {
        let ([top, bottom], after) = (&map.trails, text.trail());
        self.width = map.rows().width;
        let between = bottom.since(top.end.offset + self.width as u64)?;
        let closing = after.since(bottom.end.offset + self.width as u64)?;
        between.clone_into(&mut self.between);
        closing.clone_into(&mut self.joint);
        self.joint.extend_from_slice(top.since(start.offset)?);
        self.closing = closing.len();

        let end = after.end.position;
        let is_on_last_line = |row: Place| u64::from(row.position.line == end.line);
        self.lines = end.line - start.position.line;
        self.rows_on_last_line = is_on_last_line(top.end) + is_on_last_line(bottom.end);
        let columns = end.column - if self.lines == 0 { start.position.column } else { 0 };
        self.other_columns = columns - self.rows_on_last_line * self.width as u64;
        (self.between.len().max(self.joint.len()) < LONG).then_some(())
    }

    /// The bytes of a case that are not cells.
    fn overhead(&self) -> usize {
        self.between.len() + self.joint.len()
    }

    /// Reads the rest of a case that the buffer seems to cut in two. If cases are all as long as
    /// the last, the read ends just after one, which leaves the next read little to move.
    pub fn top_up(&self, window: &mut Window) -> Result<()> {
        let (buffered, length) = (window.buffered().len(), 2 * self.width + self.overhead());
        let needed = length + SHORT_CASE;
        if buffered < needed && needed <= REACH && window.is_cut_off() {
            let cases = (buffered + READ_SIZE) / length + 1;
            window.refill(cases * length + SHORT_CASE - buffered)?;
        }
        Ok(())
    }

    /// Lets `answer` take up to `most` cases from the buffer. Moves past those, and counts them.
    pub fn repeat(&mut self, text: &mut Text, most: u64, answer: impl FnOnce(&mut Repeats)) -> u64 {
        let top = match text.window.buffered().strip_prefix(&self.joint[self.closing..]) {
            Some(top) => top,
            None => return 0,
        };
        let (between, joint) = (Separator::of(&self.between), Separator::of(&self.joint));
        let mut repeats = Repeats { top, width: self.width, cases_left: most, between, joint };
        answer(&mut repeats);

        let (cases, bytes) = (most - repeats.cases_left, top.len() - repeats.top.len());
        if cases > 0 {
            self.width = repeats.width;
            text.skip(bytes, self.position_after(text.position(), cases, bytes as u64));
        }
        cases
    }

    fn position_after(
        &self,
        Position { line, column }: Position,
        cases: u64,
        bytes: u64,
    ) -> Position {
        let cells = bytes - cases * self.overhead() as u64;
        let column = match self.lines {
            0 => column + cases * self.other_columns + cells,
            _ => self.other_columns + self.rows_on_last_line * self.width as u64,
        };
        Position { line: line + cases * self.lines, column }
    }
}

/// What follows a row. One load checks its first eight bytes, and it rarely has more.
#[derive(Clone, Copy)]
struct Separator<'a> {
    length: usize,
    head: u64,
    mask: u64,
    tail: &'a [u8],
}

impl<'a> Separator<'a> {
    fn of(bytes: &'a [u8]) -> Self {
        let (head, tail) = bytes.split_at(bytes.len().min(8));
        let mask = head.iter().fold(0, |mask, _| (mask << 8) | 0xFF);
        let head = head.iter().rfold(0, |word, &byte| (word << 8) | u64::from(byte));
        Separator { length: bytes.len(), head, mask, tail }
    }

    #[inline(always)]
    fn head_is_at(&self, text: &[u8], offset: usize) -> bool {
        let eight = text.get(offset..offset + 8).and_then(|eight| eight.try_into().ok());
        eight.map_or(false, |eight| u64::from_le_bytes(eight) & self.mask == self.head)
    }

    #[inline(always)]
    fn tail_is_at(&self, text: &[u8], offset: usize) -> bool {
        text.get(offset + 8..offset + 8 + self.tail.len())
            .map_or(false, |tail| tail.iter().eq(self.tail))
    }
}

/// The cases that the buffer seems to hold. `accept` each that is answered. The next case's lead
/// must follow each, which shows that its bottom row has ended.
#[derive(Clone, Copy)]
pub struct Repeats<'a> {
    /// The buffer from the next top row on.
    top: &'a [u8],
    width: usize,
    cases_left: u64,
    between: Separator<'a>,
    joint: Separator<'a>,
}

impl<'a> Repeats<'a> {
    /// What may be the next case. Its cells are not checked.
    #[inline(always)]
    pub fn peek(&self, cpu: impl Cpu) -> Option<Rows<'a>> {
        let rows = self.rows(self.top, self.guess_width(cpu)?)?;
        let Rows { top, bottom, width } = rows;
        (self.between.tail_is_at(top, width) && self.joint.tail_is_at(bottom, width))
            .then_some(rows)
    }

    /// As `peek`, for rows of less than a block and separators with no tail. Within a slice of
    /// known size, what is done with them needs no bounds checks.
    #[inline(always)]
    pub fn peek_short(&self, cpu: impl Cpu) -> Option<Rows<'a>> {
        let has_no_tails = self.between.tail.is_empty() && self.joint.tail.is_empty();
        let top = self.top.get(..SHORT_CASE).filter(|_| has_no_tails)?;
        match cpu.equal(cpu.load_bytes(top), self.between.head as u8) {
            0 => None,
            ends => self.rows(top, ends.trailing_zeros() as usize),
        }
    }

    #[inline(always)]
    fn guess_width(&self, cpu: impl Cpu) -> Option<usize> {
        let end = self.between.head as u8;
        if self.width >= BLOCK && self.top.get(self.width) == Some(&end) {
            return Some(self.width);
        }
        let found = self.top.chunks_exact(BLOCK).map(|block| cpu.equal(cpu.load_bytes(block), end));
        let (index, ends) = found.enumerate().find(|&(_, ends)| ends != 0)?;
        Some(index * BLOCK + ends.trailing_zeros() as usize)
    }

    #[inline(always)]
    fn rows(&self, top: &'a [u8], width: usize) -> Option<Rows<'a>> {
        let bottom = top.get(width + known_below(self.between.length, LONG)..)?;
        let fits = self.between.head_is_at(top, width) && self.joint.head_is_at(bottom, width);
        (fits && self.cases_left > 0).then_some(Rows { top, bottom, width })
    }

    /// Moves past the rows that were peeked at.
    #[inline(always)]
    pub fn accept(&mut self, rows: Rows) {
        self.top = &self.top[2 * rows.width + self.between.length + self.joint.length..];
        self.width = rows.width;
        self.cases_left -= 1;
    }
}
