//! `make stress`: runs a solver on seeded maps, and shrinks the first input that it gets wrong.

use crate::support::grid::{input_for, Grid};
use crate::support::in_process::show;
use crate::support::oracle;
use crate::support::random::Random;
use crate::support::shapes::{self, Shape, SHAPES};
use crate::support::system::{finish, ROOT};
use crate::{number, scratch_file, width, Outcome};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

/// A solver that hangs makes every attempt slow, so shrinking has to stop somewhere.
const SHRINK_TIME: Duration = Duration::from_secs(15);

/// The columns in a round of narrower maps, which a right solver in Python needs well under a second for.
const ROUND_SIZE: usize = 10_000;

struct Failure {
    grids: Vec<Grid>,
    what_it_did: String,
    never_started: bool,
}

fn failure_on(grids: &[Grid]) -> Option<Failure> {
    let input = scratch_file("stdin");
    fs::write(&input, input_for(grids)).expect("a scratch file");
    let run = finish(
        Command::new("sh")
            .arg(Path::new(ROOT).join("tests/tools/run.sh"))
            .stdin(File::open(input).expect("the input")),
    );
    let printed = fs::read(scratch_file("stdout")).unwrap_or_default();
    let (printed, expected) =
        (String::from_utf8_lossy(&printed).replace('\r', ""), oracle::output_for(grids));
    let verdict = run.stdout.trim_end();
    let what_it_did = match run.code {
        Some(0) if printed.lines().eq(expected.lines()) => return None,
        Some(0) if printed.is_empty() => "no output".to_owned(),
        Some(0) if printed.split_whitespace().eq(expected.lines()) => {
            format!("{}, which differs only in blank space", quoted(&printed))
        }
        Some(0) => excerpt(&printed),
        Some(2) => format!("a timeout: {verdict}"),
        Some(3) => verdict.to_owned(),
        _ => format!("a crash: {verdict}"),
    };
    Some(Failure { grids: grids.to_vec(), what_it_did, never_started: run.code == Some(3) })
}

fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(200).collect::<String>())
}

/// The start of some output, on one line. It is quoted unless it is plain answers.
fn excerpt(text: &str) -> String {
    if text.lines().all(|line| line.parse::<i64>().is_ok()) {
        return text.lines().take(50).collect::<Vec<_>>().join(" ");
    }
    quoted(text)
}

/// The maps widen from 2 columns, slowly at first. In the last tenth of the rounds they are exactly
/// `width` wide, and the very last has the shape with the largest answers.
fn batch(random: &mut Random, round: u64, rounds: u64, width: usize) -> Vec<Grid> {
    let (left, full_rounds) = (rounds - round, (rounds / 10).max(1));
    let mut grids: Vec<_> = if left < full_rounds {
        let shapes: [Shape; 5] =
            [shapes::checker, shapes::hard, shapes::comb, shapes::open, shapes::uniform];
        vec![shapes::varied(random, width), shapes[(left % 5) as usize](random, width)]
    } else {
        let progress = (round - 1) as f64 / (rounds - full_rounds) as f64;
        let widest = (2.0 * (width as f64 / 2.0).powf(progress.powf(1.5))) as usize;
        let mut grid = |_| {
            let shape = if random.one_in(2) { shapes::varied } else { random.pick(&SHAPES).1 };
            let width = random.between(2.max(widest / 2), widest);
            Some(shape(random, width)).filter(|grid| grid.width() <= widest)
        };
        (0..(ROUND_SIZE / widest).clamp(1, 300)).filter_map(&mut grid).collect()
    };
    // The statement promises a spawn, so a right solver may count on one.
    for grid in grids.iter_mut().filter(|grid| grid.places_of(b'S').is_empty()) {
        let places: Vec<_> = grid.places().filter(|&place| grid.at(place) != b'C').collect();
        grid.set(random.pick(&places), b'S');
    }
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
    narrower.chain(emptier).filter(|grid| {
        grid.width() >= 2 && b"CS".iter().all(|&cell| !grid.places_of(cell).is_empty())
    })
}

fn shrink(batch: Failure) -> Failure {
    // Where no map fails alone, the solver carries something over from one case to the next.
    let deadline = Instant::now() + SHRINK_TIME;
    let mut alone = batch.grids.chunks(1).take_while(|_| Instant::now() < deadline);
    let mut smallest = alone.find_map(failure_on).unwrap_or(batch);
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

fn report(failure: &Failure) {
    let input = input_for(&failure.grids);
    println!("The smallest failing input found:\n\n{input}");
    println!("expected: {}", excerpt(&oracle::output_for(&failure.grids)));
    println!("got:      {}\n", failure.what_it_did);
    print!("guard-castle --show:\n\n{}", show(input).output);
}

pub fn main() -> Outcome {
    let (seed, rounds, width) =
        (number("SEED", 0..=u64::MAX)?, number("ROUNDS", 1..=u64::MAX)?, width()?);
    let (mut random, mut maps) = (Random::new(seed), 0);
    for round in 1..=rounds {
        let grids = batch(&mut random, round, rounds, width);
        match failure_on(&grids) {
            None => maps += grids.len(),
            Some(failure) if failure.never_started && round == 1 => {
                println!("{}", failure.what_it_did);
                return Ok(ExitCode::FAILURE);
            }
            Some(failure) => {
                println!("Round {round} of seed {seed} failed.");
                report(&shrink(failure));
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    println!("{maps} maps of up to {width} columns in {rounds} rounds agree with the oracle (seed {seed}).");
    Ok(ExitCode::SUCCESS)
}
