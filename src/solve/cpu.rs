//! What the solver asks of a CPU, and the portable way to provide it. Nothing here knows of maps.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A *block* is this many bytes, or a `u32` with one bit for each of them.
pub const BLOCK: usize = 32;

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
    /// A byte's slot is `(byte + 13 >> halvings) % 16`. One with no member holds another's.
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
    /// The places at which both blocks hold a member of the set.
    fn within(self, blocks: [Self::Bytes; 2], set: &ByteSet) -> u32;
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
    type Bytes = [u8; BLOCK];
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
    fn bytes(self, bytes: &[u8], length: usize, filler: u8) -> [u8; BLOCK] {
        let mut block = [filler; BLOCK];
        for ((place, slot), &byte) in (0..).zip(&mut block).zip(&bytes[..BLOCK]) {
            *slot = if place < length as u8 { byte } else { filler };
        }
        block
    }

    #[inline(always)]
    fn bits<const DOWN: i32>(self, bytes: [u8; BLOCK]) -> u32 {
        let mut mask = 0;
        for (index, chunk) in bytes.chunks_exact(8).enumerate() {
            let mut eight = [0; 8];
            eight.copy_from_slice(chunk);
            // The multiplication moves the eight bits into its top byte.
            let bits = (u64::from_le_bytes(eight) >> (7 - DOWN)) & 0x0101_0101_0101_0101;
            mask |= (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
        }
        mask as u32
    }

    #[inline(always)]
    fn invisible(self, bytes: [u8; BLOCK]) -> u32 {
        self.bits::<7>(bytes.map(|byte| u8::from(byte as i8 <= b' ' as i8)))
    }

    #[inline(always)]
    fn within(self, [one, other]: [[u8; BLOCK]; 2], set: &ByteSet) -> u32 {
        // Without early exits the compiler can use whatever vectors the target has.
        let holds = |byte| set.members.iter().fold(false, |any, &member| any | (byte == member));
        let mut found = [0; BLOCK];
        for place in 0..BLOCK {
            found[place] = u8::from(holds(one[place]) & holds(other[place]));
        }
        if found == [1; BLOCK] {
            return !0;
        }
        self.bits::<7>(found)
    }
}
