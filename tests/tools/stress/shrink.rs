//! Makes a failing input smaller, for as long as it still fails.

use super::judge::{failure_on, Failure, Fault};
use super::progress;
use crate::number;
use crate::support::grid::Grid;
use std::time::{Duration, Instant};

pub enum Shrunk {
    Fully,
    UntilTimeRanOut,
    /// An input that is shrunk to the time limit may pass when it is run again.
    NotAtAll,
}

/// A slow solver makes every attempt slow, so each of the two stages has to stop somewhere. Our
/// tests set the time, so as not to depend on the machine's speed.
fn deadline() -> Instant {
    Instant::now() + Duration::from_secs(number("SHRINK_SECONDS", 0..=999_999).unwrap_or(15))
}

pub fn smallest(round: Failure) -> (Failure, Shrunk) {
    if round.fault == Fault::Timeout {
        return (round, Shrunk::NotAtAll);
    }
    let mut shrunk = Shrunk::Fully;
    // Where no map fails alone, the solver carries something over from one case to the next.
    let alone = round.grids.chunks(1).map(<[Grid]>::to_vec);
    let mut smallest = first_failure(alone, deadline(), &mut shrunk).unwrap_or(round);

    let deadline = deadline();
    loop {
        let grids = smallest.grids.clone();
        let one_changed = grids.iter().enumerate().flat_map(|(index, grid)| {
            let (before, after) = (&grids[..index], &grids[index + 1..]);
            simpler(grid).map(move |grid| [before, &[grid], after].concat())
        });
        match first_failure(shortened(&grids).chain(one_changed), deadline, &mut shrunk) {
            Some(failure) => smallest = failure,
            None => return (smallest, shrunk),
        }
    }
}

fn first_failure(
    inputs: impl Iterator<Item = Vec<Grid>>,
    deadline: Instant,
    shrunk: &mut Shrunk,
) -> Option<Failure> {
    for grids in inputs {
        if Instant::now() >= deadline {
            *shrunk = Shrunk::UntilTimeRanOut;
            break;
        }
        let columns: usize = grids.iter().map(Grid::width).sum();
        progress::show(&format!("shrinking: trying {columns} columns"));
        // A try that fills the disk shows nothing, and must not cost the failure already found.
        match failure_on(&grids) {
            Ok(Some(failure)) if failure.fault != Fault::Timeout => return Some(failure),
            _ => {}
        }
    }
    None
}

/// Copies of `items` with some neighbours left out, the most first.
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
