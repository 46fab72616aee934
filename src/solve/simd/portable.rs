//! The `Cpu` that runs anywhere. A word is a `u64`, and a block of bytes is four *lanes* of eight.

use super::super::word::gather;
use super::{ByteSet, Cpu, BLOCK};
use std::convert::TryInto;

/// A one in each byte of a lane.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    type Word = u64;
    type Bytes = [u64; 4];
    const BLOCKS: usize = 2;

    #[inline(never)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load_word(self, blocks: &[u32]) -> u64 {
        u64::from(blocks[0]) | (u64::from(blocks[1]) << BLOCK)
    }

    #[inline(always)]
    fn any(self, word: u64) -> bool {
        word != 0
    }

    #[inline(always)]
    fn left_neighbours(self, word: u64, earlier: u64) -> u64 {
        (word << 1) | (earlier >> (BLOCK - 1))
    }

    #[inline(always)]
    fn store_word(self, word: u64, blocks: &mut [u32]) {
        blocks[0] = word as u32;
        blocks[1] = (word >> BLOCK) as u32;
    }

    #[inline(always)]
    fn load_bytes(self, bytes: &[u8]) -> [u64; 4] {
        let bytes = &bytes[..BLOCK];
        let lane = |at: usize| u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap());
        [lane(0), lane(8), lane(16), lane(24)]
    }

    #[inline(always)]
    fn bits(self, block: [u64; 4], bit: u8) -> u32 {
        block.iter().rfold(0, |mask, &lane| (mask << 8) | gather(lane, bit) as u32)
    }

    #[inline(always)]
    fn invisible(self, block: [u64; 4]) -> u32 {
        // Adding 95 carries into the top bit of each byte whose other bits are above a space.
        self.bits(block.map(|lane| lane | !((lane & (127 * EACH_BYTE)) + 95 * EACH_BYTE)), 0x80)
    }

    #[inline(always)]
    fn both_in(self, blocks: [[u64; 4]; 2], set: &ByteSet) -> u32 {
        let bytes = bytes_of(blocks);
        let mut flags = [0; BLOCK];
        for (at, flag) in flags.iter_mut().enumerate() {
            *flag = u8::from(is_in(bytes[at], set) & is_in(bytes[BLOCK + at], set));
        }
        self.bits(self.load_bytes(&flags), 1)
    }

    /// Quicker than the default, as it builds no mask. Even old compilers vectorise this loop.
    #[inline(always)]
    fn all_in(self, blocks: [[u64; 4]; 2], set: &ByteSet) -> bool {
        bytes_of(blocks).iter().fold(true, |all, &byte| all & is_in(byte, set))
    }
}

#[inline]
fn bytes_of(blocks: [[u64; 4]; 2]) -> [u8; 2 * BLOCK] {
    let mut bytes = [0; 2 * BLOCK];
    for (eight, lane) in bytes.chunks_exact_mut(8).zip(blocks.iter().flatten()) {
        eight.copy_from_slice(&lane.to_le_bytes());
    }
    bytes
}

/// With no early exit, the compiler can use any vectors that the CPU has.
#[inline]
fn is_in(byte: u8, set: &ByteSet) -> bool {
    set.members.iter().fold(false, |any, &member| any | (byte == member))
}
