//! `make bench`: every interface, timed side by side in shuffled rounds on the same cached file.
//! With `QUICK` set, as in `.ci/run`, the answers are checked but the times mean nothing.

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod inputs;
mod programs;

use guard_castle::cli::{arguments::Job, command};
use guard_castle::solve::simd::{portable::Portable, Backend};
use inputs::{Input, Sample, Spelling};
use programs::{Kind, Program, PROGRAMS};
use std::{fs, io, process::ExitCode};
use support::{effort, random::Random, system::work_file};

const BYTES: usize = 100_000_000;

fn main() -> io::Result<ExitCode> {
    // The command has no option for this back end, so this program stands in for it.
    if std::env::args().any(|argument| argument == "portable") {
        let job = Job { paths: vec!["-".into()], show: false };
        return Ok(command::answer_files(Backend::Portable(Portable), &job));
    }
    say!("Milliseconds for 100 MB: medians of shuffled rounds.\n");
    let headings = PROGRAMS.iter().map(|program| format!("{:>13}", program.heading));
    say!("{:18}{}", "input", headings.collect::<String>());
    let mut random = Random::new(2);
    for input in inputs::all() {
        let cells = check_and_time(&input, &mut random)?.map(|times| match median(times) {
            Some(seconds) => format!("{:13.1}", 1e3 * seconds),
            None => format!("{:>13}", "-"),
        });
        say!("{:18}{}", input.name, cells.concat());
    }
    say!("\nAll answers agree with the plain DP.");
    Ok(ExitCode::SUCCESS)
}

/// Each program's seconds in each round, scaled to `BYTES`.
fn check_and_time(input: &Input, random: &mut Random) -> io::Result<[Vec<f64>; PROGRAMS.len()]> {
    let sample = Sample::of(input);
    let all_repeats = effort(600_000, BYTES) / sample.size() + 1;
    let repeats = |program: &Program| if program.gets_a_large_file() { all_repeats } else { 1 };
    let file = |repeats| work_file(if repeats == 1 { "small" } else { "large" });
    for repeats in [1, all_repeats] {
        sample.write(&file(repeats), repeats)?;
    }
    let output = work_file("output");
    let run = |program: &Program| program.run(input.spelling, &file(repeats(program)), &output);

    let timed = || PROGRAMS.iter().enumerate().filter(|(_, program)| program.takes(input.spelling));
    for (_, program) in timed().filter(|(_, program)| program.kind != Kind::BareRead) {
        run(program)?;
        let printed = fs::read_to_string(&output)?;
        let is_answer =
            |line: &&str| input.spelling != Spelling::Shown || line.parse::<i32>().is_ok();
        let expected = sample.answers.repeat(repeats(program));
        let is_right = printed.lines().filter(is_answer).eq(expected.lines());
        assert!(is_right, "{} is wrong on {}", program.heading, input.name);
    }
    let mut times = PROGRAMS.map(|_| Vec::new());
    for _ in 0..effort(1, 11) {
        // The order is shuffled, because runs that strictly alternate can each keep to one core.
        let mut waiting: Vec<_> = timed().collect();
        while !waiting.is_empty() {
            let (index, program) = waiting.swap_remove(random.below(waiting.len()));
            let scale = BYTES as f64 / (sample.size() * repeats(program)) as f64;
            times[index].push(scale * run(program)?);
        }
    }
    Ok(times)
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}
