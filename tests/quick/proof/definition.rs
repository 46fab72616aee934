//! The problem's own definition, as a machine that needs no insight.
//!
//! Walls guard the castle just when each cell can be labelled a wall, the demons' or the castle's,
//! so that no two neighbours are on opposite sides. The portals are all neighbours, so they take
//! one side. The cheapest labelling is a sweep with a cost for each way to label the last column.

use super::{Column, Machine};
use guard_castle::solve::dp::Side;
use std::array::from_fn;

/// `None` is a wall.
type Label = Option<Side>;

const LABELS: [Label; 3] = [None, Some(Side::Demons), Some(Side::Castle)];

fn labelling(number: usize) -> [Label; 2] {
    [LABELS[number / 3], LABELS[number % 3]]
}

fn may_touch(one: Label, other: Label) -> bool {
    one.is_none() || other.is_none() || one == other
}

/// The new walls that it takes to label a cell so, or `None` if it cannot be.
fn cost(cell: u8, label: Label, portals: Side) -> Option<u64> {
    let required = match cell {
        b'.' => return Some(u64::from(label.is_none())),
        b'#' => None,
        b'S' => Some(Side::Demons),
        b'C' => Some(Side::Castle),
        _ => Some(portals),
    };
    (label == required).then_some(0)
}

/// The cost of each labelling of the last column, less the least.
#[derive(Clone, Copy, PartialEq)]
pub struct Definition {
    costs: [Option<u64>; 9],
}

impl Definition {
    pub const START: Definition = Definition { costs: [Some(0); 9] };
}

impl Machine for Definition {
    fn cross(&mut self, [upper, lower]: Column, portals: Side) -> Option<u64> {
        let costs: [_; 9] = from_fn(|number| {
            let [top, bottom] = labelling(number);
            let fits = |&before: &usize| {
                let [top_left, bottom_left] = labelling(before);
                may_touch(top, bottom) && may_touch(top_left, top) && may_touch(bottom_left, bottom)
            };
            let so_far = (0..9).filter(fits).filter_map(|before| self.costs[before]).min()?;
            Some(so_far + cost(upper, top, portals)? + cost(lower, bottom, portals)?)
        });
        let least = costs.into_iter().flatten().min()?;
        self.costs = costs.map(|cost| Some(cost? - least));
        Some(least)
    }
}
