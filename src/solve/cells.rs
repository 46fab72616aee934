//! Rows of bytes, and what a block of them holds.
//!
//! Once a byte is known to be a cell, three of its bits say which one, in upper or lower case. They
//! are `MARK`, `ENTRY` and `ODD`. A *block* is 32 bytes of a row.

use super::simd::{ByteSet, Cpu, BLOCK};
use super::word::{ENTRY, MARK, ODD};

pub const OPEN: u8 = letter(b'.', 0);
pub const WALL: u8 = letter(b'#', ODD);
pub const SPAWN: u8 = letter(b'S', MARK | ENTRY | ODD);
pub const PORTAL: u8 = letter(b'P', MARK | ENTRY);
pub const CASTLE: u8 = letter(b'C', MARK | ODD);
pub const LETTERS: [u8; 5] = [OPEN, WALL, SPAWN, PORTAL, CASTLE];

/// Stops the build if the solver would misread this letter.
const fn letter(byte: u8, bits: u8) -> u8 {
    let fits = byte & (MARK | ENTRY | ODD) == bits && b' ' < byte && byte < b'a';
    assert!(fits, "this letter lacks the bits that the solver relies on; plain.rs takes any");
    byte
}

/// Added to a mark, this makes it lower case.
const LOWER: u8 = b'a' - b'A';

pub const CELLS: ByteSet = ByteSet::with_shift(
    3,
    &[OPEN, WALL, SPAWN, PORTAL, CASTLE, SPAWN + LOWER, PORTAL + LOWER, CASTLE + LOWER],
);
/// An *ordinary* cell is any but the castle.
pub const ORDINARY: ByteSet =
    ByteSet::with_shift(2, &[OPEN, WALL, SPAWN, PORTAL, SPAWN + LOWER, PORTAL + LOWER]);

/// The widest row that a reader takes.
pub const MAX_WIDTH: usize = 100_000_000;

/// The rows are no map: they are too narrow or unequal, hold a byte that is no cell, or do not have
/// exactly one castle.
#[derive(Debug)]
pub struct NoMap;

/// Two rows that may or may not be a map. The slices may go on past `width`. Those bytes are
/// ignored, but with them the last block can be loaded whole, with no copy.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub top: &'a [u8],
    pub bottom: &'a [u8],
    pub width: usize,
}

impl<'a> Rows<'a> {
    /// The rows, if they are equally long and have no lower case.
    pub fn upper_case(top: &'a [u8], bottom: &'a [u8]) -> Result<Self, NoMap> {
        let highest = top.iter().chain(bottom).fold(0, |highest, &byte| byte.max(highest));
        let rows = Rows { top, bottom, width: top.len() };
        (top.len() == bottom.len() && highest < b'a').then_some(rows).ok_or(NoMap)
    }

    /// The rows from the start of this block.
    #[inline(always)]
    pub fn starting_at(self, block: usize) -> Rows<'a> {
        let start = block * BLOCK;
        Rows { top: &self.top[start..], bottom: &self.bottom[start..], width: self.width - start }
    }

    /// The bytes of each block that the rows fill.
    #[inline(always)]
    pub fn whole_blocks(self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        let blocks = |row: &'a [u8]| row[..self.width].chunks_exact(BLOCK);
        blocks(self.top).zip(blocks(self.bottom))
    }

    #[inline(always)]
    pub fn first_block<C: Cpu>(self, cpu: C) -> [C::Bytes; 2] {
        [load_up_to_a_block(cpu, self.top), load_up_to_a_block(cpu, self.bottom)]
    }
}

/// The start of `bytes`, with zeros after them if they are fewer than a block.
#[inline(always)]
pub fn load_up_to_a_block<C: Cpu>(cpu: C, bytes: &[u8]) -> C::Bytes {
    if bytes.len() >= BLOCK {
        return cpu.load_bytes(bytes);
    }
    let mut copy = [0; BLOCK];
    copy[..bytes.len()].copy_from_slice(bytes);
    cpu.load_bytes(&copy)
}
