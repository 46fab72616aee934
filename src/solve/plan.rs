//! Where the walls go: the DP again, remembering each best move and then walking them backwards.

use super::dp::{Column, Rows, Side, NEVER, START};

/// For each of a column's four states, a nibble: the state before it and the walls built.
type Moves = u16;

/// The `Rows` to wall in each column, in one cheapest plan. `answer` is the map's, and not -1.
pub fn walls(columns: impl ExactSizeIterator<Item = [u8; 2]> + Clone, answer: usize) -> Vec<u16> {
    let mut trail = Vec::with_capacity(columns.len());
    for &portals in &[Side::Demons, Side::Castle] {
        if let Some(mut state) = sweep(columns.clone(), portals, answer, &mut trail) {
            // Each column's moves give way to the walls of the one that was taken.
            for moves in trail.iter_mut().rev() {
                let taken = *moves >> (4 * state);
                (state, *moves) = (Rows::from(taken & 3), (taken >> 2) & 3);
            }
            break;
        }
    }
    trail
}

/// Records one run. Returns its cheapest last state, unless it costs more than `answer`.
fn sweep(
    columns: impl Iterator<Item = [u8; 2]>,
    portals: Side,
    answer: usize,
    trail: &mut Vec<Moves>,
) -> Option<Rows> {
    let (mut costs, mut last) = (START, Side::Demons);
    trail.clear();
    for cells in columns {
        let mut moves = 0;
        costs = Column::new(cells, portals, &mut last)?.cross(costs, |before, built, after| {
            moves = (moves & !(15 << (4 * after))) | ((before | (built << 2)) << (4 * after));
        });
        if costs == [NEVER; 4] {
            return None;
        }
        trail.push(moves as Moves);
    }
    costs.iter().position(|&cost| cost == answer)
}
