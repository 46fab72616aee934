//! `make stress`: runs a solver on seeded maps, and shrinks the first input that it gets wrong.

#[path = "../support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use support::grid::{input_for, Grid};
use support::in_process::show;
use support::oracle;
use support::random::Random;
use support::shapes::{self, SHAPES};
use support::system::{Scratch, ROOT};

/// A solver that hangs makes every attempt slow, so shrinking has to stop somewhere.
const SHRINK_TIME: Duration = Duration::from_secs(15);

struct Solver {
    path: String,
    scratch: Scratch,
}

struct Failure {
    grids: Vec<Grid>,
    what_it_did: String,
}

impl Solver {
    fn fails_on(&self, grids: &[Grid]) -> Option<Failure> {
        let output = self.scratch.0.join("out");
        let status = Command::new("sh")
            .arg(Path::new(ROOT).join("tests/tools/run.sh"))
            .arg(&self.path)
            .stdin(File::open(self.scratch.file("in", input_for(grids))).expect("the input"))
            .stdout(File::create(&output).expect("a file for the output"))
            .stderr(File::create(self.scratch.0.join("errors")).expect("a file for errors"))
            .status()
            .expect("sh starts");
        let read =
            |path| String::from_utf8_lossy(&fs::read(path).expect("a file")).replace('\r', "");
        let printed = read(output);
        let what_it_did = match status.code() {
            Some(0) if printed.lines().eq(oracle::output_for(grids).lines()) => return None,
            Some(0) => excerpt(&printed),
            Some(124) => "a timeout (over 5 seconds)".to_owned(),
            _ => format!(
                "a crash ({status}); stderr: {}",
                excerpt(&read(self.scratch.0.join("errors")))
            ),
        };
        Some(Failure { grids: grids.to_vec(), what_it_did })
    }
}

/// The start of some output, on one line. It is quoted unless it is plain answers.
fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(200).collect();
    if !start.is_empty() && start.lines().all(|line| line.parse::<i64>().is_ok()) {
        return start.lines().collect::<Vec<_>>().join(" ");
    }
    format!("{start:?}")
}

/// The maps widen from round to round, from 2 columns to about 2,000 in round 100.
fn batch(random: &mut Random, round: u64) -> Vec<Grid> {
    let round = round.min(100) as usize;
    let widest = 2 + round / 4 + round.pow(4) / 50_000;
    let mut grids: Vec<_> = (0..(10_000 / widest).min(300))
        .map(|_| {
            let shape = if random.one_in(2) { shapes::varied } else { random.pick(&SHAPES).1 };
            let width = random.between(2.max(widest / 2), widest);
            shape(random, width)
        })
        .filter(|grid| grid.width() <= widest)
        .collect();
    grids.sort_by_key(Grid::width);
    grids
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
    let narrower =
        shortened(&grid.0[0]).zip(shortened(&grid.0[1])).map(|(top, bottom)| Grid([top, bottom]));
    let emptier = grid.places().filter(|&place| grid.at(place) != b'.').map(|place| {
        let mut copy = grid.clone();
        copy.set(place, b'.');
        copy
    });
    narrower.chain(emptier).filter(|grid| grid.width() >= 2 && !grid.places_of(b'C').is_empty())
}

fn shrink(solver: &Solver, batch: Failure) -> Failure {
    // Where no map fails alone, the solver carries something over from one case to the next.
    let deadline = Instant::now() + SHRINK_TIME;
    let mut alone = batch.grids.chunks(1).take_while(|_| Instant::now() < deadline);
    let mut smallest = alone.find_map(|grids| solver.fails_on(grids)).unwrap_or(batch);
    let deadline = Instant::now() + SHRINK_TIME;
    loop {
        let grids = smallest.grids.clone();
        let one_changed = grids.iter().enumerate().flat_map(|(index, grid)| {
            let (before, after) = (&grids[..index], &grids[index + 1..]);
            simpler(grid).map(move |grid| [before, &[grid], after].concat())
        });
        let mut attempts =
            shortened(&grids).chain(one_changed).take_while(|_| Instant::now() < deadline);
        match attempts.find_map(|grids| solver.fails_on(&grids)) {
            Some(failure) => smallest = failure,
            None => return smallest,
        }
    }
}

fn report(failure: &Failure) {
    let input = input_for(&failure.grids);
    println!("The smallest failing input found:\n\n{input}");
    println!("expected: {}", excerpt(&oracle::output_for(&failure.grids)));
    println!("got:      {}\n", failure.what_it_did);
    print!("guard-castle --show:\n\n{}", show(input).output);
}

fn parse(arguments: &[String]) -> Option<(String, u64, u64)> {
    match arguments {
        [path, seed, rounds] => Some((
            path.clone(),
            seed.parse().ok()?,
            rounds.parse().ok().filter(|&rounds| rounds > 0)?,
        )),
        _ => None,
    }
}

fn main() -> ExitCode {
    let (path, seed, rounds) = match parse(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Some(settings) => settings,
        None => {
            eprintln!("usage: make stress BIN=path SEED=N ROUNDS=N, with at least one round");
            return ExitCode::from(2);
        }
    };
    let solver = Solver { path, scratch: Scratch::create() };
    let (mut random, mut maps) = (Random::new(seed), 0);
    for round in 1..=rounds {
        let grids = batch(&mut random, round);
        if let Some(failure) = solver.fails_on(&grids) {
            println!("Round {round} of seed {seed} failed.");
            report(&shrink(&solver, failure));
            return ExitCode::FAILURE;
        }
        maps += grids.len();
    }
    println!("{maps} maps in {rounds} rounds agree with the oracle (seed {seed}).");
    ExitCode::SUCCESS
}
