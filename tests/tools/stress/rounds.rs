//! The maps of each round. They widen from 2 columns, slowly at first, so that the first failure is
//! small. In the last tenth of the rounds they have the full width.

use crate::support::grid::Grid;
use crate::support::random::Random;
use crate::support::shapes::{self, Shape};

/// The columns in a round of narrower maps, which a right solver in Python needs well under a second for.
const ROUND_SIZE: usize = 10_000;

/// The shapes of the last rounds, backwards. The very last has the largest answers.
const LAST_SHAPES: [Shape; 6] =
    [shapes::costliest, shapes::checker, shapes::hard, shapes::comb, shapes::open, shapes::uniform];

pub fn maps(random: &mut Random, round: u64, rounds: u64, width: usize) -> Vec<Grid> {
    let rounds_left = rounds - round;
    let full_rounds = (rounds / 10).max(1);
    let mut grids = if rounds_left < full_rounds {
        let shape = LAST_SHAPES[rounds_left as usize % LAST_SHAPES.len()];
        vec![shapes::varied(random, width), shape(random, width)]
    } else {
        let progress = (round - 1) as f64 / (rounds - full_rounds) as f64;
        maps_up_to(random, (2.0 * (width as f64 / 2.0).powf(progress.powf(1.5))) as usize)
    };
    grids.iter_mut().for_each(|grid| shapes::give_a_spawn(random, grid));
    grids.sort_by_key(Grid::width);
    grids
}

fn maps_up_to(random: &mut Random, widest: usize) -> Vec<Grid> {
    (0..(ROUND_SIZE / widest).clamp(1, 300))
        .filter_map(|_| shapes::of_any_shape(random, widest))
        .collect()
}
