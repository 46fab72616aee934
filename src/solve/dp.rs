//! The algorithm: a DP over the columns, with four costs.
//!
//! Demons reach either every portal or none. So solve twice, with portals as spawns and
//! with portals as castles, and keep the better *run*. A run has only *marks* of two sides,
//! which the walls must keep apart. A mark is an `S`, a `P` or the `C`.
//!
//! Sweep the columns. The side seen last is the only one that can still meet anything, and
//! all that matters about the walls so far is the rows through which it may leave the
//! current column. For each set of rows, keep the fewest walls that leave it no others:
//!
//! ```text
//!   top row     S  .  C  .  .
//!   bottom row  .  .  .  #  S
//!   none        -  2  -  3  -
//!   top         1  1  2  2  -
//!   bottom      -  1  -  3  3
//!   both        0  0  2  2  3   the answer is 3
//! ```

pub const OPEN: u8 = b'.';
pub const WALL: u8 = b'#';
pub const SPAWN: u8 = b'S';
pub const PORTAL: u8 = b'P';
pub const CASTLE: u8 = b'C';

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Castle,
    Demons,
}

/// The side that the portals take in each run.
pub const RUNS: [Side; 2] = [Side::Castle, Side::Demons];

/// Any cost from here up means "impossible". Sums of it fit in a `u64` for two billion columns.
pub const NEVER: u64 = 1 << 31;

/// The side seen last, and the fewest walls that let it leave through only these rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub last: Side,
    pub none: u64,
    pub top: u64,
    pub bottom: u64,
    pub both: u64,
}

pub const START: State = State { last: Side::Demons, none: 0, top: 0, bottom: 0, both: 0 };

fn side(cell: u8, portals: Side) -> Option<Side> {
    match cell {
        SPAWN => Some(Side::Demons),
        CASTLE => Some(Side::Castle),
        PORTAL => Some(portals),
        _ => None,
    }
}

/// The new walls that it takes to block this cell.
pub fn wall_cost(cell: u8) -> u64 {
    match cell {
        WALL => 0,
        OPEN => 1,
        _ => NEVER,
    }
}

/// Crosses one column. `None` if the sides meet, wherever the walls go.
pub fn step(state: State, [upper, lower]: [u8; 2], portals: Side) -> Option<State> {
    let State { last, none, top, bottom, both } = state;
    let t = wall_cost(upper);
    let b = wall_cost(lower);
    // Wall each row through which the last side arrives.
    let shut = none.min(top + t).min(bottom + b).min(both + t + b);

    let here = match (side(upper, portals), side(lower, portals)) {
        (Some(one), Some(other)) if one != other => return None,
        (one, other) => one.or(other),
    };
    let [none, top, bottom, both] = match here {
        None => [shut, shut.min(both + b), shut.min(both + t), both],
        Some(side) if side == last => [NEVER, both + b, both + t, both],
        // The new side is kept to the top row by a wall on the bottom cell. That wall must
        // also stop the old side, which may then arrive only through the bottom. So `top`
        // comes from `bottom`, and `bottom` from `top`.
        Some(_) => [NEVER, bottom + b, top + t, shut],
    };
    let next = State { last: here.unwrap_or(last), none, top, bottom, both };
    Some(next).filter(|next| next.both < NEVER)
}
