//! Where the walls go: the DP again, noting how each cost was reached, and then a walk back.
//!
//! The DP's four costs are never more than two apart, unless they cannot be paid. So it has few
//! states, and all of its steps fit in a table. A set of rows is a number here, with bit 0 for the
//! top, which is also the order of the DP's costs.

use super::dp::{self, State, CASTLE, DEMONS, NEVER};
use std::array::from_fn;

const BOTH: usize = 3;

/// The cells of a run, in which the portals have taken a side.
const CELLS: [u8; 4] = *b".#SC";

#[derive(Clone, Copy)]
#[repr(align(4))]
struct Move {
    /// Two bits for each other cost less that of `BOTH`, with 3 for never, then one for the side.
    state: u8,
    /// What the cost of `BOTH` rises by, or 255 if the run fails.
    rise: u8,
    /// A bit for each set of rows whose cost is the DP's `shut`, then the rows that `shut` walls,
    /// then whether the side changes.
    note: u8,
}

const FAILS: Move = Move { state: 0, rise: 255, note: 0 };

pub struct Planner {
    /// By column and state.
    moves: [[Move; 128]; 16],
    /// By note and the rows through which the last side may leave: the rows to wall, and those
    /// through which it may then arrive.
    moves_back: [[(u8, u8); 4]; 128],
    /// By run and byte, the index in `CELLS`.
    cells: [[u8; 256]; 2],
}

impl Default for Planner {
    fn default() -> Planner {
        let cell = |byte: usize, portals| match dp::side((byte as u8).to_ascii_uppercase(), portals)
        {
            0 => u8::from(byte == usize::from(b'#')),
            side => 1 + side as u8,
        };
        Planner {
            moves: from_fn(|column| from_fn(|state| cross(state, column).unwrap_or(FAILS))),
            moves_back: from_fn(|note| from_fn(|may_leave| cross_back(note, may_leave))),
            cells: [CASTLE, DEMONS].map(|portals| from_fn(|byte| cell(byte, portals))),
        }
    }
}

impl Planner {
    /// Fills `walls` with the rows to wall in each column, in one cheapest plan. The rows must be a
    /// map, and `answer` its answer.
    pub fn plan(&self, [top, bottom]: [&[u8]; 2], answer: usize, walls: &mut [u8]) {
        for cells in &self.cells {
            let (mut state, mut cost, mut rises) = (0, 0, 0);
            for ((&upper, &lower), note) in top.iter().zip(bottom).zip(&mut *walls) {
                let column = 4 * cells[usize::from(upper)] + cells[usize::from(lower)];
                let next = self.moves[usize::from(column) % 16][usize::from(state) % 128];
                (state, *note) = (next.state, next.note);
                (cost, rises) = (cost + usize::from(next.rise & 3), rises | next.rise);
            }
            if rises != FAILS.rise && cost == answer {
                break;
            }
        }
        let mut may_leave = BOTH as u8;
        for column in walls.iter_mut().rev() {
            (*column, may_leave) =
                self.moves_back[usize::from(*column) % 128][usize::from(may_leave) % 4];
        }
    }
}

fn cross(state: usize, column: usize) -> Option<Move> {
    let cost = |rows: usize| [0, 1, 2, NEVER][(state >> (2 * rows)) & 3];
    let before: State = ([DEMONS, CASTLE][state >> 6], [cost(0), cost(1), cost(2), 0]);
    let cells = [CELLS[column / 4], CELLS[column % 4]];
    let (side, after) = dp::step(before, cells, DEMONS)?;

    let [t, b] = cells.map(|cell| dp::price(cell, DEMONS));
    let shut_rows = (0..4).min_by_key(|&rows| before.1[rows] + [0, t, b, t + b][rows])?;
    let changes = side != before.0;
    // Only a column with no mark can let the last side leave through none of the rows.
    let shuts = |&rows: &usize| {
        if changes {
            rows == BOTH
        } else {
            after[rows] == after[0] && after[0] < NEVER
        }
    };
    let note = (0..4).filter(shuts).map(|rows| 1 << rows).sum::<usize>()
        | (shut_rows << 4)
        | (usize::from(changes) << 6);
    let excess = |rows: usize| after[rows].saturating_sub(after[BOTH]).min(3) << (2 * rows);
    let state = excess(0) | excess(1) | excess(2) | (u64::from(side == CASTLE) << 6);
    Some(Move { state: state as u8, rise: after[BOTH] as u8, note: note as u8 })
}

fn cross_back(note: usize, may_leave: usize) -> (u8, u8) {
    let (shuts, changes) = ((note >> may_leave) & 1 != 0, note >> 6 != 0);
    let walls = if shuts { (note >> 4) & BOTH } else { BOTH & !may_leave };
    // A side that is stopped in this column may arrive only where it meets a wall.
    (walls as u8, if shuts || changes { walls } else { BOTH } as u8)
}
