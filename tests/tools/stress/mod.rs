//! `make stress`: runs a solver on seeded maps, and shrinks the first input that it gets wrong.

mod judge;
mod report;
mod rounds;
mod shrink;

use crate::support::random::Random;
use crate::{number, width, Outcome};
use judge::Fault;
use std::process::ExitCode;

pub fn main() -> Outcome {
    let seed = number("SEED", 0..=u64::MAX)?;
    let rounds = number("ROUNDS", 1..=u64::MAX)?;
    let width = width()?;
    let mut random = Random::new(seed);
    let mut maps = 0;
    for round in 1..=rounds {
        let grids = rounds::maps(&mut random, round, rounds, width);
        match judge::failure_on(&grids) {
            None => maps += grids.len(),
            Some(failure) if failure.fault == Fault::NeverStarted && round == 1 => {
                println!("{}", failure.verdict);
                return Ok(ExitCode::FAILURE);
            }
            Some(failure) => {
                println!("Round {round} of seed {seed} failed.");
                report::print_and_save(&shrink::smallest(failure))?;
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    println!("{maps} maps of up to {width} columns in {rounds} rounds agree with the oracle (seed {seed}).");
    Ok(ExitCode::SUCCESS)
}
