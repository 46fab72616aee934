//! The solver's only memory: a few thousand columns as bit masks, and the sweep over them.

use super::cells::{Alphabet, ENTRY, MARK, ODD};
use super::gaps::{Cells, Run, Terrain};
use super::simd::{Cpu, Word};

/// The blocks that fit on a tape.
pub const LENGTH: usize = 128;

/// The price of a block in which the sides touch: more than all the walls of a tape.
pub const TOUCH: u32 = 1 << 16;

/// The two runs, by the side that the portals take.
pub const AS_CASTLES: usize = 0;
pub const AS_SPAWNS: usize = 1;

/// Where a track has block 0: after its left neighbour, and as aligned as a word.
const FIRST: usize = 8;

type Track = [u32; FIRST + LENGTH];

const BLANK: [Track; 2] = [[0; FIRST + LENGTH]; 2];

pub type Carries = (Terrain, [Run; 2]);
pub const START: Carries = (Terrain::START, [Run::START; 2]);

/// Each kind of track has one for each row.
#[repr(align(32))]
pub struct Tape<const ANY_CASE: bool> {
    marks: [Track; 2],
    /// `#` and `S`. With `marks`, that is all that the run with portals as castles needs.
    solid: [Track; 2],
    /// `S` and `P`, the demons' side in the other run.
    entries: [Track; 2],
    /// For each run, what the last sweep billed in each block.
    pub costs: [[u32; LENGTH]; 2],
}

impl<const ANY_CASE: bool> Tape<ANY_CASE> {
    pub const EMPTY: Self =
        Tape { marks: BLANK, solid: BLANK, entries: BLANK, costs: [[0; LENGTH]; 2] };

    /// Records one block of both rows, and returns its castles. A byte that is no cell counts as
    /// two, which is as bad.
    #[inline(always)]
    pub fn pack<C: Cpu>(&mut self, cpu: C, block: usize, rows: [C::Bytes; 2]) -> u32 {
        if !cpu.are_in(rows, &Alphabet::<ANY_CASE>::CELLS) {
            return 2;
        }
        let mut found = 0;
        for (row, &bytes) in rows.iter().enumerate() {
            // A mark that is no entry is a castle.
            let (marks, entries) = (cpu.bits::<MARK>(bytes), cpu.bits::<ENTRY>(bytes));
            self.marks[row][FIRST + block] = marks;
            self.solid[row][FIRST + block] = cpu.bits::<ODD>(bytes) ^ marks ^ entries;
            self.entries[row][FIRST + block] = entries;
            found += (marks ^ entries).count_ones();
        }
        found
    }

    /// As `pack`, but quicker: only ordinary cells, and only for the run with portals as castles.
    #[inline(always)]
    pub fn pack_ordinary<C: Cpu>(&mut self, cpu: C, block: usize, rows: [C::Bytes; 2]) {
        for (row, &bytes) in rows.iter().enumerate() {
            self.marks[row][FIRST + block] = cpu.bits::<MARK>(bytes);
            self.solid[row][FIRST + block] = cpu.bits::<ODD>(bytes);
        }
    }

    /// Whether a mark touches the castle within its block, which `pack` has just recorded.
    #[inline(always)]
    pub fn castle_touches(&self, block: usize) -> bool {
        (0..2).any(|row| {
            let (own, other) = (self.marks[row][FIRST + block], self.marks[1 - row][FIRST + block]);
            (own ^ self.entries[row][FIRST + block]) & ((own << 1) | (own >> 1) | other) != 0
        })
    }

    /// Prices the first `blocks` blocks for both runs, or for one until it fails. Whatever shares
    /// their last word does no harm, since facts travel only to the right.
    #[inline(always)]
    pub fn sweep<C: Cpu>(&mut self, cpu: C, runs: &[usize], blocks: usize, carries: &mut Carries) {
        for block in (0..blocks.min(LENGTH)).step_by(C::BLOCKS) {
            let at = FIRST + block;
            let ([top, top_left], [bottom, bottom_left]) =
                (self.cells(cpu, 0, at), self.cells(cpu, 1, at));
            let gaps = carries.0.step([top, bottom], [top_left, bottom_left]);
            for &run in runs {
                let tracks = if run == AS_SPAWNS { &self.entries } else { &self.solid };
                let demons = [
                    top.marks & cpu.load(&tracks[0][at..]),
                    bottom.marks & cpu.load(&tracks[1][at..]),
                ];
                let bill = carries.1[run].step(gaps, demons);
                cpu.count(
                    [bill.first, bill.second],
                    bill.touches,
                    TOUCH,
                    &mut self.costs[run][block..],
                );
                if runs.len() == 1 && cpu.any(bill.touches) {
                    return;
                }
            }
        }
    }

    /// A word of one row, and its left neighbours.
    #[inline(always)]
    fn cells<C: Cpu>(&self, cpu: C, row: usize, at: usize) -> [Cells<C::Word>; 2] {
        let (marks, solid) = (cpu.load(&self.marks[row][at..]), cpu.load(&self.solid[row][at..]));
        let left_marks = marks.left_neighbours(cpu.load(&self.marks[row][at - 1..]));
        let left_solid = solid.left_neighbours(cpu.load(&self.solid[row][at - 1..]));
        [
            Cells { marks, walls: solid & !marks },
            Cells { marks: left_marks, walls: left_solid & !left_marks },
        ]
    }

    /// Makes the last block the left neighbour of the first, for a map that goes on.
    #[inline(always)]
    pub fn wrap(&mut self) {
        for track in self.marks.iter_mut().chain(&mut self.solid) {
            track[FIRST - 1] = track[FIRST - 1 + LENGTH];
        }
    }
}
