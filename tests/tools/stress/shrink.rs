//! Makes a failing input smaller, for as long as it still fails.

use super::judge::{failure_on, Failure};
use crate::support::grid::Grid;
use std::time::{Duration, Instant};

/// A solver that hangs makes every attempt slow, so each of the two stages has to stop somewhere.
const SHRINK_TIME: Duration = Duration::from_secs(15);

pub fn smallest(round: Failure) -> Failure {
    // Where no map fails alone, the solver carries something over from one case to the next.
    let deadline = Instant::now() + SHRINK_TIME;
    let mut alone = round.grids.chunks(1).take_while(|_| Instant::now() < deadline);
    let mut smallest = alone.find_map(failure_on).unwrap_or(round);

    let deadline = Instant::now() + SHRINK_TIME;
    loop {
        let grids = smallest.grids.clone();
        let one_changed = grids.iter().enumerate().flat_map(|(index, grid)| {
            let (before, after) = (&grids[..index], &grids[index + 1..]);
            simpler(grid).map(move |grid| [before, &[grid], after].concat())
        });
        let mut attempts =
            shortened(&grids).chain(one_changed).take_while(|_| Instant::now() < deadline);
        match attempts.find_map(|grids| failure_on(&grids)) {
            Some(failure) => smallest = failure,
            None => return smallest,
        }
    }
}

/// Copies of `items` with a stretch left out, longest stretches first.
fn shortened<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    std::iter::successors(Some(items.len() / 2), |length| Some(length / 2))
        .take_while(|&length| length > 0)
        .flat_map(move |length| {
            let starts = (0..=items.len() - length).step_by(if length <= 2 { 1 } else { length });
            starts.map(move |start| [&items[..start], &items[start + length..]].concat())
        })
}

/// Valid maps that are narrower than `grid`, or have one more cell of open ground.
fn simpler(grid: &Grid) -> impl Iterator<Item = Grid> + '_ {
    let [top, bottom] = &grid.rows;
    let narrower =
        shortened(top).zip(shortened(bottom)).map(|(top, bottom)| Grid { rows: [top, bottom] });
    let emptier = grid.places().filter(|&place| grid.at(place) != b'.').map(|place| {
        let mut copy = grid.clone();
        copy.set(place, b'.');
        copy
    });
    narrower.chain(emptier).filter(|grid| {
        grid.width() >= 2 && b"CS".iter().all(|&cell| !grid.places_of(cell).is_empty())
    })
}
