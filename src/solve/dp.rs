//! The four-state DP: the specification that every faster path must match.
//!
//! Demons reach either every portal or none. So solve twice, with portals as spawns and with
//! portals as castles, and keep the better run. A run has only *marks* of two sides to separate.
//!
//! Sweep the columns. The open cells of a marked column all belong to its side, so nothing gets
//! past it, and only the side seen last can still meet anything further right. All that matters
//! about the walls so far is therefore the set of rows in which that side *reaches* the current
//! column. Keep the fewest walls for each of the four sets:
//!
//! ```text
//!   top row             S  .  C  .  .
//!   bottom row          .  .  .  #  S
//!   reaches neither     -  2  -  3  -
//!           top         1  1  2  2  -
//!           bottom      -  1  -  -  3
//!           both        0  0  2  -  3     the answer is 3
//! ```

/// A set of rows: bit 0 is the top row and bit 1 the bottom row.
pub type Rows = usize;

/// The fewest walls so far for each set of rows that the last side reaches.
pub type Costs = [usize; 4];

/// The cost of what cannot be done. It leaves room to add every wall of a map.
pub const NEVER: usize = usize::MAX / 2;

/// Before the first column nothing is reached and nothing is built.
pub const START: Costs = [0, NEVER, NEVER, NEVER];

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Demons,
    Castle,
}

/// One column, as one run sees it.
pub struct Column {
    ground: Rows,
    marks: Rows,
    changes_side: bool,
}

impl Column {
    /// Reads a column and updates the side seen `last`. `None` if it holds both sides.
    pub fn new(cells: [u8; 2], portals: Side, last: &mut Side) -> Option<Column> {
        let rows = |cell: u8| Rows::from(cells[0] == cell) | (Rows::from(cells[1] == cell) << 1);
        let (demons, castle) = match portals {
            Side::Demons => (rows(b'S') | rows(b'P'), rows(b'C')),
            Side::Castle => (rows(b'S'), rows(b'C') | rows(b'P')),
        };
        let side = match (demons, castle) {
            (0, 0) => *last,
            (_, 0) => Side::Demons,
            (0, _) => Side::Castle,
            _ => return None,
        };
        let changes_side = side != *last;
        *last = side;
        Some(Column { ground: rows(b'.'), marks: demons | castle, changes_side })
    }

    /// Tries every way across this column. Each one that is the best so far to its state is
    /// reported as `improved(reached before, walls built, reached after)`.
    pub fn cross(&self, costs: Costs, mut improved: impl FnMut(Rows, Rows, Rows)) -> Costs {
        let mut next = [NEVER; 4];
        for built in (0..4).filter(|built| built & !self.ground == 0) {
            let open = self.marks | (self.ground & !built);
            for (before, cost) in costs.iter().enumerate() {
                let enters = before & open != 0;
                if enters && self.changes_side {
                    continue;
                }
                let after = if enters || self.marks != 0 { open } else { 0 };
                let cost = cost + built.count_ones() as usize;
                if cost < next[after] {
                    next[after] = cost;
                    improved(before, built, after);
                }
            }
        }
        next
    }
}

/// The fewest new walls that guard the castle, or `None` if none can. The rows must be a valid map.
pub fn min_walls(top: &[u8], bottom: &[u8]) -> Option<usize> {
    let run = |&portals: &Side| {
        let (mut costs, mut last) = (START, Side::Demons);
        for (&upper, &lower) in top.iter().zip(bottom) {
            costs = Column::new([upper, lower], portals, &mut last)?.cross(costs, |_, _, _| ());
            if costs == [NEVER; 4] {
                return None;
            }
        }
        costs.iter().copied().min()
    };
    [Side::Demons, Side::Castle].iter().filter_map(run).min()
}
