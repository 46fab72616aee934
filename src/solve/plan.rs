//! Where the walls go, for `--show`: run the DP forward, then walk back through its choices.
//!
//! The DP tracks the side seen last, the demons' or the castle's. Walking back, we know the rows
//! through which that side may leave a column. The DP's state before that column then says which of
//! its cells to wall, and through which rows the side may arrive. There are few states, so all
//! these choices are made once, into a table.
//!
//! The walk needs the state at every column. To save memory on a very wide map, only the state at
//! the start of each *segment* is kept, and the segment is crossed again when its turn comes.

use super::dp::{self, Side, State, NEVER, RUNS};
use super::table::{self, Progress, Table, COLUMNS};
use std::array::from_fn;

const SEGMENT: usize = 1 << 18;

/// Some of the two rows, in the order of the DP's costs.
#[derive(Clone, Copy, PartialEq)]
enum RowSet {
    Neither,
    Top,
    Bottom,
    Both,
}

impl RowSet {
    const ALL: [RowSet; 4] = [RowSet::Neither, RowSet::Top, RowSet::Bottom, RowSet::Both];

    fn has(self, row: usize) -> bool {
        self == RowSet::Both || self == [RowSet::Top, RowSet::Bottom][row]
    }

    fn others(self) -> RowSet {
        RowSet::ALL[RowSet::Both as usize - self as usize]
    }

    fn cost_in(self, state: State) -> u64 {
        [state.none, state.top, state.bottom, state.both][self as usize]
    }
}

/// One step of the walk back. It is padded from three bytes to four, so that indexing needs no
/// multiplication. That saves a tenth of the time of `--show`.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Step {
    /// The column's cells, with an `X` on each new wall.
    picture: [u8; 2],
    may_arrive: RowSet,
}

/// A column, and the state in which the run arrived at it, by their numbers in the `Table`.
#[derive(Clone, Copy, Default)]
struct Visit {
    state: u8,
    column: u8,
}

pub struct Planner {
    table: Table,
    /// Indexed by the portals' side, the state, the column, and the rows through which a side may
    /// leave.
    steps: [Vec<[[Step; 4]; COLUMNS]>; 2],
    /// The run's progress at the start of each segment.
    checkpoints: Vec<Progress>,
    /// The segment that was crossed last.
    trail: Vec<Visit>,
}

impl Default for Planner {
    fn default() -> Planner {
        let table = Table::build();
        let steps = RUNS.map(|portals| {
            let from_state = |&state: &Option<State>| {
                from_fn(|column| steps_back(state, table::cells_of(column), portals))
            };
            table.states.iter().map(from_state).collect()
        });
        Planner { table, steps, checkpoints: Vec::new(), trail: Vec::new() }
    }
}

impl Planner {
    /// Puts an `X` on each new wall of one cheapest plan. The rows must be a map in upper case
    /// whose answer is `walls`.
    pub fn draw_walls(&mut self, top: &mut [u8], bottom: &mut [u8], walls: usize) {
        let wins = |&portals: &Side| self.cross_map(portals, top, bottom) == Some(walls);
        let portals = RUNS.into_iter().find(wins).expect("one run gives the answer");

        let mut may_leave = RowSet::Both;
        let segments = top.chunks_mut(SEGMENT).zip(bottom.chunks_mut(SEGMENT));
        for (index, (top, bottom)) in segments.enumerate().rev() {
            // The trail of the last segment is still there.
            if index + 1 < self.checkpoints.len() {
                self.cross_segment(portals, self.checkpoints[index], top, bottom);
            }
            let steps = &self.steps[portals as usize][..];
            for ((upper, lower), visit) in top.iter_mut().zip(bottom).zip(&self.trail).rev() {
                let choices = &steps[usize::from(visit.state)][usize::from(visit.column)];
                let step = choices[may_leave as usize];
                [*upper, *lower] = step.picture;
                may_leave = step.may_arrive;
            }
        }
    }

    /// Notes the checkpoints of a run, and returns its result.
    fn cross_map(&mut self, portals: Side, top: &[u8], bottom: &[u8]) -> Option<usize> {
        self.checkpoints.clear();
        let mut progress = table::START;
        for (top, bottom) in top.chunks(SEGMENT).zip(bottom.chunks(SEGMENT)) {
            self.checkpoints.push(progress);
            progress = self.cross_segment(portals, progress, top, bottom);
        }
        self.table.result(progress)
    }

    fn cross_segment(
        &mut self,
        portals: Side,
        start: Progress,
        top: &[u8],
        bottom: &[u8],
    ) -> Progress {
        self.trail.resize(top.len(), Visit::default());
        let mut progress = start;
        for ((&upper, &lower), visit) in top.iter().zip(bottom).zip(&mut self.trail) {
            let column = self.table.column(upper, lower).expect("a map has only cells");
            *visit = Visit { state: progress.state as u8, column: column as u8 };
            progress = self.table.cross(progress, column, portals);
        }
        progress
    }
}

/// The step back over a column, for each set of rows through which the last side may leave it.
fn steps_back(before: Option<State>, cells: [u8; 2], portals: Side) -> [Step; 4] {
    let after = before.and_then(|before| dp::step(before, cells, portals));
    match before.zip(after) {
        Some((before, after)) => {
            RowSet::ALL.map(|may_leave| step_back(before, after, cells, may_leave))
        }
        // No walk passes through a failed run.
        None => [Step { picture: cells, may_arrive: RowSet::Both }; 4],
    }
}

/// Retraces the line of `dp::step` that gave the cost of `may_leave`.
fn step_back(before: State, after: State, cells: [u8; 2], may_leave: RowSet) -> Step {
    let side_changes = after.last != before.last;
    let is_shut = if side_changes {
        may_leave == RowSet::Both
    } else {
        after.none < NEVER && may_leave.cost_in(after) == after.none
    };
    let walls = if is_shut { cheapest_way_to_shut(before, cells) } else { may_leave.others() };
    Step {
        picture: from_fn(
            |row| if walls.has(row) && cells[row] == b'.' { b'X' } else { cells[row] },
        ),
        // A side that stops in this column may arrive only where it meets a wall.
        may_arrive: if is_shut || side_changes { walls } else { RowSet::Both },
    }
}

/// The rows to wall in this column so that the last side stops, at the cost of `shut` in
/// `dp::step`.
fn cheapest_way_to_shut(before: State, cells: [u8; 2]) -> RowSet {
    let cost = |rows: &RowSet| {
        let walls = (0..2).filter(|&row| rows.has(row)).map(|row| dp::wall_cost(cells[row]));
        rows.cost_in(before) + walls.sum::<u64>()
    };
    RowSet::ALL.into_iter().min_by_key(cost).expect("there are four")
}
