//! `make stress`: runs a solver on seeded maps, and shrinks the first input that it gets wrong.

mod judge;
mod progress;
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
        progress::show(&format!("round {round} of {rounds}"));
        let failure = judge::failure_on(&grids);
        progress::show("");
        match failure? {
            None => maps += grids.len(),
            Some(failure) if failure.fault == Fault::NeverStarted && round == 1 => {
                say!("{}", failure.verdict);
                return Ok(ExitCode::FAILURE);
            }
            Some(failure) => {
                say!("Round {round} of seed {seed} failed.");
                let (failure, shrunk) = shrink::smallest(failure);
                progress::show("");
                report::print_and_save(&failure, shrunk)?;
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    say!("{maps} maps of up to {width} columns in {rounds} rounds agree with the oracle (seed {seed}).");
    Ok(ExitCode::SUCCESS)
}
