//! Each real `Cpu` against the one-column word of the proof, and against plain loops over bytes.

use crate::support::bit::Bit;
use crate::support::{effort, random::Random};
use guard_castle::solve::cells::{CELLS, ORDINARY};
use guard_castle::solve::simd::{portable::Portable, ByteSet, Cpu, BLOCK};
use guard_castle::solve::word::{Word, ENTRY, MARK, ODD};

const BLOCKS: usize = 32;

/// A mask whose 64-bit lanes are often all zeros or all ones, or nearly, so carries cross them.
fn mask(random: &mut Random) -> Vec<u32> {
    let usual = random.pick(&[0, !0]);
    let lane = |_| {
        let lane = match random.below(8) {
            0 => random.below(usize::MAX) as u64,
            1 => usual ^ (1 << random.pick(&[0, 1, 31, 32, 62, 63])),
            2 => !usual,
            _ => usual,
        };
        [lane as u32, (lane >> BLOCK) as u32]
    };
    (0..BLOCKS / 2).flat_map(lane).collect()
}

fn bit(mask: &[u32], column: usize) -> Bit {
    Bit((mask[column / BLOCK] >> (column % BLOCK)) & 1 != 0)
}

fn bit_of<C: Cpu>(cpu: C, word: C::Word, column: usize) -> Bit {
    let mut only = [0; BLOCKS];
    only[column / BLOCK] = 1 << (column % BLOCK);
    Bit(cpu.any(word & cpu.load_word(&only)))
}

fn check_words<C: Cpu>(cpu: C) {
    let mut random = Random::new(1);
    let mut whole_words_crossed = 0;
    for _ in 0..effort(400, 3000) {
        let one = mask(&mut random);
        let other = mask(&mut random);
        let start = random.one_in(2);
        let mut carry = start;
        let mut expected_carry = start;
        for block in (1..=BLOCKS - C::BLOCKS).step_by(C::BLOCKS).map(|block| block + block % 2) {
            let set = cpu.load_word(&one[block..]);
            let keep = cpu.load_word(&other[block..]);
            whole_words_crossed += usize::from(carry && !cpu.any(set | !keep));
            let latched = Word::latch(set, keep, &mut carry);
            let left = cpu.left_neighbours(set, cpu.load_word(&one[block - 1..]));
            for column in 0..C::BLOCKS * BLOCK {
                let at = block * BLOCK + column;
                let x = bit(&one, at);
                let y = bit(&other, at);
                let found = [latched, left, set & keep, set | keep, set ^ keep, !set];
                let expected = [
                    Bit::latch(x, y, &mut expected_carry),
                    bit(&one, at - 1),
                    x & y,
                    x | y,
                    x ^ y,
                    !x,
                ];
                assert_eq!(found.map(|word| bit_of(cpu, word, column)), expected, "column {at}");
            }
            assert_eq!(carry, expected_carry);

            let mut stored = vec![0; C::BLOCKS];
            cpu.store_word(set, &mut stored);
            assert_eq!(stored, one[block..][..C::BLOCKS]);
        }
    }
    assert!(whole_words_crossed >= effort(1, 5), "{whole_words_crossed}");
}

fn check_bytes<C: Cpu>(cpu: C) {
    let sets: [(&[u8], ByteSet); 2] = [(b".#SPsp", ORDINARY), (b".#SPCspc", CELLS)];
    let ground = cpu.load_bytes(&[b'.'; BLOCK]);
    for (byte, place) in (0..=255).flat_map(|byte| (0..BLOCK).map(move |place| (byte, place))) {
        let mut bytes = [b'.'; BLOCK];
        bytes[place] = byte;
        let block = cpu.load_bytes(&bytes);
        let mask = |test: &dyn Fn(u8) -> bool| {
            bytes.iter().rfold(0, |mask, &byte| 2 * mask + u32::from(test(byte)))
        };
        assert_eq!(cpu.bits(block, MARK), mask(&|byte| byte & 0x40 != 0));
        assert_eq!(cpu.bits(block, ENTRY), mask(&|byte| byte & 0x10 != 0));
        assert_eq!(cpu.bits(block, ODD), mask(&|byte| byte & 0x01 != 0));
        assert_eq!(cpu.invisible(block), mask(&|byte| !(33..128).contains(&byte)));
        for (members, set) in &sets {
            let expected = mask(&|byte| members.contains(&byte));
            for blocks in [[block, ground], [ground, block]] {
                assert_eq!(cpu.both_in(blocks, set), expected);
                assert_eq!(cpu.all_in(blocks, set), expected == !0);
            }
        }
    }
}

#[test]
fn portable() {
    check_words(Portable);
    check_bytes(Portable);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_is_chosen_where_the_cpu_has_it_and_acts_alike() {
    use guard_castle::solve::simd::Backend;

    let expected = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2");
    assert_eq!(matches!(Backend::fastest(), Backend::Avx2(_)), expected);
    if let Backend::Avx2(cpu) = Backend::fastest() {
        check_words(cpu);
        check_bytes(cpu);
    }
}
