//! Shows a failure, and saves it as a pair that `make cases` can run again.

use super::judge::{script, Failure, Fault};
use super::shrink::Shrunk;
use crate::support::grid::input_for;
use crate::support::in_process::show;
use crate::support::{oracle, system::finish};
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::{env, fs, io};

/// The most input that is printed, in bytes.
const SHORT: usize = 500;

pub fn print_and_save(failure: &Failure, shrunk: Shrunk) -> Result<(), String> {
    let input = input_for(&failure.grids);
    let expected = oracle::output_for(&failure.grids);
    let is_short = input.len() <= SHORT;
    let subject = match shrunk {
        Shrunk::Fully => "The smallest failing input found",
        Shrunk::UntilTimeRanOut => "Shrinking ran out of time. The smallest failing input found",
        Shrunk::NotAtAll => "After a timeout, nothing is shrunk. The round's input",
    };
    if is_short {
        say!("{subject}:\n\n{input}");
    } else {
        say!("{subject} has {} bytes.\n", input.len());
    }
    say!("expected: {}", excerpt(&expected));
    say!("got:      {}\n{}", what_it_did(failure), failure.stderr);
    if is_short {
        say!("guard-castle --show:\n\n{}", show(&input).output);
    }

    // Our tests name another folder, to keep their failures apart from the user's.
    let folder = env::var("STRESS_FOLDER").unwrap_or_else(|_| "target/stress".into());
    let stem = save(&folder, &input, &expected)
        .map_err(|error| format!("cannot write {folder}: {error}"))?;
    say!("Saved as {stem}.in and .out. To run it again:\n");
    let again = finish(script("suggest.sh").args(["again", &format!("{stem}.in")])).stdout;
    say!("{}", again.trim_end().replace(char::is_control, " "));
    Ok(())
}

fn what_it_did(Failure { fault, verdict, .. }: &Failure) -> String {
    match fault {
        // The verdict would list the wrong cases, which are already shown.
        Fault::WrongAnswers { printed } => format!("{}\nwrong answer", excerpt(printed)),
        Fault::WrongForm { printed } if printed.is_empty() => verdict.clone(),
        Fault::WrongForm { printed } => format!("{}\n{verdict}", excerpt(printed)),
        Fault::NeverStarted => "the solver cannot be run".into(),
        Fault::Crash => format!("a crash: {verdict}"),
        Fault::Timeout => format!("a timeout: {verdict}"),
    }
}

/// The start of some output, on one line. It is quoted unless it is plain answers.
fn excerpt(text: &str) -> String {
    if text.lines().all(|line| line.len() <= 20 && line.parse::<i64>().is_ok()) {
        return text.lines().take(50).collect::<Vec<_>>().join(" ");
    }
    format!("{:?}", text.chars().take(200).collect::<String>())
}

/// Names the pair after its input, so that it replaces no other failure. Returns its stem.
fn save(folder: &str, input: &str, expected: &str) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    hasher.write(input.as_bytes());
    let stem = format!("{folder}/{:08x}", hasher.finish() as u32);
    fs::create_dir_all(folder)?;
    // Each is written beside its place and renamed, so it is whole or absent.
    let part = format!("{folder}/.part.{}", std::process::id());
    for (extension, text) in [("in", input), ("out", expected)] {
        let written =
            fs::write(&part, text).and_then(|()| fs::rename(&part, format!("{stem}.{extension}")));
        let _ = fs::remove_file(&part);
        written?;
    }
    Ok(stem)
}
