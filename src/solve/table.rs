//! The DP as a table, so that crossing a column is one look-up.
//!
//! Adding the same number to all four costs changes none of the DP's choices. So take out the
//! least, `both`, and count it separately. The others are then 0, 1, 2 or never, which leaves
//! only 21 states. Number them as they turn up, and try each with every column.

use super::dp::{self, Side, State, CASTLE, NEVER, OPEN, PORTAL, RUNS, SPAWN, WALL};

const CELLS: [u8; 5] = [OPEN, WALL, SPAWN, PORTAL, CASTLE];

/// A byte's place in `CELLS`. A letter that is blank or is used twice stops the build here.
#[deny(unreachable_patterns)]
fn digit_of(byte: u8) -> Option<u8> {
    match byte {
        0..=b' ' => None,
        OPEN | WALL | SPAWN | PORTAL | CASTLE => {
            CELLS.iter().position(|&cell| cell == byte).map(|digit| digit as u8)
        }
        _ => None,
    }
}

/// The kinds of column. A column's number has two digits in base 5: its cells' places in `CELLS`.
pub const COLUMNS: usize = CELLS.len() * CELLS.len();

pub fn cells_of(column: usize) -> [u8; 2] {
    [CELLS[column / CELLS.len()], CELLS[column % CELLS.len()]]
}

/// How far a run has got: the number of its state, and the walls taken out of its costs.
#[derive(Clone, Copy)]
pub struct Progress {
    pub state: usize,
    pub walls: usize,
}

pub const START: Progress = Progress { state: 0, walls: 0 };

#[derive(Clone, Copy, Default)]
struct Move {
    next_state: u8,
    walls: u8,
}

/// Room for all of the states, rounded up to a power of two.
const STATES: usize = 32;

pub struct Table {
    /// Indexed by a state's number. `None` is the state of a run whose sides have met.
    pub states: Vec<Option<State>>,
    /// Indexed by the portals' side, the column and the state.
    moves: [[[Move; STATES]; COLUMNS]; 2],
    /// `digit_of` for every byte.
    digits: [Option<u8>; 256],
}

impl Table {
    pub fn build() -> Table {
        let mut states = vec![Some(dp::START)];
        let mut moves = [[[Move::default(); STATES]; COLUMNS]; 2];
        let mut number = 0;
        while let Some(&state) = states.get(number) {
            for &portals in &RUNS {
                for (column, by_state) in moves[portals as usize].iter_mut().enumerate() {
                    let cells = cells_of(column);
                    let next = state.and_then(|state| dp::step(state, cells, portals));
                    by_state[number] = Move {
                        next_state: number_of(next.map(less_least_cost), &mut states),
                        walls: next.map_or(0, |next| next.both as u8),
                    };
                }
            }
            number += 1;
        }
        let mut digits = [None; 256];
        for (byte, digit) in digits.iter_mut().enumerate() {
            *digit = digit_of(byte as u8);
        }
        Table { states, moves, digits }
    }

    /// The number of a column, or `None` if either byte is no cell.
    pub fn column(&self, upper: u8, lower: u8) -> Option<usize> {
        let upper = self.digits[usize::from(upper)]?;
        let lower = self.digits[usize::from(lower)]?;
        Some(usize::from(upper) * CELLS.len() + usize::from(lower))
    }

    pub fn cross(&self, from: Progress, column: usize, portals: Side) -> Progress {
        let Move { next_state, walls } = self.moves[portals as usize][column][from.state];
        Progress { state: usize::from(next_state), walls: from.walls + usize::from(walls) }
    }

    /// The walls of a run that ends here, or `None` if its sides have met.
    pub fn result(&self, end: Progress) -> Option<usize> {
        self.states[end.state].map(|_| end.walls)
    }
}

fn less_least_cost(state: State) -> State {
    let less = |cost| if cost < NEVER { cost - state.both } else { NEVER };
    State {
        none: less(state.none),
        top: less(state.top),
        bottom: less(state.bottom),
        both: 0,
        ..state
    }
}

/// A state's place in `states`, to which it is added if it is new.
fn number_of(state: Option<State>, states: &mut Vec<Option<State>>) -> u8 {
    let number = states.iter().position(|&known| known == state).unwrap_or(states.len());
    if number == states.len() {
        states.push(state);
    }
    number as u8
}
