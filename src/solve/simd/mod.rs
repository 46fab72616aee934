//! What the solver asks of a CPU.
//!
//! The solver is written once, against the traits `Cpu` and `Word`. `portable` is a `Cpu` whose
//! word is a `u64`, for which `word.rs` implements `Word`. `avx2` implements both traits with
//! 256-bit vectors. `Backend` chooses between the two.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
pub mod avx2;
pub mod portable;

use super::word::Word;

/// A *block* is this many bytes, or a `u32` with one bit for each of them.
pub const BLOCK: usize = 32;

pub trait Cpu: Copy {
    type Word: Word;
    /// A block of bytes, in the form that this CPU works on.
    type Bytes: Copy;
    /// The blocks in a word.
    const BLOCKS: usize;

    /// Calls `work` in a separate function that is compiled for this CPU. Only code that is inlined
    /// into `work` gets the CPU's instructions, so what takes a `Cpu` must be `#[inline(always)]`.
    fn call<T>(self, work: impl FnOnce() -> T) -> T;

    fn load_word(self, blocks: &[u32]) -> Self::Word;
    fn store_word(self, word: Self::Word, blocks: &mut [u32]);
    fn any(self, word: Self::Word) -> bool;
    /// Each column's left neighbour. `earlier` is the word that starts one block sooner.
    fn left_neighbours(self, word: Self::Word, earlier: Self::Word) -> Self::Word;

    /// The block at the start of `bytes`.
    fn load_bytes(self, bytes: &[u8]) -> Self::Bytes;
    /// A mask of the bytes that have this one bit.
    fn bits(self, block: Self::Bytes, bit: u8) -> u32;
    /// A mask of the bytes that are a space or below, or are not ASCII.
    fn invisible(self, block: Self::Bytes) -> u32;
    /// A mask of the places at which both blocks hold a member of the set.
    fn both_in(self, blocks: [Self::Bytes; 2], set: &ByteSet) -> u32;

    #[inline(always)]
    fn all_in(self, blocks: [Self::Bytes; 2], set: &ByteSet) -> bool {
        self.both_in(blocks, set) == !0
    }

    /// The number of bytes before the first that is `invisible`.
    #[inline(always)]
    fn visible_length(self, bytes: &[u8]) -> usize {
        let mut length = 0;
        for block in bytes.chunks_exact(BLOCK) {
            match self.invisible(self.load_bytes(block)) {
                0 => length += BLOCK,
                found => return length + found.trailing_zeros() as usize,
            }
        }
        length + bytes[length..].iter().take_while(|&&byte| byte as i8 > 32).count()
    }
}

/// The choice of `Cpu` at run time, as no judge promises AVX2 or takes a compiler flag.
#[derive(Clone, Copy)]
pub enum Backend {
    Portable(portable::Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Backend {
    pub fn fastest() -> Backend {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Backend::Avx2(avx2);
        }
        Backend::Portable(portable::Portable)
    }
}

/// Compiles `work` once for each `Cpu`, and runs the copy that `backend` names. The caller must
/// import `Backend` and `Cpu`.
#[rustfmt::skip]
macro_rules! on_cpu {
    ($backend:expr, |$cpu:ident| $work:expr) => {
        match $backend {
            Backend::Portable($cpu) => $cpu.call(#[inline(always)] || $work),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2($cpu) => $cpu.call(#[inline(always)] || $work),
        }
    };
}

/// Up to eight bytes to look for, as a list and as a hash table with no collisions.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub struct ByteSet {
    members: [u8; 8],
    /// A byte's slot is `((byte + HASH_OFFSET) >> shift) % 16`. A slot with no member holds one
    /// that belongs elsewhere, and so matches nothing.
    slots: [u8; 16],
    shift: u32,
}

/// `P` and `S` differ only in their two lowest bits, which the hash shifts out. Adding this first
/// makes them differ in the higher bits too.
const HASH_OFFSET: u8 = 13;

impl ByteSet {
    /// The `shift`, from 1 to 3, must give each of the bytes a slot of its own.
    pub const fn with_shift(shift: u32, bytes: &[u8]) -> ByteSet {
        assert!(matches!(shift, 1..=3));
        let mut set = ByteSet { members: [bytes[0]; 8], slots: [bytes[0]; 16], shift };
        let (mut index, mut taken) = (0, [false; 16]);
        while index < bytes.len() {
            let slot = ((bytes[index] + HASH_OFFSET) >> shift) as usize % 16;
            assert!(!taken[slot], "two bytes share a slot");
            (taken[slot], set.slots[slot]) = (true, bytes[index]);
            set.members[index] = bytes[index];
            index += 1;
        }
        set
    }
}

/// Returns `number`, which must be below `limit`, a power of two. The `%` changes nothing, but it
/// shows the compiler the bound, so that it drops the bounds checks that follow.
#[inline(always)]
pub fn known_below(number: usize, limit: usize) -> usize {
    debug_assert!(number < limit && limit.is_power_of_two());
    number % limit
}
