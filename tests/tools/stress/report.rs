//! Shows a failure, and saves it as a pair that `make cases` can run again.

use super::judge::{Failure, Fault};
use crate::support::grid::input_for;
use crate::support::in_process::show;
use crate::support::oracle;
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "target/stress";

/// The most input that is printed, in bytes.
const SHORT: usize = 500;

pub fn print_and_save(failure: &Failure) -> Result<(), String> {
    let input = input_for(&failure.grids);
    let expected = oracle::output_for(&failure.grids);
    let is_short = input.len() <= SHORT;
    if is_short {
        println!("The smallest failing input found:\n\n{input}");
    } else {
        println!("The smallest failing input found has {} bytes.\n", input.len());
    }
    println!("expected: {}", excerpt(&expected));
    println!("got:      {}\n", what_it_did(failure));
    if is_short {
        println!("guard-castle --show:\n\n{}", show(&input).output);
    }

    let stem =
        save(&input, &expected).map_err(|error| format!("cannot write {FOLDER}: {error}"))?;
    println!("Saved as {stem}.in and .out. To run it again:\n");
    println!("make cases BIN={} CASES={stem}.in{}", for_make(&solver()), time_limit());
    Ok(())
}

fn what_it_did(Failure { fault, verdict, .. }: &Failure) -> String {
    match fault {
        Fault::WrongAnswer { printed } if !printed.is_empty() => {
            format!("{}\n{}", excerpt(printed), verdict.lines().next().unwrap_or_default())
        }
        Fault::WrongAnswer { .. } | Fault::NeverStarted => verdict.clone(),
        Fault::Crash => format!("a crash: {verdict}"),
        Fault::Timeout => format!("a timeout: {verdict}"),
    }
}

/// The start of some output, on one line. It is quoted unless it is plain answers.
fn excerpt(text: &str) -> String {
    if text.lines().all(|line| line.parse::<i64>().is_ok()) {
        return text.lines().take(50).collect::<Vec<_>>().join(" ");
    }
    format!("{:?}", text.chars().take(200).collect::<String>())
}

/// Names the pair after its input, so that it replaces no other failure. Returns its stem.
fn save(input: &str, expected: &str) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    hasher.write(input.as_bytes());
    let stem = format!("{FOLDER}/{:08x}", hasher.finish() as u32);
    fs::create_dir_all(FOLDER)?;
    fs::write(format!("{stem}.in"), input)?;
    fs::write(format!("{stem}.out"), expected)?;
    Ok(stem)
}

/// A file in the project goes by its short path, by which `make cases` knows to rebuild ours.
fn solver() -> String {
    let solver = env::var("BIN").unwrap_or_default();
    let project = env::current_dir().unwrap_or_default();
    let short_path = Path::new(&solver).strip_prefix(project).ok().filter(|path| path.is_file());
    short_path.map_or(solver.clone(), |path| path.display().to_string())
}

/// Quotes a setting for the shell, and then for make, which expands `$`.
fn for_make(value: &str) -> String {
    if value.chars().all(|c| c.is_ascii_alphanumeric() || "./-_".contains(c)) {
        return value.into();
    }
    format!("'{}'", value.replace('$', "$$").replace('\'', r"'\''").replace(char::is_control, " "))
}

fn time_limit() -> String {
    match env::var("TIME_LIMIT") {
        Ok(seconds) if seconds != "5" => format!(" TIME_LIMIT={seconds}"),
        _ => String::new(),
    }
}
