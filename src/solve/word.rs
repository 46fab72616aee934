//! Columns as the bits of a *word*, the leftmost lowest.

use std::ops::{BitAnd, BitOr, BitXor, Not};

// Three bits of a cell's byte tell which it is.
pub const MARK: u8 = 0x40; // S P C
pub const ENTRY: u8 = 0x10; // S P
pub const ODD: u8 = 0x01; // S C #

/// Which of a *lane*'s eight bytes have this bit. They meet in the product's top byte.
#[inline(always)]
pub fn gather(lane: u64, bit: u8) -> u64 {
    let bit = u64::from(bit);
    (lane & (0x0101_0101_0101_0101 * bit)).wrapping_mul(0x0102_0408_1020_4080 / bit) >> 56
}

pub trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// A one-bit memory, as it arrives at each column. `set` raises it, else `keep` holds it, else
    /// it is cleared. `carry` brings it from word to word.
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
