//! The `Cpu` for AVX2, and all of the `unsafe`. A word is 256 columns, in four 64-bit *lanes*.
//!
//! Outside this module an `Avx2` comes only from `detect`, and a `Vector` only from an `Avx2`, so
//! holding either proves that the CPU has the instructions.
#![deny(unsafe_op_in_unsafe_fn)]

use super::super::word::Word;
use super::{ByteSet, Cpu, BLOCK, HASH_OFFSET};
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

#[derive(Clone, Copy)]
pub struct Avx2(());

#[derive(Clone, Copy)]
pub struct Vector(__m256i);

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Avx2(()))
    }
}

impl Cpu for Avx2 {
    type Word = Vector;
    type Bytes = Vector;
    const BLOCKS: usize = 8;

    #[inline(never)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` checked these four features before it gave out `self`.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load_word(self, blocks: &[u32]) -> Vector {
        // SAFETY: `self` proves AVX2, and the slicing checks that 32 bytes are there.
        unsafe { Vector(_mm256_loadu_si256(blocks[..8].as_ptr().cast())) }
    }

    #[inline(always)]
    fn any(self, word: Vector) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(word.0, word.0) == 0 }
    }

    #[inline(always)]
    fn left_neighbours(self, word: Vector, earlier: Vector) -> Vector {
        // SAFETY: `self` proves AVX2.
        unsafe {
            Vector(_mm256_slli_epi32::<1>(word.0)) | Vector(_mm256_srli_epi32::<31>(earlier.0))
        }
    }

    #[inline(always)]
    fn store_word(self, word: Vector, blocks: &mut [u32]) {
        // SAFETY: `self` proves AVX2, and the slicing checks that 32 bytes are there.
        unsafe { _mm256_storeu_si256(blocks[..8].as_mut_ptr().cast(), word.0) }
    }

    #[inline(always)]
    fn load_bytes(self, bytes: &[u8]) -> Vector {
        // SAFETY: `self` proves AVX2, and the slicing checks that 32 bytes are there.
        unsafe { Vector(_mm256_loadu_si256(bytes[..BLOCK].as_ptr().cast())) }
    }

    #[inline(always)]
    fn bits(self, block: Vector, bit: u8) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let to_top = _mm_cvtsi32_si128(bit.leading_zeros() as i32);
            _mm256_movemask_epi8(_mm256_sll_epi16(block.0, to_top)) as u32
        }
    }

    #[inline(always)]
    fn invisible(self, block: Vector) -> u32 {
        // The comparison is signed, so bytes that are not ASCII count as below zero.
        // SAFETY: `self` proves AVX2.
        self.bits(unsafe { Vector(_mm256_cmpgt_epi8(_mm256_set1_epi8(33), block.0)) }, 0x80)
    }

    #[inline(always)]
    fn both_in(self, [one, other]: [Vector; 2], set: &ByteSet) -> u32 {
        self.bits(one.is_in(set) & other.is_in(set), 0x80)
    }
}

impl Vector {
    /// All ones in each byte that is in the set.
    #[inline(always)]
    fn is_in(self, set: &ByteSet) -> Vector {
        // The hash shifts each byte right. AVX2 has no such shift, but an average with zero halves
        // a byte. Averages round up, which adds `rounding` in all, so the offset is that much less.
        let rounding = (1 << set.shift) - 1;
        // SAFETY: `self` proves AVX2, and the load covers the 16 slots.
        unsafe {
            let mut slot = _mm256_avg_epu8(self.0, _mm256_set1_epi8(HASH_OFFSET as i8 - rounding));
            for _ in 1..set.shift {
                slot = _mm256_avg_epu8(slot, _mm256_setzero_si256());
            }
            let slots = _mm256_broadcastsi128_si256(_mm_loadu_si128(set.slots.as_ptr().cast()));
            Vector(_mm256_cmpeq_epi8(self.0, _mm256_shuffle_epi8(slots, slot)))
        }
    }

    /// The top bit of each lane.
    #[inline(always)]
    fn top_bits(self) -> usize {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.0)) as usize }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $intrinsic:ident) => {
        impl $name for Vector {
            type Output = Vector;

            #[inline(always)]
            fn $method(self, other: Vector) -> Vector {
                // SAFETY: `self` proves AVX2.
                unsafe { Vector($intrinsic(self.0, other.0)) }
            }
        }
    };
}
operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl Not for Vector {
    type Output = Vector;

    #[inline(always)]
    fn not(self) -> Vector {
        // SAFETY: `self` proves AVX2.
        unsafe { self ^ Vector(_mm256_set1_epi8(-1)) }
    }
}

/// The carries into the four lanes of a sum, and out of the last.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Carries {
    incoming: [u64; 4],
    outgoing: bool,
}

/// The index has four bits for the lanes that make a carry, four for those that would pass one on,
/// and then the carry into the first.
static CARRIES: [Carries; 512] = {
    let mut table = [Carries { incoming: [0; 4], outgoing: false }; 512];
    let mut index = 0;
    while index < 512 {
        let makes = index as u64 % 16;
        let passes = index as u64 / 16 % 16;
        let carry = index as u64 / 256;
        // The same addition as in `latch` for `u64`, on a word with one bit for each lane.
        let bits = (makes + (makes | passes) + carry) ^ (passes & !makes);
        let incoming = [bits & 1, (bits >> 1) & 1, (bits >> 2) & 1, (bits >> 3) & 1];
        table[index] = Carries { incoming, outgoing: bits >> 4 != 0 };
        index += 1;
    }
    table
};

impl Word for Vector {
    #[inline(always)]
    fn latch(set: Vector, keep: Vector, carry: &mut bool) -> Vector {
        // Each lane adds alone, and the table supplies the carries between them.
        // SAFETY: `set` proves AVX2, and the load covers the 32 bytes of `incoming`.
        unsafe {
            let sum = Vector(_mm256_add_epi64(set.0, (set | keep).0));
            let makes = (set | (keep & !sum)).top_bits();
            let passes = Vector(_mm256_cmpeq_epi64(keep.0, _mm256_set1_epi8(-1))).top_bits();
            let carries = &CARRIES[makes + 16 * passes + 256 * usize::from(*carry)];
            *carry = carries.outgoing;
            let incoming = _mm256_loadu_si256(carries.incoming.as_ptr().cast());
            Vector(_mm256_add_epi64(sum.0, incoming)) ^ (keep & !set)
        }
    }
}
