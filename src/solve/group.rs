//! Many narrow maps in one sweep.
//!
//! Each map takes whole blocks, and ends in at least one column of walls. That column seals the
//! gap between it and the next map, so to `gaps` they are all one long map. The sweep gives a cost
//! for each block, and a map's cost is the sum over its own. It does so for two *runs*, with the
//! portals as castles and as spawns, and each map takes its cheaper one.
//!
//! ```text
//!   top row      S.C#############  SP#P..P#PC#.S###    two maps, if a block had 16 columns
//!   bottom row   ..P#############  ..#P..P####.####
//! ```

use super::answer::Answer;
use super::bitboards::{answer_for, Bitboards, Costs, CAPACITY};
use super::cells::{NoMap, Rows};
use super::gaps::{Run, Terrain};
use super::simd::{known_below, Backend, Cpu, BLOCK};

/// From this width, `single` is quicker, as it makes one of the two runs only near the castle.
pub const WIDE: usize = 16 * BLOCK;

/// A group is full at this many blocks, which leaves room for the last map to join it.
const FULL: usize = CAPACITY - WIDE / BLOCK;
const _: () = assert!(FULL - 1 + (WIDE - 1) / BLOCK < CAPACITY);

pub struct Group {
    backend: Backend,
    boards: Bitboards,
    /// The maps that wait for `solve`, the blocks that they take, and each one's last block.
    maps: usize,
    blocks: usize,
    last_blocks: [u32; CAPACITY],
    /// What each of the two runs pays: by column, by block, and up to the end of each block.
    column_costs: [Costs; 2],
    block_costs: [[u32; CAPACITY]; 2],
    running_totals: [[u32; 2]; CAPACITY],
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
            column_costs: [Costs::NONE; 2],
            block_costs: [[0; CAPACITY]; 2],
            running_totals: [[0; 2]; CAPACITY],
            map_costs: [0; CAPACITY],
        }
    }

    pub fn is_full(&self) -> bool {
        self.blocks >= FULL
    }

    /// Takes in a map that is not `WIDE`. The group must not be full.
    #[inline(always)]
    pub fn add(&mut self, cpu: impl Cpu, rows: Rows) -> Result<(), NoMap> {
        debug_assert!(rows.width < WIDE && !self.is_full());
        let mut block = self.blocks;
        let mut castles = 0;
        for (top, bottom) in rows.whole_blocks() {
            castles += self.boards.pack(cpu, block, Rows { top, bottom, width: BLOCK })?;
            block += 1;
        }
        // The last block holds the column of walls that ends the map. It may be all walls.
        castles += self.boards.pack(cpu, block, rows.starting_at(rows.width / BLOCK))?;
        if castles != 1 || rows.width < 2 {
            return Err(NoMap);
        }
        self.last_blocks[known_below(self.maps, CAPACITY)] = block as u32;
        self.maps += 1;
        self.blocks = block + 1;
        Ok(())
    }

    /// Answers the maps in the order in which they came, and empties the group.
    pub fn solve(&mut self) -> impl Iterator<Item = Answer> + '_ {
        if self.maps > 0 {
            on_cpu!(self.backend, |cpu| self.sweep(cpu));
        }
        self.blocks = 0;
        self.map_costs[..std::mem::take(&mut self.maps)].iter().map(|&cost| answer_for(cost))
    }

    #[inline(always)]
    fn sweep<C: Cpu>(&mut self, cpu: C) {
        let mut terrain = Terrain::START;
        let [mut as_castles, mut as_spawns] = [Run::START; 2];
        let [one, other] = &mut self.column_costs;
        for block in (0..self.blocks.min(CAPACITY)).step_by(C::BLOCKS) {
            let gaps = self.boards.gaps(cpu, block, &mut terrain);
            one.store(cpu, block, &as_castles.step(gaps, self.boards.spawns(cpu, block)));
            other.store(cpu, block, &as_spawns.step(gaps, self.boards.entries(cpu, block)));
        }
        self.add_up_costs();
    }

    #[inline(always)]
    fn add_up_costs(&mut self) {
        let blocks = self.blocks.min(CAPACITY);
        for (by_block, by_column) in self.block_costs.iter_mut().zip(&self.column_costs) {
            for (block, cost) in by_block[..blocks].iter_mut().enumerate() {
                *cost = by_column.of_block(block);
            }
        }
        let [one, other] = &self.block_costs;
        if blocks == self.maps {
            // Each map is one block.
            for (map, cost) in self.map_costs.iter_mut().enumerate() {
                *cost = one[map].min(other[map]);
            }
            return;
        }
        // Differences of running totals need no branch on a map's length.
        let mut total = [0; 2];
        for block in 0..blocks {
            total = [total[0] + one[block], total[1] + other[block]];
            self.running_totals[block] = total;
        }
        let mut before = [0; 2];
        for (cost, &last) in self.map_costs.iter_mut().zip(&self.last_blocks[..self.maps]) {
            let after = self.running_totals[last as usize];
            *cost = u32::min(after[0] - before[0], after[1] - before[1]);
            before = after;
        }
    }
}
