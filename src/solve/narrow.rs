//! A shortcut for cases so narrow that both rows lie in one block of input.
//!
//! Each case gets one lane: its low half has portals as castles, and its high half as spawns. Each
//! half ends in a column of walls, so a row of lanes is one long map to `gaps`, in sealed pieces.
//!
//! Only valid cases with one row per line are taken. Anything else is left for `reader`, so the
//! shortcut finds no errors and changes no result.

use super::cpu::{Cpu, Word, BLOCK, HALF};
use super::error::Result;
use super::gaps::{Carries, Cells, FAILED};
use super::input::Input;
use std::convert::TryFrom;

/// Cases per round. Three short loops over a group overlap better than one long one.
const GROUP: usize = 32;

type Lanes = [u64; GROUP];

/// Answers up to `limit` buffered cases and returns how many.
#[inline(always)]
pub fn answer_cases<C: Cpu>(cpu: C, input: &mut Input, limit: u64) -> Result<u64> {
    let (mut marks, mut kinds) = ([Lanes::default(); 2], [Lanes::default(); 2]);
    let (mut walls, mut touches) = ([Lanes::default(); 2], Lanes::default());
    let mut done = 0;
    loop {
        let (mut rest, mut cases) = (input.buffered(), 0);
        while cases < (limit - done).min(GROUP as u64) as usize {
            let [top, bottom] = match take_case(cpu, &mut rest) {
                Some(rows) => rows,
                None => break,
            };
            (marks[0][cases], kinds[0][cases]) = (top.marks, top.kinds);
            (marks[1][cases], kinds[1][cases]) = (bottom.marks, bottom.kinds);
            cases += 1;
        }
        if cases == 0 {
            return Ok(done);
        }
        input.skip_lines(input.buffered().len() - rest.len(), 2 * cases as u64);

        let mut carries = Carries::START;
        let ground = Cells { marks: cpu.load(&[0; 4]), kinds: cpu.load(&[0; 4]) };
        for lane in (0..cases).step_by(C::Word::LANES) {
            let mut rows = [ground; 2];
            for (row, cells) in rows.iter_mut().enumerate() {
                cells.marks = cpu.load(&marks[row][lane..]);
                cells.kinds = cpu.load(&kinds[row][lane..]);
            }
            let bill = carries.step(rows, [ground; 2]);
            bill.walls[0].store(&mut walls[0][lane..]);
            bill.walls[1].store(&mut walls[1][lane..]);
            bill.touches.store(&mut touches[lane..]);
        }

        for lane in 0..cases {
            let cost = |half: usize| {
                let count = |lanes: &Lanes| ((lanes[lane] >> half) as u32).count_ones();
                (count(&walls[0]) + count(&walls[1])) | (FAILED * u32::from(count(&touches) != 0))
            };
            input.output.answer(cost(0).min(cost(HALF)) as i32)?;
        }
        done += cases as u64;
    }
}

/// Takes a case off the front of `bytes`, as a lane for each row.
#[inline(always)]
fn take_case(cpu: impl Cpu, bytes: &mut &[u8]) -> Option<[Cells<u64>; 2]> {
    let block = <&[u8; BLOCK]>::try_from(bytes.get(..BLOCK)?).ok()?;
    // Where the next case starts depends on this alone, so the CPU can run ahead to it.
    let line = cpu.first_line_feed(block) + 1;
    if !(3..=HALF).contains(&line) || block[2 * line - 1] != b'\n' {
        return None;
    }
    let width = match block[line - 2] {
        b'\r' if line > 3 && block[2 * line - 2] == b'\r' => line - 2,
        _ => line - 1,
    };
    let classes = cpu.classify(block);
    let row = (1 << width) - 1;
    let rows = row | (row << line);
    if classes.cells & rows != rows || (classes.castles & rows).count_ones() != 1 {
        return None;
    }
    *bytes = &bytes[2 * line..];

    let as_castles = classes.kinds & !classes.castles;
    let as_spawns = (classes.kinds | classes.marks) & !classes.castles;
    let lane = |start: usize| {
        let halves =
            |low: u64, high: u64| ((low >> start) & row) | (((high >> start) & row) << HALF);
        Cells {
            marks: halves(classes.marks, classes.marks),
            kinds: halves(as_castles, as_spawns) | (1 << (HALF - 1)) | (1 << (BLOCK - 1)),
        }
    };
    Some([lane(0), lane(line)])
}
