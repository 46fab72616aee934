//! Where the walls go: the DP again, noting how each cost was reached, and then a walk back.
//!
//! The DP's four costs are never more than two apart, unless they cannot be paid. So it has few
//! states, and all of its steps fit in a table. A set of rows is a number here, with bit 0 for the
//! top, which is also the order of the DP's costs.

use super::dp::{self, Sides, State, CASTLE, DEMONS, NEVER};
use std::array::from_fn;

const BOTH: usize = 3;

/// A column is a number too: its two cells' places here, as digits.
const CELLS: [u8; 5] = *b".#SPC";
const COLUMNS: usize = CELLS.len() * CELLS.len();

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
    /// By run, column and state.
    moves: [[[Move; 128]; COLUMNS]; 2],
    /// By note and the rows through which the last side may leave: the rows to wall, and those
    /// through which it may then arrive.
    moves_back: [[(u8, u8); 4]; 128],
    /// By column and the rows to wall.
    pictures: [[[u8; 2]; 4]; COLUMNS],
}

impl Default for Planner {
    fn default() -> Planner {
        let moves = |portals| {
            from_fn(|column| from_fn(|state| cross(state, column, portals).unwrap_or(FAILS)))
        };
        Planner {
            moves: [CASTLE, DEMONS].map(moves),
            moves_back: from_fn(|note| from_fn(|may_leave| cross_back(note, may_leave))),
            pictures: from_fn(|column| from_fn(|walls| picture(column, walls))),
        }
    }
}

impl Planner {
    /// Puts an `X` on each new wall of one cheapest plan. The rows must be a map in upper case, and
    /// `answer` its answer.
    pub fn draw_walls(&self, [top, bottom]: [&mut [u8]; 2], answer: usize) {
        // The top row holds the columns for now, which frees the bottom row for the notes.
        for (upper, &lower) in top.iter_mut().zip(&*bottom) {
            *upper = CELLS.len() as u8 * digit(*upper) + digit(lower);
        }
        let (columns, notes) = (top, bottom);
        for moves in &self.moves {
            let (mut state, mut cost, mut rises) = (0, 0, 0);
            for (&column, note) in columns.iter().zip(&mut *notes) {
                let next = moves[usize::from(column)][usize::from(state)];
                (state, *note) = (next.state, next.note);
                (cost, rises) = (cost + usize::from(next.rise & 3), rises | next.rise);
            }
            if rises != FAILS.rise && cost == answer {
                break;
            }
        }
        let mut may_leave = BOTH as u8;
        for (column, note) in columns.iter_mut().zip(notes).rev() {
            let walls;
            (walls, may_leave) = self.moves_back[usize::from(*note)][usize::from(may_leave)];
            [*column, *note] = self.pictures[usize::from(*column)][usize::from(walls)];
        }
    }
}

/// A sum, as a search would branch on each cell.
fn digit(cell: u8) -> u8 {
    (0..CELLS.len()).map(|place| place as u8 * u8::from(cell == CELLS[place])).sum()
}

fn cells_of(column: usize) -> [u8; 2] {
    [CELLS[column / CELLS.len()], CELLS[column % CELLS.len()]]
}

/// A `#` is a wall already.
fn picture(column: usize, walls: usize) -> [u8; 2] {
    let cells = cells_of(column);
    from_fn(|row| if cells[row] == b'.' && (walls >> row) & 1 != 0 { b'X' } else { cells[row] })
}

fn cross(state: usize, column: usize, portals: Sides) -> Option<Move> {
    let cost = |rows: usize| [0, 1, 2, NEVER][(state >> (2 * rows)) & 3];
    let before: State = ([DEMONS, CASTLE][state >> 6], [cost(0), cost(1), cost(2), 0]);
    let cells = cells_of(column);
    let (side, after) = dp::step(before, cells, portals)?;

    let [t, b] = cells.map(|cell| dp::price(cell, portals));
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
