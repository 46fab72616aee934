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
    /// What each run pays in each block, and then in all the blocks up to it.
    totals: [[u32; CAPACITY]; 2],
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
            totals: [[0; CAPACITY]; 2],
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
        for (totals, costs) in self.totals.iter_mut().zip(&self.run_costs) {
            for (block, total) in totals[..blocks].iter_mut().enumerate() {
                *total = costs.of_block(block);
            }
        }
        let [one, other] = &mut self.totals;
        if blocks == self.maps {
            // Each map is one block.
            for (map, cost) in self.map_costs.iter_mut().enumerate() {
                *cost = one[map].min(other[map]);
            }
            return;
        }
        // Differences of running totals need no branch on a map's length.
        for block in 1..blocks {
            one[block] += one[block - 1];
            other[block] += other[block - 1];
        }
        let mut before = [0; 2];
        for (cost, &last) in self.map_costs.iter_mut().zip(&self.last_blocks[..self.maps]) {
            let after = [one[last as usize], other[last as usize]];
            *cost = u32::min(after[0] - before[0], after[1] - before[1]);
            before = after;
        }
    }
}
