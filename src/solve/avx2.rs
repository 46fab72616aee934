//! The AVX2 form of `cpu`, and all of the `unsafe`.
//!
//! Outside this module an `Avx2` comes only from `detect`, and a `Wide` only from an `Avx2`, so
//! holding either proves that the CPU has the instructions.
#![deny(unsafe_op_in_unsafe_fn)]

use super::cpu::{Classes, Cpu, Word, BLOCK};
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

#[derive(Clone, Copy)]
pub struct Avx2(());

#[derive(Clone, Copy)]
pub struct Wide(__m256i);

impl Avx2 {
    pub fn detect() -> Option<&'static Avx2> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(&Avx2(()))
    }

    #[inline(always)]
    fn halves(self, block: &[u8; BLOCK]) -> [__m256i; 2] {
        // SAFETY: both types are 64 bytes, and any bytes are a valid vector.
        unsafe { std::mem::transmute(*block) }
    }

    /// Collects one bit of each byte: the one that a shift by `UP` puts on top.
    #[inline(always)]
    fn gather<const UP: i32>(self, [low, high]: [__m256i; 2]) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let low = _mm256_movemask_epi8(_mm256_slli_epi16::<UP>(low)) as u32;
            let high = _mm256_movemask_epi8(_mm256_slli_epi16::<UP>(high)) as u32;
            u64::from(low) | (u64::from(high) << 32)
        }
    }

    /// Finds `.#SP`. Capped at `Q`, the four differ in their low nibbles, which index a table of
    /// the one byte allowed there.
    #[inline(always)]
    fn ordinary(self, bytes: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2, and the load covers the table's 16 bytes.
        unsafe {
            let table =
                _mm256_broadcastsi128_si256(_mm_loadu_si128(b"PS.#............".as_ptr().cast()));
            let capped = _mm256_min_epu8(bytes, _mm256_set1_epi8(b'Q' as i8));
            _mm256_cmpeq_epi8(bytes, _mm256_shuffle_epi8(table, capped))
        }
    }

    /// Finds the cells and the castles, in either case.
    #[inline(always)]
    fn cells_and_castles(self, bytes: __m256i) -> (__m256i, __m256i) {
        // SAFETY: `self` proves AVX2.
        unsafe {
            // Bit 6 means a letter, and moved down one place it is that letter's case bit.
            let case = _mm256_and_si256(_mm256_srli_epi16::<1>(bytes), _mm256_set1_epi8(0x20));
            let upper = _mm256_andnot_si256(case, bytes);
            let castles = _mm256_cmpeq_epi8(upper, _mm256_set1_epi8(b'C' as i8));
            (_mm256_or_si256(self.ordinary(upper), castles), castles)
        }
    }
}

impl Cpu for Avx2 {
    type Word = Wide;

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Wide {
        // SAFETY: `self` proves AVX2, and the slicing checks that four lanes are there.
        unsafe { Wide(_mm256_loadu_si256(lanes[..4].as_ptr().cast())) }
    }

    #[inline(always)]
    fn classify(self, block: &[u8; BLOCK]) -> Classes {
        let bytes = self.halves(block);
        let (low, high) = (self.cells_and_castles(bytes[0]), self.cells_and_castles(bytes[1]));
        Classes {
            cells: self.gather::<0>([low.0, high.0]),
            castles: self.gather::<0>([low.1, high.1]),
            marks: self.gather::<1>(bytes),
            kinds: self.gather::<7>(bytes),
        }
    }

    #[inline(always)]
    fn is_ordinary(self, block: &[u8; BLOCK]) -> bool {
        let [low, high] = self.halves(block);
        // SAFETY: `self` proves AVX2.
        unsafe {
            _mm256_movemask_epi8(_mm256_and_si256(self.ordinary(low), self.ordinary(high))) == -1
        }
    }

    #[inline(always)]
    fn first_line_feed(self, block: &[u8; BLOCK]) -> usize {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let found = _mm256_cmpeq_epi8(self.halves(block)[0], _mm256_set1_epi8(b'\n' as i8));
            _mm256_movemask_epi8(found).trailing_zeros() as usize
        }
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` checked these four features before it gave out `self`.
        unsafe { enabled(work) }
    }
}

impl Wide {
    /// The top bit of each lane.
    #[inline(always)]
    fn top_bits(self) -> usize {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.0)) as usize }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $intrinsic:ident) => {
        impl $name for Wide {
            type Output = Wide;

            #[inline(always)]
            fn $method(self, other: Wide) -> Wide {
                // SAFETY: `self` proves AVX2.
                unsafe { Wide($intrinsic(self.0, other.0)) }
            }
        }
    };
}
operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl Not for Wide {
    type Output = Wide;

    #[inline(always)]
    fn not(self) -> Wide {
        // SAFETY: `self` proves AVX2.
        unsafe { self ^ Wide(_mm256_set1_epi8(-1)) }
    }
}

/// The carries into four lanes and out of the last. The index has a bit for each lane that makes
/// a carry, then for each that would pass one on, then the carry into the first. Entries are padded
/// to a power of two.
static CARRIES: [[u64; 8]; 512] = {
    let mut table = [[0; 8]; 512];
    let mut step = 0;
    while step < 512 * 4 {
        let (index, lane) = (step / 4, step % 4);
        let (makes, passes) = ((index >> lane) as u64 & 1, (index >> (4 + lane)) as u64 & 1);
        table[index][0] = (index >> 8) as u64;
        table[index][lane + 1] = makes | (passes & table[index][lane]);
        step += 1;
    }
    table
};

impl Word for Wide {
    const LANES: usize = 4;

    #[inline(always)]
    fn left_neighbours(self, earlier: Wide) -> Wide {
        // SAFETY: `self` proves AVX2.
        unsafe { Wide(_mm256_slli_epi64::<1>(self.0)) | Wide(_mm256_srli_epi64::<63>(earlier.0)) }
    }

    #[inline(always)]
    fn latch(set: Wide, keep: Wide, carry: &mut u8) -> Wide {
        // Each lane adds alone, and the table supplies the carries between them.
        // SAFETY: `set` proves AVX2.
        unsafe {
            let sum = Wide(_mm256_add_epi64(set.0, (set | keep).0));
            let makes = (set | (keep & !sum)).top_bits();
            let passes = Wide(_mm256_cmpeq_epi64(keep.0, _mm256_set1_epi8(-1))).top_bits();
            let carries = &CARRIES[(usize::from(*carry & 1) << 8) + (passes << 4) + makes];
            *carry = carries[4] as u8;
            Wide(_mm256_add_epi64(sum.0, Avx2(()).load(carries).0)) ^ (keep & !set)
        }
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u64]) {
        // SAFETY: `self` proves AVX2, and the slicing checks that four lanes are there.
        unsafe { _mm256_storeu_si256(lanes[..4].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let mut lanes = [0; 4];
        self.store(&mut lanes);
        lanes.iter().map(|lane| lane.count_ones()).sum()
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }
}
