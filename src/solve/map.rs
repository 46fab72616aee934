//! A map packed to two bits per cell by the one pass that also validates it and finds its castle.

use super::cpu::{Cpu, BLOCK};
use std::convert::TryFrom;

/// Empty words after a row, so that the widest `Word` can be loaded at its last one.
pub const PADDING: usize = 3;

/// The two masks of `gaps::Cells`, with portals on the castle's side. Each starts with an empty
/// word, so that column 0 has a left neighbour.
#[derive(Default)]
pub struct Row {
    pub marks: Vec<u64>,
    pub kinds: Vec<u64>,
    pub width: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

/// Reused from case to case, so it grows only to the widest.
#[derive(Default)]
pub struct Map {
    pub rows: [Row; 2],
    pub castle: Option<Cell>,
}

/// The index of the word that holds `column`.
pub fn word_of(column: usize) -> usize {
    1 + column / BLOCK
}

impl Map {
    /// Cuts a row back to `width`, which must be a whole number of blocks.
    pub fn truncate(&mut self, row: usize, width: usize) {
        self.rows[row].width = width;
        self.castle = self.castle.filter(|castle| castle.row != row || castle.column < width);
    }

    /// Extends a row of whole blocks with the cells at the start of `bytes`, and returns how many.
    /// They end at any other byte or a second castle, which must lie in a whole block of `bytes`.
    #[inline(always)]
    pub fn pack(&mut self, cpu: impl Cpu, row: usize, bytes: &[u8]) -> usize {
        let Row { marks, kinds, width } = &mut self.rows[row];
        let (first, mut length) = (word_of(*width), 0);
        let room = first + bytes.len() / BLOCK + PADDING;
        if marks.len() < room {
            marks.resize(room, 0);
            kinds.resize(room, 0);
        }
        let words = marks[first..].iter_mut().zip(&mut kinds[first..]);
        for (block, (mark, kind)) in bytes.chunks_exact(BLOCK).zip(words) {
            let block = <&[u8; BLOCK]>::try_from(block).expect("a whole block");
            let classes = cpu.classify(block);
            if cpu.is_ordinary(block) {
                (*mark, *kind) = (classes.marks, classes.kinds);
                length += BLOCK;
                continue;
            }
            // The row's first other byte ends `run`, and the map's first castle is the only one
            // that counts as a cell.
            let lowest = classes.castles & classes.castles.wrapping_neg();
            let castle = if self.castle.is_none() { lowest } else { 0 };
            let cells = (classes.cells & !classes.castles) | castle;
            let run = cells & !cells.wrapping_add(1);
            if castle & run != 0 {
                let column = *width + length + castle.trailing_zeros() as usize;
                self.castle = Some(Cell { row, column });
            }
            (*mark, *kind) = (classes.marks & run, classes.kinds & run & !castle);
            length += run.count_ones() as usize;
            if run != !0 {
                break;
            }
        }
        *width += length;
        marks[word_of(*width) + 1..][..PADDING].fill(0);
        kinds[word_of(*width) + 1..][..PADDING].fill(0);
        length
    }
}
