//! One map of any width, a *stretch* at a time: as many columns as the bitboards hold.
//!
//! A map is solved in two *runs*, with its portals as castles and as spawns, and the cheaper wins.
//! Only the first crosses the whole map, and the bytes are checked as they are packed for it. With
//! portals as spawns, the castle is alone on its side, so only the two gaps beside it can need
//! walls. That run goes from the mark before the castle to the mark after it.

use super::answer::Answer;
use super::bitboards::{answer_for, Bitboards, Costs, CAPACITY};
use super::cells::{NoMap, Rows, ORDINARY};
use super::gaps::{Run, Terrain};
use super::simd::{Backend, Cpu, BLOCK};
use super::word::MARK;

pub struct Solver {
    backend: Backend,
    boards: Bitboards,
    costs: Costs,
}

#[derive(Clone, Copy)]
struct Castle {
    block: usize,
    /// A mark in that block touches it, which fails the run with portals as spawns.
    is_touched: bool,
}

/// A run that has crossed some of a map's stretches.
struct Sweep {
    terrain: Terrain,
    run: Run,
    so_far: Answer,
}

const START: Sweep = Sweep { terrain: Terrain::START, run: Run::START, so_far: Answer::Walls(0) };

impl Solver {
    pub fn new(backend: Backend) -> Self {
        Solver { backend, boards: Bitboards::new(), costs: Costs::NONE }
    }

    pub fn solve(&mut self, rows: Rows) -> Result<Answer, NoMap> {
        if rows.width < 2 {
            return Err(NoMap);
        }
        on_cpu!(self.backend, |cpu| {
            let (as_castles, castle) = self.portals_as_castles(cpu, rows)?;
            Ok(as_castles.min(self.portals_as_spawns(cpu, rows, castle)))
        })
    }

    #[inline(always)]
    fn portals_as_castles(&mut self, cpu: impl Cpu, rows: Rows) -> Result<(Answer, Castle), NoMap> {
        let mut sweep = START;
        let mut castle = None;
        let blocks = (rows.width + BLOCK - 1) / BLOCK;
        for start in (0..blocks).step_by(CAPACITY) {
            let mut stretch = rows.starting_at(start);
            stretch.width = stretch.width.min(CAPACITY * BLOCK);
            let mut block = 0;
            while block * BLOCK < stretch.width {
                for (top, bottom) in stretch.starting_at(block).whole_blocks() {
                    let bytes = [cpu.load_bytes(top), cpu.load_bytes(bottom)];
                    if !cpu.all_in(bytes, &ORDINARY) {
                        break;
                    }
                    // A run that is lost needs no bits, but every byte must still be valid.
                    if sweep.so_far != Answer::Lost {
                        self.boards.pack_ordinary(cpu, block, bytes);
                    }
                    block += 1;
                }
                if block * BLOCK == stretch.width {
                    break;
                }
                // This block has the castle, or a bad byte, or the end of the map.
                match self.boards.pack(cpu, block, stretch.starting_at(block))? {
                    0 => {}
                    1 if castle.is_none() => {
                        let is_touched = self.boards.castle_touches(block);
                        castle = Some(Castle { block: start + block, is_touched });
                    }
                    _ => return Err(NoMap),
                }
                block += 1;
            }
            self.cross(cpu, block, &mut sweep);
        }
        Ok((sweep.so_far, castle.ok_or(NoMap)?))
    }

    #[inline(always)]
    fn portals_as_spawns(&mut self, cpu: impl Cpu, rows: Rows, castle: Castle) -> Answer {
        if castle.is_touched {
            return Answer::Lost;
        }
        let last_of_map = (rows.width - 1) / BLOCK;
        let mut first = castle.block.saturating_sub(1);
        while first > 0 && !has_marks(cpu, rows, first) {
            first -= 1;
        }
        let mut last = last_of_map.min(castle.block + 1);
        while last < last_of_map && !has_marks(cpu, rows, last) {
            last += 1;
        }

        let mut sweep = START;
        for start in (first..last + 1).step_by(CAPACITY) {
            let blocks = CAPACITY.min(last + 1 - start);
            for block in 0..blocks {
                // The other run has checked every byte.
                let _ = self.boards.pack(cpu, block, rows.starting_at(start + block));
                self.boards.turn_portals_into_spawns(block);
            }
            self.cross(cpu, blocks, &mut sweep);
        }
        sweep.so_far
    }

    /// Takes a run across the stretch that has just been packed. It stops early if the sides touch.
    #[inline(always)]
    fn cross<C: Cpu>(&mut self, cpu: C, blocks: usize, sweep: &mut Sweep) {
        if let Answer::Walls(before) = sweep.so_far {
            let mut swept = blocks.min(CAPACITY);
            for block in (0..swept).step_by(C::BLOCKS) {
                let gaps = self.boards.gaps(cpu, block, &mut sweep.terrain);
                let cost = sweep.run.step(gaps, self.boards.spawns(cpu, block));
                self.costs.store(cpu, block, &cost);
                if cpu.any(cost.touches) {
                    swept = swept.min(block + C::BLOCKS);
                    break;
                }
            }
            let cost = (0..swept).map(|block| self.costs.of_block(block)).sum();
            sweep.so_far = match answer_for(cost) {
                Answer::Walls(walls) => Answer::Walls(before + walls),
                Answer::Lost => Answer::Lost,
            };
            self.boards.wrap_around();
        }
    }
}

/// Whether this block has an `S`, a `P` or the `C`. It must lie wholly within the map.
#[inline(always)]
fn has_marks(cpu: impl Cpu, rows: Rows, block: usize) -> bool {
    debug_assert!((block + 1) * BLOCK <= rows.width);
    let [top, bottom] = rows.starting_at(block).first_block(cpu);
    cpu.bits(top, MARK) | cpu.bits(bottom, MARK) != 0
}
