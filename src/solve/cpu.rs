//! What the fast path asks of a CPU, and the portable way to provide it.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Bytes are classified this many at a time, into one `u64` per property.
pub const BLOCK: usize = 64;
pub const HALF: usize = BLOCK / 2;

/// One bit per byte of a block. `marks` and `kinds` mean nothing outside `cells`.
#[derive(Clone, Copy)]
pub struct Classes {
    /// `.`, `#`, and `S`, `P` or `C` in either case.
    pub cells: u64,
    pub castles: u64,
    /// Bit 6 of the byte, which only the letters have.
    pub marks: u64,
    /// Bit 0 of the byte, which `#`, `S` and `C` have.
    pub kinds: u64,
}

/// One bit per column, lowest bit first, in one or more lanes of 64.
pub trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const LANES: usize;

    /// Each column's left neighbour, where `earlier` holds the word that starts one lane sooner.
    fn left_neighbours(self, earlier: Self) -> Self;

    /// Runs a one-bit memory across the columns and returns its value on arrival at each. It is
    /// raised by `set`, otherwise held by `keep`, otherwise cleared: exactly an addition's carry.
    fn latch(set: Self, keep: Self, carry: &mut u8) -> Self;

    fn store(self, lanes: &mut [u64]);

    fn count(self) -> u32;

    fn any(self) -> bool;
}

pub trait Cpu: Copy {
    type Word: Word;

    fn load(self, lanes: &[u64]) -> Self::Word;

    fn classify(self, block: &[u8; BLOCK]) -> Classes;

    /// A quicker test for a block of nothing but `.#SP`.
    fn is_ordinary(self, block: &[u8; BLOCK]) -> bool;

    /// Where the first `\n` is, or `HALF` if it is not in the first half.
    fn first_line_feed(self, block: &[u8; BLOCK]) -> usize;

    /// Calls `work` compiled for this CPU. That reaches only as far as `work` is inlined, which is
    /// why the fast path is `#[inline(always)]` throughout.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
}

impl Word for u64 {
    const LANES: usize = 1;

    #[inline(always)]
    fn left_neighbours(self, earlier: u64) -> u64 {
        (self << 1) | (earlier >> 63)
    }

    #[inline(always)]
    fn latch(set: u64, keep: u64, carry: &mut u8) -> u64 {
        let sum = u128::from(set) + u128::from(set | keep) + u128::from(*carry);
        *carry = (sum >> 64) as u8;
        sum as u64 ^ (keep & !set)
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u64]) {
        lanes[0] = self;
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != 0
    }
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    type Word = u64;

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> u64 {
        lanes[0]
    }

    #[inline(always)]
    fn classify(self, block: &[u8; BLOCK]) -> Classes {
        Classes {
            cells: gather(&block.map(|byte| u8::from(is_cell(byte))), 0),
            castles: gather(&block.map(|byte| u8::from(byte | 0x20 == b'c')), 0),
            marks: gather(block, 6),
            kinds: gather(block, 0),
        }
    }

    #[inline(always)]
    fn is_ordinary(self, block: &[u8; BLOCK]) -> bool {
        // Without early exits the compiler can use whatever vectors the target has.
        let ordinary = |byte: u8| (byte == b'.') | (byte == b'#') | (byte == b'S') | (byte == b'P');
        block.iter().fold(true, |all, &byte| all & ordinary(byte))
    }

    #[inline(always)]
    fn first_line_feed(self, block: &[u8; BLOCK]) -> usize {
        let line_feeds = gather(&block.map(|byte| u8::from(byte == b'\n')), 0);
        (line_feeds as u32).trailing_zeros() as usize
    }

    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[inline(always)]
fn is_cell(byte: u8) -> bool {
    let lower = byte | 0x20;
    (byte == b'.') | (byte == b'#') | (lower == b's') | (lower == b'p') | (lower == b'c')
}

/// Collects one bit of each byte. The multiplication moves eight of them into its top byte.
#[inline(always)]
fn gather(block: &[u8; BLOCK], bit: u32) -> u64 {
    let mut mask = 0;
    for (index, chunk) in block.chunks_exact(8).enumerate() {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(chunk);
        let bits = (u64::from_le_bytes(bytes) >> bit) & 0x0101_0101_0101_0101;
        mask |= (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
    }
    mask
}
