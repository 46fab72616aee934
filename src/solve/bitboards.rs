//! A few thousand columns with a bit for each cell, and the sweep of `gaps` over them.
//!
//! This is all the memory that the solver needs. It is never cleared: facts travel only to the
//! right, so whatever lies beyond the blocks in use does no harm.

use super::answer::Answer;
use super::cells::{Alphabet, ENTRY, MARK, ODD};
use super::gaps::{Cells, Cost, Run, Terrain};
use super::simd::{known_below, Cpu, Word, BLOCK};

/// The blocks that a bitboard holds.
pub const CAPACITY: usize = 128;

/// The blocks before block 0: its left neighbour, and more to keep the words aligned.
const MARGIN: usize = 8;

/// The cost of a block in which the sides touch: more than all the walls that fit on a bitboard.
const TOUCH_COST: u32 = 1 << 16;

/// What a sweep found for one run: `gaps::Cost`, for all the words.
#[repr(align(32))]
pub struct Costs {
    first: [u32; CAPACITY],
    second: [u32; CAPACITY],
    touches: [u32; CAPACITY],
}

impl Costs {
    pub const NONE: Costs =
        Costs { first: [0; CAPACITY], second: [0; CAPACITY], touches: [0; CAPACITY] };

    #[inline(always)]
    pub fn of_block(&self, block: usize) -> u32 {
        let walls = self.first[block].count_ones() + self.second[block].count_ones();
        walls + TOUCH_COST * u32::from(self.touches[block] != 0)
    }
}

/// The result of a run whose blocks cost this much in all.
pub fn answer_for(cost: u32) -> Answer {
    if cost < TOUCH_COST {
        Answer::Walls(cost as usize)
    } else {
        Answer::Lost
    }
}

/// Which of the two runs.
#[derive(Clone, Copy)]
pub enum Portals {
    AsCastles,
    AsSpawns,
}

/// A run on its way across the bitboards, and where it puts its costs.
pub struct Sweep<'a> {
    pub portals: Portals,
    pub run: &'a mut Run,
    pub costs: &'a mut Costs,
}

/// A block holds a byte that is no cell.
pub struct UnknownCell;

type Bitboard = [u32; MARGIN + CAPACITY];

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row {
    marks: Bitboard,
    /// `#` and `S`. With `marks`, that is all that the run with portals as castles needs.
    solid: Bitboard,
    /// Among the marks, `S` and `P`: the demons' side in the other run.
    entries: Bitboard,
}

impl Row {
    /// The word that starts at this index, and its left neighbours.
    #[inline(always)]
    fn cells<C: Cpu>(&self, cpu: C, index: usize) -> [Cells<C::Word>; 2] {
        let marks = cpu.load_word(&self.marks[index..]);
        let solid = cpu.load_word(&self.solid[index..]);
        let left_marks = marks.left_neighbours(cpu.load_word(&self.marks[index - 1..]));
        let left_solid = solid.left_neighbours(cpu.load_word(&self.solid[index - 1..]));
        let left = Cells { marks: left_marks, walls: left_solid & !left_marks };
        [Cells { marks, walls: solid & !marks }, left]
    }

    #[inline(always)]
    fn demons<C: Cpu>(&self, cpu: C, index: usize, portals: Portals) -> C::Word {
        let board = match portals {
            Portals::AsCastles => &self.solid,
            Portals::AsSpawns => &self.entries,
        };
        cpu.load_word(&board[index..]) & cpu.load_word(&self.marks[index..])
    }
}

pub struct Bitboards<const ANY_CASE: bool> {
    rows: [Row; 2],
}

impl<const ANY_CASE: bool> Bitboards<ANY_CASE> {
    pub fn new() -> Self {
        let empty = [0; MARGIN + CAPACITY];
        Bitboards { rows: [Row { marks: empty, solid: empty, entries: empty }; 2] }
    }

    /// Records one block of both rows, with walls after `width` columns. Returns its castles.
    #[inline(always)]
    pub fn pack<C: Cpu>(
        &mut self,
        cpu: C,
        block: usize,
        bytes: [C::Bytes; 2],
        width: usize,
    ) -> Result<u32, UnknownCell> {
        let inside = ((1_u64 << width.min(BLOCK)) - 1) as u32;
        let set = &Alphabet::<ANY_CASE>::CELLS;
        let is_valid = match width {
            BLOCK.. => cpu.all_in(bytes, set),
            _ => inside & !cpu.both_in(bytes, set) == 0,
        };
        if !is_valid {
            return Err(UnknownCell);
        }
        let index = MARGIN + known_below(block, CAPACITY);
        let mut found = 0;
        for (row, &bytes) in self.rows.iter_mut().zip(&bytes) {
            let marks = cpu.bits::<MARK>(bytes) & inside;
            let entries = cpu.bits::<ENTRY>(bytes);
            let castles = marks & !entries;
            row.marks[index] = marks;
            row.solid[index] = (cpu.bits::<ODD>(bytes) ^ castles) | !inside;
            row.entries[index] = entries;
            found += castles.count_ones();
        }
        Ok(found)
    }

    /// As `pack`, but quicker: only ordinary cells, and only for the run with portals as castles.
    #[inline(always)]
    pub fn pack_ordinary<C: Cpu>(&mut self, cpu: C, block: usize, bytes: [C::Bytes; 2]) {
        let index = MARGIN + known_below(block, CAPACITY);
        for (row, &bytes) in self.rows.iter_mut().zip(&bytes) {
            row.marks[index] = cpu.bits::<MARK>(bytes);
            row.solid[index] = cpu.bits::<ODD>(bytes);
        }
    }

    /// Whether a mark touches the castle within its block, which `pack` has recorded.
    pub fn castle_touches(&self, block: usize) -> bool {
        let index = MARGIN + block;
        (0..2).any(|row| {
            let marks = self.rows[row].marks[index];
            let castles = marks & !self.rows[row].entries[index];
            castles & ((marks << 1) | (marks >> 1) | self.rows[1 - row].marks[index]) != 0
        })
    }

    /// Takes some `runs` across the first `blocks` blocks. One alone stops where it fails.
    #[inline(always)]
    pub fn sweep<C: Cpu>(&self, cpu: C, blocks: usize, terrain: &mut Terrain, runs: &mut [Sweep]) {
        let [top, bottom] = &self.rows;
        let is_alone = runs.len() == 1;
        for block in (0..blocks.min(CAPACITY)).step_by(C::BLOCKS) {
            let index = MARGIN + block;
            let [top_cells, top_left] = top.cells(cpu, index);
            let [bottom_cells, bottom_left] = bottom.cells(cpu, index);
            let gaps = terrain.step([top_cells, bottom_cells], [top_left, bottom_left]);
            for Sweep { portals, run, costs } in runs.iter_mut() {
                let demons =
                    [top.demons(cpu, index, *portals), bottom.demons(cpu, index, *portals)];
                let Cost { first, second, touches } = run.step(gaps, demons);
                cpu.store_word(first, &mut costs.first[block..]);
                cpu.store_word(second, &mut costs.second[block..]);
                cpu.store_word(touches, &mut costs.touches[block..]);
                if is_alone && cpu.any(touches) {
                    return;
                }
            }
        }
    }

    /// Makes the last block the left neighbour of the first, for a map that goes on.
    pub fn wrap_around(&mut self) {
        for row in &mut self.rows {
            row.marks[MARGIN - 1] = row.marks[MARGIN - 1 + CAPACITY];
            row.solid[MARGIN - 1] = row.solid[MARGIN - 1 + CAPACITY];
        }
    }
}
