//! `make bench`: whole processes, timed in turn with a bare read of the same cached file.
//!
//! The binary has no option for the portable back end or the plain DP, so this program runs
//! itself to provide them.

#[path = "../support/mod.rs"]
mod support;

use guard_castle::cli::command;
use guard_castle::solve::{backend::Backend, cpu::Portable, dp};
use std::fs::{self, File};
use std::io::{self, BufRead, BufWriter, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use support::shapes;
use support::system::Scratch;

const ROUNDS: usize = 21;

/// The plain DP takes seconds where the others take milliseconds.
const DP_ROUNDS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Delivery {
    File,
    Crlf,
    Pipe,
}

const INPUTS: [(&str, &str, u64, Delivery); 8] = [
    ("hard", "hard", 20_000, Delivery::File),
    ("hard, CRLF", "hard", 20_000, Delivery::Crlf),
    ("hard, piped", "hard", 20_000, Delivery::Pipe),
    ("checker", "checker", 20_000, Delivery::File),
    ("comb", "comb", 20_000, Delivery::File),
    ("open", "open", 20_000, Delivery::File),
    ("random", "random", 20_000, Delivery::File),
    ("tiny", "tiny", 4_000_000, Delivery::File),
];

fn plain_dp() -> io::Result<()> {
    let mut input = io::BufReader::with_capacity(1 << 17, io::stdin());
    let mut output = BufWriter::new(io::stdout().lock());
    let [mut count, mut top, mut bottom] = [String::new(), String::new(), String::new()];
    input.read_line(&mut count)?;
    while input.read_line(&mut top)? > 0 && input.read_line(&mut bottom)? > 0 {
        let walls = dp::min_walls(top.trim_end().as_bytes(), bottom.trim_end().as_bytes());
        writeln!(output, "{}", walls)?;
        top.clear();
        bottom.clear();
    }
    output.flush()
}

fn generate(path: &Path, shape: &str, count: u64, delivery: Delivery) -> io::Result<()> {
    let mut bytes = Vec::new();
    shapes::write_input(&mut bytes, shapes::named(shape).expect("a shape"), count, 10_000, 1)?;
    if delivery == Delivery::Crlf {
        bytes = String::from_utf8_lossy(&bytes).replace('\n', "\r\n").into_bytes();
    }
    fs::write(path, bytes)?;
    // Or the kernel would write it out during the timing.
    File::open(path)?.sync_all()
}

/// The seconds that a command takes, and its output unless `stdout` discards it.
fn run(
    command: &[&str],
    path: &Path,
    delivery: Delivery,
    stdout: Stdio,
) -> io::Result<(f64, Vec<u8>)> {
    let (start, mut stdin, mut cat) = (Instant::now(), Stdio::from(File::open(path)?), None);
    if delivery == Delivery::Pipe {
        let child = cat.insert(Command::new("cat").stdin(stdin).stdout(Stdio::piped()).spawn()?);
        stdin = child.stdout.take().expect("a pipe").into();
    }
    let output =
        Command::new(command[0]).args(&command[1..]).stdin(stdin).stdout(stdout).output()?;
    cat.map(|mut cat| cat.wait()).transpose()?;
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok((start.elapsed().as_secs_f64(), output.stdout))
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

fn bench(myself: &str, release: &str, judge: &str) -> io::Result<()> {
    let (dd, dp) = (["dd", "of=/dev/null", "bs=128k"], [myself, "dp"]);
    let commands = [&dd[..], &[release], &[judge], &[myself, "portable"], &dp];
    println!("Medians of {ROUNDS} runs ({DP_ROUNDS} for the plain DP), and their ratios to dd.\n");
    let headings = ["dd", "guard-castle", "main.rs, -O", "portable", "plain DP"];
    println!("{:12}{}", "input", headings.map(|heading| format!("{heading:>20}")).concat());

    let scratch = Scratch::create();
    let path = scratch.0.join("input");
    for (name, shape, count, delivery) in INPUTS {
        generate(&path, shape, count, delivery)?;
        let expected = run(&dp, &path, delivery, Stdio::piped())?.1;
        for command in &commands[1..4] {
            let answers = run(command, &path, delivery, Stdio::piped())?.1;
            assert!(answers == expected, "{command:?} disagrees with the plain DP on {name}");
        }
        let mut seconds = commands.map(|_| Vec::new());
        for round in 0..ROUNDS {
            for (command, seconds) in commands.iter().zip(&mut seconds) {
                if *command != dp || round % (ROUNDS / DP_ROUNDS) == 0 {
                    seconds.push(run(command, &path, delivery, Stdio::null())?.0);
                }
            }
        }
        let medians = seconds.map(median);
        let cell = |seconds: f64| format!("{:9.1} ms{:7.2}x", 1e3 * seconds, seconds / medians[0]);
        println!("{name:12}{}", medians.map(cell).concat());
    }
    println!("\nAll answers agree.");
    Ok(())
}

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<_> = std::env::args().collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [_, "dp"] => plain_dp()?,
        [_, "portable"] => {
            return Ok(command::answer_files(Backend::Portable(Portable), &["-".into()], None));
        }
        [myself, release, judge] => bench(myself, release, judge)?,
        _ => return Ok(ExitCode::from(2)),
    }
    Ok(ExitCode::SUCCESS)
}
