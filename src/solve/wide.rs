//! Solves a packed map of any width: one sweep for each side that the portals can take.

use super::cpu::{Cpu, Word, BLOCK};
use super::gaps::{Carries, Cells, FAILED};
use super::map::{word_of, Cell, Map, PADDING};
use std::ops::Range;

#[inline(always)]
pub fn solve(cpu: impl Cpu, map: &Map, castle: Cell) -> i32 {
    let [top, bottom] = &map.rows;
    let end = word_of(top.width) + 1;
    // Equal lengths let the compiler check one bound for all four masks.
    let marks = [&top.marks[..end + PADDING], &bottom.marks[..end + PADDING]];
    let kinds = [&top.kinds[..end + PADDING], &bottom.kinds[..end + PADDING]];

    // With portals as spawns, only the two gaps beside the castle can be live.
    let home = word_of(castle.column);
    let marked = |&word: &usize| (marks[0][word] | marks[1][word]) != 0;
    let first = (1..home).rfind(marked).unwrap_or(home);
    let last = (home + 1..end).find(marked).unwrap_or(home);
    let as_spawns = sweep(
        first..last + 1,
        FAILED,
        #[inline(always)]
        |row, word| {
            let castle = u64::from(row == castle.row && word == home) << (castle.column % BLOCK);
            let marks = marks[row][word];
            Cells { marks, kinds: kinds[row][word] | (marks & !castle) }
        },
    );

    let best = sweep(
        1..end,
        as_spawns,
        #[inline(always)]
        |row, word| Cells {
            marks: cpu.load(&marks[row][word..]),
            kinds: cpu.load(&kinds[row][word..]),
        },
    );
    best as i32
}

/// The cost of one run over `load(row, word)`, or `rival` as soon as it cannot beat that.
#[inline(always)]
fn sweep<W: Word>(words: Range<usize>, rival: u32, load: impl Fn(usize, usize) -> Cells<W>) -> u32 {
    let (mut carries, mut cost, mut word) = (Carries::START, 0, words.start);
    while word < words.end {
        let earlier = [load(0, word - 1), load(1, word - 1)];
        let bill = carries.step([load(0, word), load(1, word)], earlier);
        cost += bill.walls[0].count() + bill.walls[1].count();
        if bill.touches.any() || cost >= rival {
            return rival;
        }
        word += W::LANES;
    }
    cost
}
