// LeetCode LCP 38, Guard the Castle, for LeetCode's editor. The site declares `Solution`.

impl Solution {
    pub fn guard_castle(grid: Vec<String>) -> i32 {
        guard_castle_dp::min_walls(grid[0].as_bytes(), grid[1].as_bytes()) as i32
    }
}

mod guard_castle_dp {
    //! Demons reach either every portal or none. So solve twice, with portals as spawns and
    //! with portals as castles, and keep the better run. A run has only *marks* of two sides,
    //! which the walls must keep apart.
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

    /// A set of sides, a bit for each.
    pub type Sides = u64;
    pub const DEMONS: Sides = 1;
    pub const CASTLE: Sides = 2;

    /// Any cost from here up cannot be paid. Sums of it fit for two billion columns.
    pub const NEVER: u64 = 1 << 31;

    pub fn side(cell: u8, portals: Sides) -> Sides {
        let is = |mark| Sides::from(cell == mark);
        is(b'S') * DEMONS + is(b'C') * CASTLE + is(b'P') * portals
    }

    /// What a wall costs on a cell: 0 on `#`, 1 on `.`, and too much on a mark.
    pub fn price(cell: u8, portals: Sides) -> u64 {
        u64::from(cell == b'.') + NEVER * side(cell, portals)
    }

    /// The side seen last, and the fewest walls for none, top, bottom and both.
    pub type State = (Sides, [u64; 4]);
    pub const START: State = (DEMONS, [0; 4]);

    /// Crosses one column. `None` if the sides meet, wherever the walls go.
    pub fn step((last, costs): State, cells: [u8; 2], portals: Sides) -> Option<State> {
        let [none, top, bottom, both] = costs;
        let (t, b) = (price(cells[0], portals), price(cells[1], portals));
        // Wall each row through which the last side arrives.
        let shut = none.min(top + t).min(bottom + b).min(both + t + b);
        let here = side(cells[0], portals) | side(cells[1], portals);
        // The column has no mark, or the same side, or the other side.
        let next = if here == 0 {
            (last, [shut, shut.min(both + b), shut.min(both + t), both])
        } else if here == last {
            (here, [NEVER, both + b, both + t, both])
        } else {
            (here, [NEVER, bottom + b, top + t, shut])
        };
        Some(next).filter(|next| here != DEMONS | CASTLE && next.1[3] < NEVER)
    }

    /// The fewest new walls that guard the castle of a valid map, or -1. Linear time.
    pub fn min_walls(top: &[u8], bottom: &[u8]) -> i64 {
        let run = |&portals: &Sides| {
            let mut columns = top.iter().zip(bottom);
            let end = columns.try_fold(START, |state, (&t, &b)| step(state, [t, b], portals));
            end.map(|(_, costs)| costs[3] as i64)
        };
        [DEMONS, CASTLE].iter().filter_map(run).min().unwrap_or(-1)
    }
}
