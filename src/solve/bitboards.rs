//! A few thousand columns with a bit for each cell, which go to `gaps` a word at a time.
//!
//! A *block* is 32 columns, and a *bitboard* is a row of blocks. The boards have a fixed size, and
//! are reused from map to map without being cleared. `gaps` carries facts only to the right, so old
//! bits after a map do no harm. Old bits before it lie left of its first mark, where no wall is
//! counted.
//!
//! The boards serve both *runs* of a map: one takes its portals as castles, and the other as spawns.

use super::answer::Answer;
use super::cells::{NoMap, Rows, CELLS, ORDINARY};
use super::gaps::{Cells, Cost, Gaps, Terrain};
use super::simd::{known_below, Cpu, BLOCK};
use super::word::{ENTRY, MARK, ODD};

/// The blocks that a bitboard holds.
pub const CAPACITY: usize = 128;

/// Spare blocks before block 0. One is its left neighbour, and the others keep the words aligned.
const MARGIN: usize = 8;

/// The cost of a block in which the demons' side touches the castle's, so that the run is lost. It
/// is more than all the walls that fit on a bitboard, so it still shows in a sum.
const TOUCH_COST: u32 = 1 << 16;
const _: () = assert!(TOUCH_COST as usize > 2 * CAPACITY * BLOCK);

/// The `gaps::Cost` of every word on the boards, for one run.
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
    pub fn store<C: Cpu>(&mut self, cpu: C, block: usize, cost: &Cost<C::Word>) {
        cpu.store_word(cost.first, &mut self.first[block..]);
        cpu.store_word(cost.second, &mut self.second[block..]);
        cpu.store_word(cost.touches, &mut self.touches[block..]);
    }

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

type Bitboard = [u32; MARGIN + CAPACITY];

/// Each field has the top row and the bottom row.
#[repr(align(32))]
pub struct Bitboards {
    /// `S`, `P` and `C`.
    marks: [Bitboard; 2],
    /// `#` and `S`. With `marks`, that is all that the run with portals as castles needs.
    solid: [Bitboard; 2],
    /// `S` and `P`: the demons' side in the other run.
    entries: [Bitboard; 2],
}

impl Bitboards {
    pub fn new() -> Self {
        let empty = [[0; MARGIN + CAPACITY]; 2];
        Bitboards { marks: empty, solid: empty, entries: empty }
    }

    /// Checks the first 32 columns of `rows`, and records them as this `block`. If the rows end
    /// sooner, walls fill the rest. Returns the number of castles in it.
    #[inline(always)]
    pub fn pack(&mut self, cpu: impl Cpu, block: usize, rows: Rows) -> Result<u32, NoMap> {
        let bytes = rows.first_block(cpu);
        let inside = ((1_u64 << rows.width.min(BLOCK)) - 1) as u32;
        let is_valid = match rows.width {
            BLOCK.. => cpu.all_in(bytes, &CELLS),
            _ => inside & !cpu.both_in(bytes, &CELLS) == 0,
        };
        if !is_valid {
            return Err(NoMap);
        }
        let index = MARGIN + known_below(block, CAPACITY);
        let mut found = 0;
        for (row, &bytes) in bytes.iter().enumerate() {
            let marks = cpu.bits(bytes, MARK) & inside;
            let entries = cpu.bits(bytes, ENTRY) & inside;
            let castles = marks & !entries;
            self.marks[row][index] = marks;
            self.solid[row][index] = (cpu.bits(bytes, ODD) ^ castles) | !inside;
            self.entries[row][index] = entries;
            found += castles.count_ones();
        }
        Ok(found)
    }

    /// As `pack`, but quicker. The bytes must be cells other than the castle. It leaves out
    /// `entries`, so it is only for the run with portals as castles.
    #[inline(always)]
    pub fn pack_ordinary<C: Cpu>(&mut self, cpu: C, block: usize, bytes: [C::Bytes; 2]) {
        debug_assert!(cpu.all_in(bytes, &ORDINARY));
        let index = MARGIN + known_below(block, CAPACITY);
        for (row, &bytes) in bytes.iter().enumerate() {
            self.marks[row][index] = cpu.bits(bytes, MARK);
            self.solid[row][index] = cpu.bits(bytes, ODD);
        }
    }

    /// Whether a mark touches the castle within its block, which `pack` has recorded.
    pub fn castle_touches(&self, block: usize) -> bool {
        let index = MARGIN + block;
        (0..2).any(|row| {
            let marks = self.marks[row][index];
            let castles = marks & !self.entries[row][index];
            castles & ((marks << 1) | (marks >> 1) | self.marks[1 - row][index]) != 0
        })
    }

    /// The gaps in the word that starts at this block.
    #[inline(always)]
    pub fn gaps<C: Cpu>(&self, cpu: C, block: usize, terrain: &mut Terrain) -> Gaps<C::Word> {
        let [top, top_left] = self.cells(cpu, 0, MARGIN + block);
        let [bottom, bottom_left] = self.cells(cpu, 1, MARGIN + block);
        terrain.step([top, bottom], [top_left, bottom_left])
    }

    /// The word that starts at this index, and a word with the left neighbour of each of its cells.
    #[inline(always)]
    fn cells<C: Cpu>(&self, cpu: C, row: usize, index: usize) -> [Cells<C::Word>; 2] {
        let marks = cpu.load_word(&self.marks[row][index..]);
        let solid = cpu.load_word(&self.solid[row][index..]);
        let left_marks = cpu.left_neighbours(marks, cpu.load_word(&self.marks[row][index - 1..]));
        let left_solid = cpu.left_neighbours(solid, cpu.load_word(&self.solid[row][index - 1..]));
        let left = Cells { marks: left_marks, walls: left_solid & !left_marks };
        [Cells { marks, walls: solid & !marks }, left]
    }

    #[inline(always)]
    pub fn spawns<C: Cpu>(&self, cpu: C, block: usize) -> [C::Word; 2] {
        let [top, bottom] = words(cpu, &self.marks, block);
        let solid = words(cpu, &self.solid, block);
        [top & solid[0], bottom & solid[1]]
    }

    #[inline(always)]
    pub fn entries<C: Cpu>(&self, cpu: C, block: usize) -> [C::Word; 2] {
        words(cpu, &self.entries, block)
    }

    pub fn turn_portals_into_spawns(&mut self, block: usize) {
        for (solid, entries) in self.solid.iter_mut().zip(&self.entries) {
            solid[MARGIN + block] |= entries[MARGIN + block];
        }
    }

    /// Makes the last block the left neighbour of the first, for a map that is wider than the
    /// boards.
    pub fn wrap_around(&mut self) {
        for board in self.marks.iter_mut().chain(&mut self.solid) {
            board[MARGIN - 1] = board[MARGIN - 1 + CAPACITY];
        }
    }
}

#[inline(always)]
fn words<C: Cpu>(cpu: C, [top, bottom]: &[Bitboard; 2], block: usize) -> [C::Word; 2] {
    [cpu.load_word(&top[MARGIN + block..]), cpu.load_word(&bottom[MARGIN + block..])]
}
