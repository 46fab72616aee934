//! Many narrow maps in one sweep.
//!
//! Each map takes whole blocks, and ends in at least one column of walls. That column seals the
//! gap between it and the next map, so to `gaps` they are all one long map. The sweep gives a cost
//! for each block, and a map's cost is the sum over its own.
//!
//! ```text
//!   top row      S.C#############  SP#P..P#PC#.S###    two maps, if a block had 16 columns
//!   bottom row   ..P#############  ..#P..P####.####
//! ```

use super::bitboards::{answer_for, Bitboards, Costs, Portals, Sweep, CAPACITY};
use super::gaps::{Run, Terrain};
use super::simd::{known_below, Backend, Cpu, BLOCK};
use super::{answer::Answer, cells::Rows};

/// From this width, it pays to solve a map alone and sweep its second run only near the castle.
pub const WIDE: usize = 16 * BLOCK;

/// A group is full at this many blocks, which leaves room for the last map to join it.
const FULL: usize = CAPACITY - WIDE / BLOCK;

pub struct Group {
    backend: Backend,
    boards: Bitboards<true>,
    /// The maps that wait for `solve`, the blocks that they take, and each one's last block.
    maps: usize,
    blocks: usize,
    last_blocks: [u32; CAPACITY],
    /// For each of the two runs.
    run_costs: [Costs; 2],
    /// What each map pays in its better run.
    map_costs: [u32; CAPACITY],
}

impl Group {
    pub fn new(backend: Backend) -> Group {
        Group {
            backend,
            boards: Bitboards::new(),
            maps: 0,
            blocks: 0,
            last_blocks: [0; CAPACITY],
            run_costs: [Costs::NONE; 2],
            map_costs: [0; CAPACITY],
        }
    }

    /// Takes in a map, unless the group is full, or the map is wide or invalid, or its slices end
    /// within its last block.
    #[inline(always)]
    pub fn add(&mut self, cpu: impl Cpu, rows: Rows) -> Option<()> {
        let Rows { top, bottom, width } = rows;
        if self.blocks >= FULL || !(2..WIDE).contains(&width) {
            return None;
        }
        // The last block has the column of walls, and may have nothing else.
        let last = width - width % BLOCK;
        let tails = [top.get(last..last + BLOCK)?, bottom.get(last..last + BLOCK)?];
        let mut block = self.blocks;
        let mut castles = 0;
        for (top, bottom) in rows.whole_blocks() {
            let bytes = [cpu.load_bytes(top), cpu.load_bytes(bottom)];
            castles += self.boards.pack(cpu, block, bytes, BLOCK).ok()?;
            block += 1;
        }
        let bytes = [cpu.load_bytes(tails[0]), cpu.load_bytes(tails[1])];
        if castles + self.boards.pack(cpu, block, bytes, width % BLOCK).ok()? != 1 {
            return None;
        }
        self.last_blocks[known_below(self.maps, CAPACITY)] = block as u32;
        self.maps += 1;
        self.blocks = block + 1;
        Some(())
    }

    pub fn is_empty(&self) -> bool {
        self.maps == 0
    }

    /// Answers the maps in the order in which they came, and empties the group.
    pub fn solve(&mut self) -> impl Iterator<Item = Answer> + '_ {
        on_cpu!(self.backend, |cpu| {
            let [one, other] = &mut self.run_costs;
            let runs = &mut [
                Sweep { portals: Portals::AsCastles, run: &mut { Run::START }, costs: one },
                Sweep { portals: Portals::AsSpawns, run: &mut { Run::START }, costs: other },
            ];
            self.boards.sweep(cpu, self.blocks, &mut { Terrain::START }, runs);
            self.add_up_costs();
        });
        self.blocks = 0;
        self.map_costs[..std::mem::take(&mut self.maps)].iter().map(|&cost| answer_for(cost))
    }

    #[inline(always)]
    fn add_up_costs(&mut self) {
        let blocks = self.blocks.min(CAPACITY);
        let mut totals = [[0; 2]; CAPACITY];
        for (block, pair) in totals[..blocks].iter_mut().enumerate() {
            *pair = [self.run_costs[0].of_block(block), self.run_costs[1].of_block(block)];
        }
        if blocks == self.maps {
            // Each map is one block.
            for (cost, &[one, other]) in self.map_costs.iter_mut().zip(&totals) {
                *cost = one.min(other);
            }
            return;
        }
        // Differences of running totals need no branch on a map's length.
        let mut total = [0; 2];
        for pair in &mut totals[..blocks] {
            total = [total[0] + pair[0], total[1] + pair[1]];
            *pair = total;
        }
        let mut before = [0; 2];
        for (cost, &last) in self.map_costs.iter_mut().zip(&self.last_blocks[..self.maps]) {
            let after = totals[last as usize];
            *cost = u32::min(after[0] - before[0], after[1] - before[1]);
            before = after;
        }
    }
}
