//! Columns as the bits of a *word*, the leftmost lowest. Three bits of a cell's byte name it:
//!
//! ```text
//!           .  #  S  P  C
//!   MARK    0  0  1  1  1
//!   ENTRY   0  0  1  1  0    where demons may appear
//!   ODD     0  1  1  0  1
//! ```

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub const MARK: u8 = 0x40;
pub const ENTRY: u8 = 0x10;
pub const ODD: u8 = 0x01;

/// Which of the eight bytes of a *lane* have this bit. The product collects them in its top byte.
#[inline(always)]
pub fn gather(lane: u64, bit: u8) -> u64 {
    let bit = u64::from(bit);
    (lane & (0x0101_0101_0101_0101 * bit)).wrapping_mul(0x0102_0408_1020_4080 / bit) >> 56
}

pub trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Runs a one-bit memory across the columns and returns its value on arrival at each. It is
    /// raised by `set`, otherwise held by `keep`, otherwise cleared. `carry` is its value before
    /// the word, and then after it.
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
