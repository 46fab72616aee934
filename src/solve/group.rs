//! The solver: rows in, answers out, for one map or for a group of small ones.
//!
//! A group shares the tape. Each map is a *piece* of whole blocks that ends in at least one column
//! of walls, so to `gaps` they are one long map, and one sweep prices them all in both runs.

use super::bitboards::{Tape, AS_CASTLES, AS_SPAWNS, LENGTH, START, TOUCH};
use super::cells::Rows;
use super::simd::backend::Backend;
use super::simd::{Cpu, BLOCK};
use std::mem::take;

/// From this width, it pays to solve a map alone and sweep its second run only near the castle.
pub const WIDE: usize = 16 * BLOCK;

/// A group is full at this many blocks, which leaves room for its last piece.
const FULL: usize = LENGTH - WIDE / BLOCK;

pub struct Solver<const ANY_CASE: bool> {
    backend: Backend,
    tape: Tape<ANY_CASE>,
    pieces: usize,
    blocks: usize,
    /// Each piece's last block, until its answer is known.
    answers: [i32; LENGTH],
}

impl<const ANY_CASE: bool> Solver<ANY_CASE> {
    pub fn new(backend: Backend) -> Self {
        Solver { backend, tape: Tape::EMPTY, pieces: 0, blocks: 0, answers: [0; LENGTH] }
    }

    /// The fewest walls, or -1. `None` if the rows are no map. No group may be waiting.
    pub fn solve(&mut self, rows: Rows) -> Option<isize> {
        on_cpu!(self.backend, |cpu| self.tape.solve(cpu, rows))
    }

    /// Whether the group has room, if it may hold `limit` maps. A piece is a block or more.
    #[inline(always)]
    pub fn has_room(&self, limit: u64) -> bool {
        self.blocks < limit.min(FULL as u64) as usize
    }

    /// Adds a map to the group, if it is valid, not wide, and has a block of bytes after each row.
    /// The group must have room.
    #[inline(always)]
    pub fn add(&mut self, cpu: impl Cpu, rows: Rows) -> Option<()> {
        let (Rows { bytes: [top, bottom], width }, start) = (rows, self.blocks);
        if !(2..WIDE).contains(&width) || top.len().min(bottom.len()) < width + BLOCK {
            return None;
        }
        let (whole, mut castles) = (width / BLOCK, 0);
        for (block, rows) in rows.whole_blocks(0).enumerate() {
            castles += self.tape.pack(cpu, (start + block) % LENGTH, rows.load(cpu, 0, BLOCK));
        }
        let (last, tail) = ((start + whole) % LENGTH, rows.load(cpu, whole * BLOCK, width % BLOCK));
        if castles + self.tape.pack(cpu, last, tail) != 1 {
            return None;
        }
        self.answers[self.pieces % LENGTH] = last as i32;
        (self.pieces, self.blocks) = (self.pieces + 1, last + 1);
        Some(())
    }

    /// Solves the group, and starts a new one.
    pub fn answers(&mut self) -> &[i32] {
        let (tape, blocks) = (&mut self.tape, take(&mut self.blocks));
        let answers = &mut self.answers[..take(&mut self.pieces)];
        on_cpu!(self.backend, |cpu| {
            tape.sweep(cpu, &[AS_CASTLES, AS_SPAWNS], blocks, &mut { START });
            price(&mut tape.costs, blocks, answers);
        });
        answers
    }
}

/// Turns the costs of blocks into the answers of pieces.
#[inline(always)]
fn price([one, other]: &mut [[u32; LENGTH]; 2], blocks: usize, answers: &mut [i32]) {
    if blocks > answers.len() {
        // Running totals give each piece's cost with no branch on its length.
        let mut totals = (0, 0);
        for block in 0..blocks.min(LENGTH) {
            totals = (totals.0 + one[block], totals.1 + other[block]);
            (one[block], other[block]) = totals;
        }
        totals = (0, 0);
        for (piece, &last) in answers.iter().enumerate() {
            let through = (one[last as usize], other[last as usize]);
            (one[piece], other[piece]) = (through.0 - totals.0, through.1 - totals.1);
            totals = through;
        }
    }
    for ((answer, one), other) in answers.iter_mut().zip(one).zip(other) {
        let best = (*one).min(*other);
        *answer = if best < TOUCH { best as i32 } else { -1 };
    }
}
