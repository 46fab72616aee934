//! `make bench`: whole processes, timed side by side in shuffled rounds on the same cached file.

mod inputs;
mod programs;

use crate::support::random::Random;
use crate::{scratch_file, Outcome};
use inputs::{Input, Sample, Spelling};
use programs::{Kind, Program};
use std::collections::BTreeMap;
use std::process::{ExitCode, Stdio};
use std::{fs, io};

const ROUNDS: usize = 11;
const FILE_SIZE: usize = 100_000_000;

/// Each program's seconds in each round, by its name.
type Times = BTreeMap<&'static str, Vec<f64>>;

/// The ratio of one program's time to another's.
struct Column {
    heading: &'static str,
    of: &'static str,
    to: &'static str,
}

const TO_A_BARE_READ: [Column; 5] = [
    Column { heading: "guard-castle", of: "command", to: "dd" },
    Column { heading: "main.rs", of: "main", to: "dd" },
    Column { heading: "portable", of: "portable", to: "dd" },
    Column { heading: "plain.rs", of: "plain", to: "dd" },
    Column { heading: "without -O", of: "unoptimised", to: "dd" },
];

const TO_THE_RELEASES: [Column; 6] = [
    Column { heading: "guard-castle", of: "command", to: "command-6199593" },
    Column { heading: "main.rs", of: "main", to: "main-6199593" },
    Column { heading: "portable", of: "portable", to: "portable-6199593" },
    Column { heading: "plain.rs", of: "plain", to: "plain-6199593" },
    Column { heading: "without -O", of: "unoptimised", to: "unoptimised-6199593" },
    Column { heading: "to 1de8af4", of: "command", to: "command-1de8af4" },
];

pub fn main() -> Outcome {
    let mut random = Random::new(2);
    let inputs = inputs::all();
    println!("Ratios to dd on 100 MB: medians of {ROUNDS} shuffled rounds.\n");
    print_headings(&TO_A_BARE_READ);
    let mut all_times = Vec::new();
    for input in &inputs {
        let times = check_and_time(input, &mut random)?;
        print_row(input, &times, &TO_A_BARE_READ);
        all_times.push(times);
    }
    let bare_read = median(all_times.iter().flat_map(|times| times["dd"].clone()).collect());
    println!("\ndd takes {:.0} ms.", 1e3 * bare_read);

    if scratch_file("command-6199593").exists() {
        println!("\nThe same rounds, as ratios to the same program of release 6199593.\n");
        print_headings(&TO_THE_RELEASES);
        for (input, times) in inputs.iter().zip(&all_times) {
            print_row(input, times, &TO_THE_RELEASES);
        }
    }
    let ratio = one_line_to_many(&mut random)?;
    println!("\n150,000 pasted cases take {ratio:.2} times as long on one line as on many.");
    println!("All answers agree with the plain DP.");
    Ok(ExitCode::SUCCESS)
}

fn check_and_time(input: &Input, random: &mut Random) -> io::Result<Times> {
    let sample = Sample::of(input);
    let all_repeats = FILE_SIZE / sample.size() + 1;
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
    for _ in 0..ROUNDS {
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

fn print_headings(columns: &[Column]) {
    print!("{:18}", "input");
    for column in columns {
        print!("{:>13}", column.heading);
    }
    println!();
}

fn print_row(input: &Input, times: &Times, columns: &[Column]) {
    print!("{:18}", input.name);
    for column in columns {
        match times.get(column.of).zip(times.get(column.to)) {
            Some((of, to)) => print!("{:13.2}", median_ratio(of, to)),
            None => print!("{:>13}", "-"),
        }
    }
    println!();
}
