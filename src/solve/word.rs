//! Columns as the bits of a *word*, the leftmost lowest.

use std::ops::{BitAnd, BitOr, BitXor, Not};

// Three bits of a cell's ASCII code tell which cell it is.
/// Set in the *marks*: `S`, `P` and `C`.
pub const MARK: u8 = 0x40;
/// Set in `S` and `P`, the cells through which demons may enter.
pub const ENTRY: u8 = 0x10;
/// Set in `S`, `C` and `#`, whose codes are odd.
pub const ODD: u8 = 0x01;

/// Which of the eight bytes in `lane` have this bit, as a mask of eight bits. The multiplication
/// shifts each byte's bit to its own place in the top byte.
#[inline(always)]
pub fn gather(lane: u64, bit: u8) -> u64 {
    let bit = u64::from(bit);
    (lane & (0x0101_0101_0101_0101 * bit)).wrapping_mul(0x0102_0408_1020_4080 / bit) >> 56
}

pub trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Passes one bit from left to right, and returns its value as it arrives at each column. A
    /// column in `set` sets it. Any other column in `keep` leaves it alone, and the rest clear it.
    /// `carry` holds the bit between one word and the next.
    fn latch(set: Self, keep: Self, carry: &mut bool) -> Self;
}

impl Word for u64 {
    #[inline(always)]
    fn latch(set: u64, keep: u64, carry: &mut bool) -> u64 {
        let sum = u128::from(set) + u128::from(set | keep) + u128::from(*carry);
        *carry = sum >> 64 != 0;
        sum as u64 ^ (keep & !set)
    }
}
