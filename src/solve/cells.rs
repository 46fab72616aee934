//! Rows of bytes, and what a block of them holds.
//!
//! Once a byte is known to be a cell, three of its bits say which one, in either case:
//!
//! ```text
//!            .  #  S  P  C
//!   0x40     0  0  1  1  1    a mark
//!   0x10     0  0  1  1  0    an *entry*, where demons may appear
//!   0x01     0  1  1  0  1    odd
//! ```

use super::simd::{Backend, ByteSet, Cpu, BLOCK};

// The three bits, as `Cpu::bits` counts them.
pub const MARK: i32 = 1;
pub const ENTRY: i32 = 3;
pub const ODD: i32 = 7;

/// The valid bytes, with or without lower case.
pub struct Alphabet<const ANY_CASE: bool>;

impl<const ANY_CASE: bool> Alphabet<ANY_CASE> {
    pub const CELLS: ByteSet = ByteSet::of(if ANY_CASE { b".#SPCspc" } else { b".#SPC" }, 3);
    /// An *ordinary* cell is any but the castle.
    pub const ORDINARY: ByteSet = ByteSet::of(if ANY_CASE { b".#SPsp" } else { b".#SP" }, 2);
}

/// Two rows that may or may not be a map. The slices may go on past `width`: what they hold there
/// means nothing, but spares a copy of the last block.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub top: &'a [u8],
    pub bottom: &'a [u8],
    pub width: usize,
}

impl<'a> Rows<'a> {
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
fn load_up_to_a_block<C: Cpu>(cpu: C, bytes: &[u8]) -> C::Bytes {
    if bytes.len() >= BLOCK {
        return cpu.load_bytes(bytes);
    }
    let mut copy = [0; BLOCK];
    copy[..bytes.len()].copy_from_slice(bytes);
    cpu.load_bytes(&copy)
}

/// The cells, of either case, that some bytes start with.
pub struct LeadingCells {
    pub length: usize,
    pub castles: usize,
}

impl LeadingCells {
    pub fn of(backend: Backend, bytes: &[u8]) -> LeadingCells {
        on_cpu!(backend, |cpu| {
            let mut found = LeadingCells { length: 0, castles: 0 };
            loop {
                for two in bytes[found.length..].chunks_exact(2 * BLOCK) {
                    let two = [cpu.load_bytes(two), cpu.load_bytes(&two[BLOCK..])];
                    if !cpu.all_in(two, &Alphabet::<true>::ORDINARY) {
                        break;
                    }
                    found.length += 2 * BLOCK;
                }
                let block = load_up_to_a_block(cpu, &bytes[found.length..]);
                let cells = cpu.both_in([block; 2], &Alphabet::<true>::CELLS);
                let leading = cells & !cells.wrapping_add(1);
                let castles = leading & (cpu.bits::<MARK>(block) ^ cpu.bits::<ENTRY>(block));
                found.length += cells.trailing_ones() as usize;
                found.castles += castles.count_ones() as usize;
                if cells != !0 {
                    return found;
                }
            }
        })
    }
}
