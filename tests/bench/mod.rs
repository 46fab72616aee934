//! `make bench`: whole processes, timed side by side in shuffled rounds on the same cached file.

mod inputs;
mod programs;

use crate::support::random::Random;
use crate::{scratch_file, Outcome};
use inputs::{Input, Sample, Spelling};
use programs::{Kind, Program};
use std::collections::BTreeMap;
use std::process::{ExitCode, Stdio};
use std::{env, fs, io};

/// With `QUICK` set, as in `.ci/run`, the answers are checked but the times mean nothing.
fn unless_quick(full: usize, quick: usize) -> usize {
    env::var_os("QUICK").map_or(full, |_| quick)
}

/// Each program's seconds in each round, by its name.
type Times = BTreeMap<&'static str, Vec<f64>>;

/// Each column's heading, and the program that it is about.
const COLUMNS: [(&str, &str); 5] = [
    ("guard-castle", "command"),
    ("without AVX2", "portable"),
    ("main.rs", "main"),
    ("plain.rs", "plain"),
    ("without -O", "unoptimised"),
];

pub fn main() -> Outcome {
    let mut random = Random::new(2);
    let inputs = inputs::all();
    print_headings("Ratios to dd: medians of shuffled rounds.");
    let mut all_times = Vec::new();
    for input in &inputs {
        let times = check_and_time(input, &mut random)?;
        print_row(input, &times, |_| "dd".into());
        all_times.push(times);
    }
    let bare_read = median(all_times.iter().flat_map(|times| times["dd"].clone()).collect());
    say!("\ndd takes {:.0} ms.", 1e3 * bare_read);

    if scratch_file("command-baseline").exists() {
        print_headings("The same rounds, as ratios to the same program of the baseline.");
        for (input, times) in inputs.iter().zip(&all_times) {
            print_row(input, times, |name| format!("{name}-baseline"));
        }
    }
    let ratio = one_line_to_many(&mut random)?;
    say!("\n150,000 pasted cases take {ratio:.2} times as long on one line as on many.");
    say!("All answers agree with the plain DP.");
    Ok(ExitCode::SUCCESS)
}

fn check_and_time(input: &Input, random: &mut Random) -> io::Result<Times> {
    let sample = Sample::of(input);
    let all_repeats = unless_quick(100_000_000, 600_000) / sample.size() + 1;
    let repeats = |program: &Program| if program.kind == Kind::PlainRs { 1 } else { all_repeats };
    let file = |repeats| scratch_file(if repeats == 1 { "small" } else { "large" });
    for repeats in [1, all_repeats] {
        sample.write(&file(repeats), repeats)?;
    }
    let run =
        |program: &Program, stdout| program.run(input.spelling, &file(repeats(program)), stdout);

    let programs: Vec<_> =
        programs::ALL.iter().filter(|program| program.is_timed_on(input.spelling)).collect();
    for program in programs.iter().filter(|program| program.kind != Kind::BareRead) {
        let printed = run(program, Stdio::piped())?.printed;
        let is_answer =
            |line: &&str| input.spelling != Spelling::Shown || line.parse::<i32>().is_ok();
        let expected = sample.answers.repeat(repeats(program));
        let is_right = printed.lines().filter(is_answer).eq(expected.lines());
        assert!(is_right, "{} is wrong on {}", program.name, input.name);
    }
    let names: Vec<_> = programs.iter().map(|program| program.name).collect();
    time_in_rounds(&names, random, |index| {
        let scale = all_repeats / repeats(programs[index]);
        Ok(scale as f64 * run(programs[index], Stdio::null())?.seconds)
    })
}

/// Shows whether the time is linear in the length of a line.
fn one_line_to_many(random: &mut Random) -> io::Result<f64> {
    const CASES: usize = 150_000;
    let files = ["one line", "many lines"];
    for (file, case) in files.iter().zip(["SC .. ", "SC ..\n"]) {
        fs::write(scratch_file(file), format!("['SC', '..'] {}", case.repeat(CASES)))?;
    }
    let command = Program { name: "command", kind: Kind::Command };
    let times = time_in_rounds(&files, random, |index| {
        let file = scratch_file(files[index]);
        let run = command.run(Spelling::ArraysWithNoCount, &file, Stdio::piped())?;
        assert!(run.printed == "-1\n".repeat(1 + CASES), "the command is wrong on {file:?}");
        Ok(run.seconds)
    })?;
    Ok(median_ratio(&times["one line"], &times["many lines"]))
}

/// The order is shuffled, because runs that strictly alternate can each keep to one core.
fn time_in_rounds(
    names: &[&'static str],
    random: &mut Random,
    seconds_of: impl Fn(usize) -> io::Result<f64>,
) -> io::Result<Times> {
    let mut times = Times::new();
    for _ in 0..unless_quick(11, 1) {
        let mut waiting: Vec<_> = (0..names.len()).collect();
        while !waiting.is_empty() {
            let index = waiting.swap_remove(random.below(waiting.len()));
            times.entry(names[index]).or_default().push(seconds_of(index)?);
        }
    }
    Ok(times)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn median_ratio(of: &[f64], to: &[f64]) -> f64 {
    median(of.iter().zip(to).map(|(of, to)| of / to).collect())
}

fn print_headings(title: &str) {
    say!("\n{title}\n");
    say!("{:18}{}", "input", COLUMNS.map(|(heading, _)| format!("{heading:>13}")).concat());
}

/// `other` names the program that each is compared with.
fn print_row(input: &Input, times: &Times, other: fn(&str) -> String) {
    let cells = COLUMNS.map(|(_, name)| match times.get(name).zip(times.get(&*other(name))) {
        Some((of, to)) => format!("{:13.2}", median_ratio(of, to)),
        None => format!("{:>13}", "-"),
    });
    say!("{:18}{}", input.name, cells.concat());
}
