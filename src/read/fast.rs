//! The quick lane: it lends rows straight from the buffer, for as long as the blank space after
//! them is the same as in the first case.
//!
//! It takes the bottom row to be as wide as the top row, and a long top row to be as wide as the
//! last, if blank space is there. Those are guesses, which the solver checks as it validates. A
//! wrong one is left for the careful lane, so this lane finds no errors and changes no result.

use super::error::Position;
use crate::solve::cells::Rows;
use crate::solve::simd::{eight, Cpu, BLOCK};

/// Room for a case whose top row ends in its first block, and for a block after it.
pub const WINDOW: usize = 4 * BLOCK;

/// The ASCII blank space after a row: up to seven bytes, which one load can check.
struct Separator {
    length: usize,
    bytes: u64,
    mask: u64,
    lines: u64,
    /// The bytes after its last line end.
    indent: u64,
}

impl Separator {
    fn at_start(bytes: &[u8]) -> Option<Separator> {
        let (mut length, mut lines, mut indent) = (0, 0, 0);
        while length < 7 {
            match bytes.get(length)? {
                b'\n' if bytes[..length].ends_with(b"\r") => {}
                b'\n' | b'\r' => (lines, indent) = (lines + 1, 0),
                b'\t'..=b'\r' | b' ' => indent += 1,
                _ => break,
            }
            length += 1;
        }
        let mask = (1 << (8 * length)) - 1;
        let bytes = eight(bytes.get(..8)?) & mask;
        (length > 0).then_some(Separator { length, bytes, mask, lines, indent })
    }

    #[inline(always)]
    fn check(&self, bytes: &[u8]) -> Option<()> {
        (eight(bytes.get(..8)?) & self.mask == self.bytes).then_some(())
    }
}

/// How the first case is laid out.
pub struct Layout {
    pub width: usize,
    between: Separator,
    after: Separator,
    /// Both separators' bytes.
    blanks: usize,
}

impl Layout {
    #[inline(always)]
    pub fn of_first_case(cpu: impl Cpu, bytes: &[u8], last_width: usize) -> Option<Layout> {
        let width = row_width(cpu, bytes, last_width)?;
        let between = Separator::at_start(&bytes[width..])?;
        let after = Separator::at_start(bytes.get(2 * width + between.length..)?)?;
        let blanks = between.length + after.length;
        // Otherwise the next case's column would depend on this one's width.
        (after.lines > 0 || between.lines == 0).then_some(Layout { width, between, after, blanks })
    }

    /// Offers the case at the start of `rest`, and moves past it if it is taken.
    #[inline(always)]
    pub fn offer<T>(
        &self,
        cpu: impl Cpu,
        rest: &mut &[u8],
        take: impl FnOnce(Rows) -> Option<T>,
    ) -> Option<T> {
        // The same work, compiled twice: in a window of known size it needs no bounds checks.
        let window = rest.get(..WINDOW)?;
        let (width, taken) = match cpu.invisible(cpu.bytes(window, BLOCK, 0)) {
            0 => self.case(rest, row_width(cpu, rest, self.width)?, take)?,
            ends => self.case(window, ends.trailing_zeros() as usize, take)?,
        };
        *rest = &rest[2 * width + self.blanks..];
        Some(taken)
    }

    #[inline(always)]
    fn case<T>(
        &self,
        top: &[u8],
        width: usize,
        take: impl FnOnce(Rows) -> Option<T>,
    ) -> Option<(usize, T)> {
        // The remainder only tells the compiler a bound.
        let bottom = top.get(width + self.between.length % 8..)?;
        self.between.check(top.get(width..)?)?;
        self.after.check(bottom.get(width..)?)?;
        Some((width, take(Rows { bytes: [top, bottom], width })?))
    }

    pub fn position_after(&self, start: Position, cases: u64, length: usize) -> Position {
        match start.line + cases * (self.between.lines + self.after.lines) {
            line if line > start.line => Position { line, column: 1 + self.after.indent },
            line => Position { line, column: start.column + length as u64 },
        }
    }
}

#[inline(always)]
fn row_width(cpu: impl Cpu, bytes: &[u8], last_width: usize) -> Option<usize> {
    if last_width >= BLOCK && bytes.get(last_width).map_or(false, |&byte| byte <= b' ') {
        return Some(last_width);
    }
    for (index, block) in bytes.chunks_exact(BLOCK).enumerate() {
        let ends = cpu.invisible(cpu.bytes(block, BLOCK, 0));
        if ends != 0 {
            return Some(index * BLOCK + ends.trailing_zeros() as usize);
        }
    }
    None
}
