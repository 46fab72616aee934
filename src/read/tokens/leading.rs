//! Where a row ends, found a block at a time.

use crate::solve::cells::{load_up_to_a_block, CELLS, ENTRY, MARK, ORDINARY};
use crate::solve::simd::{Backend, Cpu, BLOCK};

/// The cells, of either case, that some bytes start with.
pub struct LeadingCells {
    pub length: usize,
    pub castles: usize,
}

impl LeadingCells {
    pub fn of(backend: Backend, bytes: &[u8]) -> LeadingCells {
        on_cpu!(backend, |cpu| {
            let mut found = LeadingCells { length: 0, castles: 0 };
            loop {
                for two in bytes[found.length..].chunks_exact(2 * BLOCK) {
                    let two = [cpu.load_bytes(two), cpu.load_bytes(&two[BLOCK..])];
                    if !cpu.all_in(two, &ORDINARY) {
                        break;
                    }
                    found.length += 2 * BLOCK;
                }
                let block = load_up_to_a_block(cpu, &bytes[found.length..]);
                let cells = cpu.both_in([block; 2], &CELLS);
                let leading = cells & !cells.wrapping_add(1);
                let castles = leading & (cpu.bits(block, MARK) ^ cpu.bits(block, ENTRY));
                found.length += cells.trailing_ones() as usize;
                found.castles += castles.count_ones() as usize;
                if cells != !0 {
                    return found;
                }
            }
        })
    }
}
