//! The fast path: it lends rows straight from the buffer, for as long as what lies around them is
//! the same as in the first case.
//!
//! ```text
//!             opening     top  between  bottom  after
//!   bare                  S.C  \n       ..P     \n
//!   an array  grid = ["   S.C  ", "     ..P     "]\n
//! ```
//!
//! It takes the top row to end at the first byte of `between`, or to be as wide as the last if that
//! byte is there, and the bottom row to be as wide as the top. Those are guesses, which the solver
//! checks with the cells. A wrong one is left for the slow path, so this finds no errors and
//! changes no result.

use super::error::{Position, Result};
use super::input::{Input, REACH, READ_SIZE};
use super::leading::LeadingCells;
use crate::solve::cells::Rows;
use crate::solve::simd::{known_below, Backend, Cpu, BLOCK};

/// Room for a case whose top row ends in its first block, and for a block after it.
const WINDOW: usize = 4 * BLOCK;

/// What follows a row: up to seven bytes, which one load can check.
#[derive(Clone, Copy)]
struct Separator {
    length: usize,
    bytes: u64,
    mask: u64,
    lines: u64,
    /// The bytes after its last line end.
    indent: u64,
}

impl Separator {
    /// The first `signs` bytes of `text`, and the ASCII blank space after them.
    fn at_start(text: &[u8], signs: usize) -> Option<Separator> {
        let text = text.get(..8)?;
        let mut found = Separator { length: 0, bytes: 0, mask: 0, lines: 0, indent: 0 };
        while found.length < 7 {
            match text[found.length] {
                b'\n' if text[..found.length].ends_with(b"\r") => {}
                b'\n' | b'\r' => found = Separator { lines: found.lines + 1, indent: 0, ..found },
                b'\t'..=b'\r' | b' ' => found.indent += 1,
                _ if found.length < signs => found.indent += 1,
                _ => break,
            }
            found.length += 1;
        }
        found.mask = (1 << (8 * found.length)) - 1;
        found.bytes = first_eight(text) & found.mask;
        (found.length > 0).then_some(found)
    }

    #[inline(always)]
    fn is_at(&self, text: &[u8], offset: usize) -> bool {
        text.get(offset..offset + 8).map(|eight| first_eight(eight) & self.mask) == Some(self.bytes)
    }
}

/// How the first case is laid out.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(super) width: usize,
    /// In bytes.
    opening: usize,
    between: Separator,
    after: Separator,
}

impl Layout {
    pub(super) fn of_bare_rows(backend: Backend, text: &[u8], last_width: usize) -> Option<Layout> {
        let is_as_wide = last_width >= BLOCK && text.get(last_width).map_or(false, |&b| b <= b' ');
        let width = if is_as_wide { last_width } else { LeadingCells::of(backend, text).length };
        Layout::new(text, width, [0; 3])
    }

    /// `signs` is how many bytes the grammar has checked before, between and after the rows.
    pub(super) fn new(text: &[u8], width: usize, signs: [usize; 3]) -> Option<Layout> {
        let [opening, between, after] = signs;
        let between = Separator::at_start(&text[opening + width..], between)?;
        let after = Separator::at_start(text.get(opening + 2 * width + between.length..)?, after)?;
        // Otherwise the next case's column would not follow from the bytes or the lines before it.
        let has_column = after.lines > 0 || (between.lines == 0 && opening == 0);
        has_column.then_some(Layout { width, opening, between, after })
    }

    /// The bytes of a case that are not cells.
    pub(super) fn overhead(&self) -> usize {
        self.opening + self.between.length + self.after.length
    }
}

/// Reads the rest of a case that the buffer seems to cut in two, so that it can be lent. If cases
/// are all of this length, the read ends just after one, which leaves the next read little to move.
pub(super) fn top_up(input: &mut Input, case_length: usize) -> Result<()> {
    let buffered = input.buffered().len();
    let needed = case_length + WINDOW;
    if buffered < needed && needed <= REACH && input.is_cut_off() {
        let cases = (buffered + READ_SIZE) / case_length + 1;
        input.refill(cases * case_length + WINDOW - buffered)?;
    }
    Ok(())
}

/// The cases that the buffer seems to hold. `accept` each that is answered, and then hand the
/// reader the `receipt`.
#[derive(Clone, Copy)]
pub struct Loan<'a> {
    opening: &'a [u8],
    rest: &'a [u8],
    cases_left: u64,
    layout: Layout,
}

/// What is left of a `Loan`.
pub struct Receipt {
    bytes_left: usize,
    pub(super) cases_left: u64,
    pub(super) layout: Layout,
}

impl<'a> Loan<'a> {
    pub(super) fn new(text: &'a [u8], layout: Layout, cases: u64) -> Self {
        Loan { opening: &text[..layout.opening], rest: text, cases_left: cases, layout }
    }

    /// What may be the next case. Its cells are not checked.
    #[inline(always)]
    pub fn next_case(&self, cpu: impl Cpu) -> Option<Rows<'a>> {
        if !self.opening.iter().eq(self.rest.get(..self.opening.len())?) {
            return None;
        }
        let top = &self.rest[self.opening.len()..];
        let end = self.layout.between.bytes as u8;
        if self.layout.width >= BLOCK && top.get(self.layout.width) == Some(&end) {
            return self.rows(top, self.layout.width);
        }
        for (index, block) in top.chunks_exact(BLOCK).enumerate() {
            let ends = cpu.equal(cpu.load_bytes(block), end);
            if ends != 0 {
                return self.rows(top, index * BLOCK + ends.trailing_zeros() as usize);
            }
        }
        None
    }

    /// As `next_case`, for bare rows of less than a block. Within a window of known size, what is
    /// done with them needs no bounds checks.
    #[inline(always)]
    pub fn next_short_case(&self, cpu: impl Cpu) -> Option<Rows<'a>> {
        let window = self.rest.get(..WINDOW).filter(|_| self.opening.is_empty())?;
        match cpu.equal(cpu.load_bytes(window), self.layout.between.bytes as u8) {
            0 => None,
            ends => self.rows(window, ends.trailing_zeros() as usize),
        }
    }

    #[inline(always)]
    fn rows(&self, top: &'a [u8], width: usize) -> Option<Rows<'a>> {
        let Layout { between, after, .. } = &self.layout;
        let bottom = top.get(width + known_below(between.length, 8)..)?;
        let fits = between.is_at(top, width) && after.is_at(bottom, width);
        (fits && self.cases_left > 0).then_some(Rows { top, bottom, width })
    }

    /// Moves past the rows that `next_case` gave.
    #[inline(always)]
    pub fn accept(&mut self, rows: Rows) {
        self.rest = &self.rest[2 * rows.width + self.layout.overhead()..];
        self.cases_left -= 1;
    }

    pub fn receipt(self) -> Receipt {
        Receipt { bytes_left: self.rest.len(), cases_left: self.cases_left, layout: self.layout }
    }
}

impl Receipt {
    /// Moves the input past the one or more `cases` that were accepted.
    pub(super) fn consume(&self, input: &mut Input, cases: u64) {
        let Layout { between, after, .. } = self.layout;
        let Position { line, column } = input.position();
        let bytes = input.buffered().len() - self.bytes_left;
        let position = match between.lines + after.lines {
            0 => Position { line, column: column + bytes as u64 },
            lines => Position { line: line + cases * lines, column: 1 + after.indent },
        };
        input.skip(bytes, position);
    }
}

/// The first eight bytes, the first lowest.
#[inline(always)]
fn first_eight(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes[..8].try_into().expect("there are eight"))
}
