//! What the solver asks of a CPU, and the portable way to provide it. Nothing here knows of maps.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[macro_use]
pub mod backend;

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A *block* is this many bytes, or a `u32` with one bit for each of them.
pub const BLOCK: usize = 32;

/// A block with all ones in its first `length` bytes, and zeros after them.
#[inline(always)]
pub fn first_bytes(length: usize) -> &'static [u8] {
    const EDGE: &[u8; 2 * BLOCK] = &{
        let (mut edge, mut place) = ([0; 2 * BLOCK], 0);
        while place < BLOCK {
            (edge[place], place) = (!0, place + 1);
        }
        edge
    };
    &EDGE[BLOCK - length..][..BLOCK]
}

/// A *word* has one bit for each of some neighbouring columns, the leftmost lowest.
pub trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Each column's left neighbour. `earlier` is the word that starts one block sooner.
    fn left_neighbours(self, earlier: Self) -> Self;

    /// Runs a one-bit memory across the columns and returns its value on arrival at each. It is
    /// raised by `set`, otherwise held by `keep`, otherwise cleared. `carry` is its value before
    /// the word, and then after it.
    fn latch(set: Self, keep: Self, carry: &mut bool) -> Self;
}

/// Up to eight bytes to look for, which must all have different slots.
pub struct ByteSet {
    members: [u8; 8],
    /// The halvings, and the members by slot: `((byte + 13) >> halvings) % 16`. A slot with no
    /// member holds one that belongs elsewhere, and so matches nothing.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub table: (u32, [u8; 16]),
}

impl ByteSet {
    pub const fn of(bytes: &[u8], halvings: u32) -> ByteSet {
        let (mut members, mut slots, mut index) = ([bytes[0]; 8], [bytes[0]; 16], 0);
        while index < bytes.len() {
            members[index] = bytes[index];
            slots[((bytes[index] as usize + 13) >> halvings) % 16] = bytes[index];
            index += 1;
        }
        ByteSet { members, table: (halvings, slots) }
    }
}

pub trait Cpu: Copy {
    type Word: Word;
    /// A block of bytes, in the form that this CPU works on.
    type Bytes: Copy;
    /// The blocks in a word.
    const BLOCKS: usize;

    /// Calls `work` as a function of its own, compiled for this CPU. That reaches only as far as
    /// `work` is inlined, which is why all that takes a `Cpu` is `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
    fn load(self, blocks: &[u32]) -> Self::Word;
    fn any(self, word: Self::Word) -> bool;
    /// Stores, for each block, the bits set in both `words`, plus `extra` if `flags` has any.
    fn count(self, words: [Self::Word; 2], flags: Self::Word, extra: u32, blocks: &mut [u32]);
    /// The block at the start of `bytes`, with `filler` in place of all but the first `length`.
    fn bytes(self, bytes: &[u8], length: usize, filler: u8) -> Self::Bytes;
    /// Bit `7 - DOWN` of each byte.
    fn bits<const DOWN: i32>(self, bytes: Self::Bytes) -> u32;
    /// The spaces, the controls below them, and the bytes that are not ASCII.
    fn invisible(self, bytes: Self::Bytes) -> u32;
    /// Whether both blocks hold only members of the set.
    fn are_in(self, blocks: [Self::Bytes; 2], set: &ByteSet) -> bool;
}

impl Word for u64 {
    #[inline(always)]
    fn left_neighbours(self, earlier: u64) -> u64 {
        (self << 1) | (earlier >> (BLOCK - 1))
    }

    #[inline(always)]
    fn latch(set: u64, keep: u64, carry: &mut bool) -> u64 {
        let sum = u128::from(set) + u128::from(set | keep) + u128::from(*carry);
        *carry = sum >> 64 != 0;
        sum as u64 ^ (keep & !set)
    }
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    type Word = u64;
    type Bytes = [u64; 4];
    const BLOCKS: usize = 2;

    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, blocks: &[u32]) -> u64 {
        u64::from(blocks[0]) | (u64::from(blocks[1]) << BLOCK)
    }

    #[inline(always)]
    fn any(self, word: u64) -> bool {
        word != 0
    }

    #[inline(always)]
    fn count(self, [one, other]: [u64; 2], flags: u64, extra: u32, blocks: &mut [u32]) {
        for (block, count) in blocks[..2].iter_mut().enumerate() {
            let half = |word: u64| u64::from((word >> (block * BLOCK)) as u32);
            let ones = (half(one) | (half(other) << BLOCK)).count_ones();
            *count = ones + extra * u32::from(half(flags) != 0);
        }
    }

    #[inline(always)]
    fn bytes(self, bytes: &[u8], length: usize, filler: u8) -> [u64; 4] {
        let mut block = [0; 4];
        for (index, lane) in block.iter_mut().enumerate() {
            let kept = eight(&first_bytes(length)[8 * index..]);
            *lane =
                (eight(&bytes[..BLOCK][8 * index..]) & kept) | ((EACH * u64::from(filler)) & !kept);
        }
        block
    }

    #[inline(always)]
    fn bits<const DOWN: i32>(self, block: [u64; 4]) -> u32 {
        // The multiplication moves a lane's eight bits into its top byte.
        let gather =
            |lane: u64| ((lane >> (7 - DOWN)) & EACH).wrapping_mul(0x102_0408_1020_4080) >> 56;
        block.iter().rfold(0, |mask, &lane| (mask << 8) | gather(lane) as u32)
    }

    #[inline(always)]
    fn invisible(self, block: [u64; 4]) -> u32 {
        // Adding 95 carries a visible byte into its top bit.
        self.bits::<0>(block.map(|lane| lane | !((lane & (127 * EACH)) + 95 * EACH)))
    }

    #[inline(always)]
    fn are_in(self, blocks: [[u64; 4]; 2], set: &ByteSet) -> bool {
        let mut bytes = [0; 2 * BLOCK];
        for (chunk, lane) in bytes.chunks_exact_mut(8).zip(blocks.iter().flatten()) {
            chunk.copy_from_slice(&lane.to_le_bytes());
        }
        // Without early exits the compiler can use whatever vectors the target has.
        let holds = |byte| set.members.iter().fold(false, |any, &member| any | (byte == member));
        bytes.iter().fold(true, |all, &byte| all & holds(byte))
    }
}

/// A one in each byte.
const EACH: u64 = !0 / 255;

/// The first eight bytes, the first lowest.
#[inline(always)]
pub fn eight(bytes: &[u8]) -> u64 {
    let mut lane = [0; 8];
    lane.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(lane)
}
