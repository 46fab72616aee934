//! Rows of bytes, and what a block of them holds.

use super::simd::backend::Backend;
use super::simd::{ByteSet, Cpu, BLOCK};

/// Two rows that may or may not be a map.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    /// Each starts with its row. Bytes after it mean nothing, but save a copy of the last block.
    pub bytes: [&'a [u8]; 2],
    pub width: usize,
}

impl<'a> Rows<'a> {
    /// The blocks that the map fills, from the one that starts at `column`.
    #[inline(always)]
    pub fn whole_blocks(self, column: usize) -> impl Iterator<Item = Rows<'a>> {
        let row = |row: usize| self.bytes[row][column..self.width].chunks_exact(BLOCK);
        row(0).zip(row(1)).map(|(top, bottom)| Rows { bytes: [top, bottom], width: BLOCK })
    }

    /// The block of each row that starts at `column`, with walls after its first `length` cells.
    /// The bytes must reach to the end of the block.
    #[inline(always)]
    pub fn load<C: Cpu>(self, cpu: C, column: usize, length: usize) -> [C::Bytes; 2] {
        let [top, bottom] = self.bytes;
        [cpu.bytes(&top[column..], length, b'#'), cpu.bytes(&bottom[column..], length, b'#')]
    }

    /// As `load`, for any block of the map.
    #[inline(always)]
    pub fn blocks<C: Cpu>(self, cpu: C, column: usize) -> [C::Bytes; 2] {
        let ([top, bottom], width) = (self.bytes, self.width - column);
        if top.len().min(bottom.len()) >= column + BLOCK {
            return self.load(cpu, column, width.min(BLOCK));
        }
        let mut copies = [[0; BLOCK]; 2];
        copies[0][..width].copy_from_slice(&top[column..self.width]);
        copies[1][..width].copy_from_slice(&bottom[column..self.width]);
        Rows { bytes: [&copies[0], &copies[1]], width }.load(cpu, 0, width)
    }
}

/// The valid bytes, with or without lower case.
pub struct Alphabet<const ANY_CASE: bool>;

impl<const ANY_CASE: bool> Alphabet<ANY_CASE> {
    pub const CELLS: ByteSet = ByteSet::of(if ANY_CASE { b".#SPCspc" } else { b".#SPC" }, 3);
    /// An *ordinary* cell is any but the castle.
    pub const ORDINARY: ByteSet = ByteSet::of(if ANY_CASE { b".#SPsp" } else { b".#SP" }, 2);
}

// Three bits of a cell's code tell it from the others, in either case.
/// The bit that `S`, `P` and `C` have, counted from the top as `Cpu::bits` does.
pub const MARK: i32 = 1;
/// The bit that `S` and `P` have: an *entry*, where demons may appear.
pub const ENTRY: i32 = 3;
/// The bit that `#`, `S` and `C` have.
pub const ODD: i32 = 7;

/// How many ordinary cells, of either case, `bytes` starts with.
pub fn ordinary_prefix(backend: Backend, bytes: &[u8]) -> usize {
    on_cpu!(backend, |cpu| {
        let (mut length, set) = (0, &Alphabet::<true>::ORDINARY);
        while let Some(two) = bytes.get(length..length + 2 * BLOCK) {
            if !cpu.are_in([cpu.bytes(two, BLOCK, 0), cpu.bytes(&two[BLOCK..], BLOCK, 0)], set) {
                break;
            }
            length += 2 * BLOCK;
        }
        let is_ordinary = |byte: &&u8| matches!(byte, b'.' | b'#' | b'S' | b'P' | b's' | b'p');
        length + bytes[length..].iter().take_while(is_ordinary).count()
    })
}
