//! The AVX2 form of `cpu`, and all of the `unsafe`.
//!
//! Outside this module an `Avx2` comes only from `detect`, and a `Vector` only from an `Avx2`, so
//! holding either proves that the CPU has the instructions.
#![deny(unsafe_op_in_unsafe_fn)]

use super::{first_bytes, ByteSet, Cpu, Word, BLOCK};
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
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` checked these four features before it gave out `self`.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load(self, blocks: &[u32]) -> Vector {
        // SAFETY: `self` proves AVX2, and the slicing checks that 32 bytes are there.
        unsafe { Vector(_mm256_loadu_si256(blocks[..8].as_ptr().cast())) }
    }

    #[inline(always)]
    fn any(self, word: Vector) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(word.0, word.0) == 0 }
    }

    #[inline(always)]
    fn count(self, [one, other]: [Vector; 2], flags: Vector, extra: u32, blocks: &mut [u32]) {
        // SAFETY: `self` proves AVX2, and the slicing checks that 32 bytes are there.
        unsafe {
            let bytes = _mm256_add_epi8(one.ones_per_byte(), other.ones_per_byte());
            let pairs = _mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1));
            let ones = _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
            let clear = _mm256_cmpeq_epi32(flags.0, _mm256_setzero_si256());
            let extra = _mm256_andnot_si256(clear, _mm256_set1_epi32(extra as i32));
            _mm256_storeu_si256(blocks[..8].as_mut_ptr().cast(), _mm256_add_epi32(ones, extra))
        }
    }

    #[inline(always)]
    fn bytes(self, bytes: &[u8], length: usize, filler: u8) -> Vector {
        // SAFETY: `self` proves AVX2, and both slices are 32 bytes long.
        unsafe {
            let bytes = _mm256_loadu_si256(bytes[..BLOCK].as_ptr().cast());
            let kept = _mm256_loadu_si256(first_bytes(length).as_ptr().cast());
            Vector(_mm256_blendv_epi8(_mm256_set1_epi8(filler as i8), bytes, kept))
        }
    }

    #[inline(always)]
    fn bits<const DOWN: i32>(self, bytes: Vector) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_epi8(_mm256_slli_epi16::<DOWN>(bytes.0)) as u32 }
    }

    #[inline(always)]
    fn invisible(self, bytes: Vector) -> u32 {
        // SAFETY: `self` proves AVX2.
        self.bits::<0>(unsafe { Vector(_mm256_cmpgt_epi8(_mm256_set1_epi8(b'!' as i8), bytes.0)) })
    }

    #[inline(always)]
    fn are_in(self, [one, other]: [Vector; 2], set: &ByteSet) -> bool {
        self.bits::<0>(one.members(set) & other.members(set)) == !0
    }
}

impl Vector {
    /// All ones in each byte that is in the set.
    #[inline(always)]
    fn members(self, set: &ByteSet) -> Vector {
        let (halvings, slots) = &set.table;
        // An average is the one way to halve single bytes. Each rounds up, which adds to the 13.
        // SAFETY: `self` proves AVX2.
        unsafe {
            let mut slot = _mm256_avg_epu8(self.0, _mm256_set1_epi8(14 - (1 << halvings)));
            for _ in 1..*halvings {
                slot = _mm256_avg_epu8(slot, _mm256_setzero_si256());
            }
            Vector(_mm256_cmpeq_epi8(self.0, Vector(slot).look_up(slots)))
        }
    }

    #[inline(always)]
    fn ones_per_byte(self) -> __m256i {
        const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        // SAFETY: `self` proves AVX2.
        unsafe {
            let (high, nibble) = (_mm256_srli_epi16::<4>(self.0), Vector(_mm256_set1_epi8(15)));
            _mm256_add_epi8((self & nibble).look_up(&ONES), (Vector(high) & nibble).look_up(&ONES))
        }
    }

    /// Each byte's entry by its low four bits. Its top bit must be clear.
    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> __m256i {
        // SAFETY: `self` proves AVX2, and the load covers the table's 16 bytes.
        unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_loadu_si128(table.as_ptr().cast()));
            _mm256_shuffle_epi8(table, self.0)
        }
    }

    /// The top bit of each 64-bit lane.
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

/// The carries into four lanes and out of the last. The index has a bit for each lane that makes
/// a carry, then for each that would pass one on, then the carry into the first. Entries are padded
/// to a power of two.
static CARRIES: [[u64; 8]; 512] = {
    let (mut table, mut step) = ([[0; 8]; 512], 0);
    while step < 512 * 8 {
        // The lanes carry as the bits of a four-bit addition do.
        let (index, makes, passes) = (step / 8, step / 8 % 16, step / 128 % 16);
        let carries = (makes + (makes | passes) + index / 256) ^ (passes & !makes);
        (table[index][step % 8], step) = ((carries >> (step % 8)) as u64 & 1, step + 1);
    }
    table
};

impl Word for Vector {
    #[inline(always)]
    fn left_neighbours(self, earlier: Vector) -> Vector {
        // SAFETY: `self` proves AVX2.
        unsafe {
            Vector(_mm256_slli_epi32::<1>(self.0)) | Vector(_mm256_srli_epi32::<31>(earlier.0))
        }
    }

    #[inline(always)]
    fn latch(set: Vector, keep: Vector, carry: &mut bool) -> Vector {
        // Each lane adds alone, and the table supplies the carries between them.
        // SAFETY: `set` proves AVX2, and the load covers half of an entry.
        unsafe {
            let sum = Vector(_mm256_add_epi64(set.0, (set | keep).0));
            let makes = (set | (keep & !sum)).top_bits();
            let passes = Vector(_mm256_cmpeq_epi64(keep.0, _mm256_set1_epi8(-1))).top_bits();
            let carries = &CARRIES[(usize::from(*carry) << 8) + (passes << 4) + makes];
            *carry = carries[4] & 1 != 0;
            let incoming = _mm256_loadu_si256(carries.as_ptr().cast());
            Vector(_mm256_add_epi64(sum.0, incoming)) ^ (keep & !set)
        }
    }
}
