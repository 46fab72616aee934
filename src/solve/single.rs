//! One map of any width, a tape at a time. Its bytes are validated as they go onto the tape.

use super::bitboards::{Carries, Tape, AS_CASTLES, AS_SPAWNS, LENGTH, START, TOUCH};
use super::cells::{Alphabet, Rows, MARK};
use super::simd::{Cpu, BLOCK};

/// The cost of a failed run. It loses every comparison, and as an answer it is -1.
const FAILED: usize = usize::MAX;

impl<const ANY_CASE: bool> Tape<ANY_CASE> {
    /// The answer, or `None` if the rows are no map.
    #[inline(always)]
    pub fn solve(&mut self, cpu: impl Cpu, rows: Rows) -> Option<isize> {
        let (mut run, mut castle) = ((0, START), None);
        for start in (0..rows.width).step_by(LENGTH * BLOCK) {
            let stretch = Rows { width: rows.width.min(start + LENGTH * BLOCK), ..rows };
            let mut block = 0;
            while start + block * BLOCK < stretch.width {
                for rows in stretch.whole_blocks(start + block * BLOCK) {
                    let bytes = rows.load(cpu, 0, BLOCK);
                    if !cpu.are_in(bytes, &Alphabet::<ANY_CASE>::ORDINARY) {
                        break;
                    }
                    // A run that has failed needs no tape, but every byte must still be valid.
                    if run.0 != FAILED {
                        self.pack_ordinary(cpu, block % LENGTH, bytes);
                    }
                    block += 1;
                }
                // The castle's block, or the last one.
                let column = start + block * BLOCK;
                if column < stretch.width {
                    match self.pack(cpu, block, rows.blocks(cpu, column)) {
                        0 => {}
                        1 if castle.is_none() => {
                            castle = Some((column, self.castle_touches(block)))
                        }
                        _ => return None,
                    }
                    block += 1;
                }
            }
            self.extend(cpu, AS_CASTLES, block, &mut run);
        }
        let (home, touches) = castle.filter(|_| rows.width >= 2)?;
        Some(run.0.min(if touches { FAILED } else { self.as_spawns(cpu, rows, home) }) as isize)
    }

    /// With portals as spawns, only the two gaps beside the castle can be live, and a mark that
    /// touches it fails the run. `home` is the column at which its block starts.
    #[inline(always)]
    fn as_spawns(&mut self, cpu: impl Cpu, rows: Rows, home: usize) -> usize {
        let (mut first, mut last, mut run) = (home.saturating_sub(BLOCK), home + BLOCK, (0, START));
        while first > 0 && is_unmarked(cpu, rows, first) {
            first -= BLOCK;
        }
        while last < rows.width && is_unmarked(cpu, rows, last) {
            last += BLOCK;
        }
        last = last.min(rows.width - 1);
        for (index, column) in (first..last + 1).step_by(BLOCK).enumerate() {
            let block = index % LENGTH;
            self.pack(cpu, block, rows.blocks(cpu, column));
            if block == LENGTH - 1 || column + BLOCK > last {
                self.extend(cpu, AS_SPAWNS, block + 1, &mut run);
            }
        }
        run.0
    }

    /// Adds the blocks on the tape to a run's cost.
    #[inline(always)]
    fn extend(
        &mut self,
        cpu: impl Cpu,
        run: usize,
        blocks: usize,
        (cost, carries): &mut (usize, Carries),
    ) {
        if *cost != FAILED {
            self.sweep(cpu, &[run], blocks, carries);
            self.wrap();
            let billed: u32 = self.costs[run][..blocks].iter().sum();
            *cost = if billed < TOUCH { *cost + billed as usize } else { FAILED };
        }
    }
}

#[inline(always)]
fn is_unmarked(cpu: impl Cpu, rows: Rows, column: usize) -> bool {
    let [top, bottom] = rows.blocks(cpu, column);
    cpu.bits::<MARK>(top) | cpu.bits::<MARK>(bottom) == 0
}
