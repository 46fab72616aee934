//! Solves a map with `gaps`, 64 columns at a time, with no buffer and no set-up.

use super::gaps::{Cells, Run, Terrain};
use super::word::{gather, ENTRY, MARK, ODD};
use std::convert::TryInto;

/// The fewest new walls, or `None` if no walls can guard the castle. The rows must be a map.
pub fn min_walls(top: &[u8], bottom: &[u8]) -> Option<usize> {
    let mut terrain = Terrain::START;
    // Each run has its walls so far, or `None` once the two sides have touched.
    let mut runs = [(Run::START, Some(0)); 2];
    let mut last = [Cells { marks: 0, walls: 0 }; 2];
    for (top, bottom) in top.chunks(64).zip(bottom.chunks(64)) {
        let (top, top_demons) = pack(top);
        let (bottom, bottom_demons) = pack(bottom);
        let gaps = terrain.step([top, bottom], [left(top, last[0]), left(bottom, last[1])]);
        last = [top, bottom];
        for (index, (run, walls)) in runs.iter_mut().enumerate() {
            let cost = run.step(gaps, [top_demons[index], bottom_demons[index]]);
            let added = (cost.first.count_ones() + cost.second.count_ones()) as usize;
            *walls = walls.filter(|_| cost.touches == 0).map(|walls| walls + added);
        }
    }
    runs.iter().filter_map(|&(_, walls)| walls).min()
}

/// Turns up to 64 cells into bits, padded with open ground. Also gives the marks on the demons'
/// side in each run: the spawns alone, and the spawns with the portals.
#[inline(always)]
fn pack(cells: &[u8]) -> (Cells<u64>, [u64; 2]) {
    let (mut marks, mut entries, mut odd) = (0, 0, 0);
    let mut prepend = |lane| {
        marks = (marks << 8) | gather(lane, MARK);
        entries = (entries << 8) | gather(lane, ENTRY);
        odd = (odd << 8) | gather(lane, ODD);
    };
    let lanes = cells.chunks_exact(8);
    prepend(lanes.remainder().iter().rfold(0, |lane, &cell| (lane << 8) | u64::from(cell)));
    lanes.rev().for_each(|lane| prepend(u64::from_le_bytes(lane.try_into().unwrap())));
    (Cells { marks, walls: odd & !marks }, [entries & odd, entries])
}

/// Each cell's left neighbour. That of the first cell is in the `last` word.
fn left(word: Cells<u64>, last: Cells<u64>) -> Cells<u64> {
    let shift = |word, last| (word << 1) | (last >> 63);
    Cells { marks: shift(word.marks, last.marks), walls: shift(word.walls, last.walls) }
}
