//! `make bench`: whole processes, timed in shuffled rounds with a bare read of the same cached file.

use crate::support::leetcode;
use crate::support::random::Random;
use crate::support::shapes::{self, Shape};
use crate::support::spelling::utf16;
use crate::{scratch_file, Outcome};
use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

const ROUNDS: usize = 7;
const FILE_SIZE: usize = 100_000_000;

/// A file repeats this many columns of different maps: too many for a CPU to learn, yet quick to
/// make. `plain.rs` gets them just once, and its time is scaled up.
const SAMPLE_COLUMNS: usize = 1_500_000;

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    /// What follows the top row, and the bottom row.
    Blanks(&'static str, &'static str),
    LowerCase,
    Utf16,
    /// A clean file, drawn with `--show`.
    Shown,
}
use Spelling::{Blanks, LowerCase, Shown, Utf16};

const CLEAN: Spelling = Blanks("\n", "\n");

fn inputs() -> Vec<(String, Shape, usize, Spelling)> {
    let clean = shapes::SHAPES.map(|(name, shape)| (name.to_owned(), shape, 10_000, CLEAN));
    let respelled = [
        ("tiny, blank lines", shapes::tiny as Shape, Blanks("\n", "\n\n")),
        ("tiny, end spaces", shapes::tiny, Blanks(" \n", " \n")),
        ("tiny, one line", shapes::tiny, Blanks(" ", "\n")),
        ("hard, CRLF", shapes::hard, Blanks("\r\n", "\r\n")),
        ("hard, lower case", shapes::hard, LowerCase),
        ("hard, UTF-16", shapes::hard, Utf16),
        ("hard, --show", shapes::hard, Shown),
    ];
    let respelled =
        respelled.map(|(name, shape, spelling)| (name.to_owned(), shape, 10_000, spelling));
    // A width is at its worst just as it needs one more block.
    let widths = [32, 63, 64, 128, 256, 512, 999, 1000, 4096, 100_000];
    let sweep = widths.map(|width| (format!("hard, {width}"), shapes::hard as Shape, width, CLEAN));
    clean.into_iter().chain(respelled).chain(sweep).collect()
}

/// Cases in one spelling, with no count, and their answers by the plain DP.
fn sample(shape: Shape, width: usize, spelling: Spelling) -> (String, String) {
    let (mut random, mut columns) = (Random::new(1), 0);
    let (mut text, mut answers) = (String::new(), String::new());
    let (between, after) =
        if let Blanks(between, after) = spelling { (between, after) } else { ("\n", "\n") };
    while columns < SAMPLE_COLUMNS {
        let grid = shape(&mut random, width);
        text.extend([grid.row(0), between, grid.row(1), after]);
        answers += &format!("{}\n", leetcode::answer(&grid));
        columns += grid.width();
    }
    (if spelling == LowerCase { text.to_lowercase() } else { text }, answers)
}

fn write_file(
    path: &Path,
    count: usize,
    text: &str,
    repeats: usize,
    spelling: Spelling,
) -> io::Result<()> {
    let encode =
        |text: &str| if spelling == Utf16 { utf16(text, u16::to_le_bytes) } else { text.into() };
    let (mut file, bytes) = (File::create(path)?, encode(text));
    file.write_all(&encode(&format!("{}\n", count * repeats)))?;
    // Only the count has the byte-order mark.
    (0..repeats).try_for_each(|_| file.write_all(&bytes[encode("").len()..]))?;
    // Or the kernel would write it out during the timing.
    file.sync_all()
}

/// The seconds that a command takes, and its output unless `stdout` discards it.
fn run(command: &mut Command, input: &Path, stdout: Stdio) -> io::Result<(f64, Vec<u8>)> {
    let start = Instant::now();
    let output = command.stdin(File::open(input)?).stdout(stdout).output()?;
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok((start.elapsed().as_secs_f64(), output.stdout))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// `dd`, the command, `main.rs`, the portable back end and `plain.rs`, where they take this input.
fn programs(spelling: Spelling) -> io::Result<Vec<Command>> {
    let ours = env::var_os("BIN").expect("tool.sh sets BIN").into();
    let paths =
        ["dd".into(), ours, scratch_file("main"), env::current_exe()?, scratch_file("plain")];
    let show: &[&str] = if spelling == Shown { &["--show"] } else { &[] };
    let arguments = [&["of=/dev/null", "bs=128k"], show, &[], &["portable"], &[]];
    let mut commands = Vec::from(paths.map(Command::new));
    commands.iter_mut().zip(arguments).for_each(|(command, arguments)| _ = command.args(arguments));
    commands.truncate(match spelling {
        Blanks(..) => 5,
        LowerCase => 4,
        Utf16 | Shown => 2,
    });
    Ok(commands)
}

pub fn main() -> Outcome {
    println!("Ratios to dd on 100 MB: medians of {ROUNDS} shuffled rounds.\n");
    let headings = ["dd, ms", "guard-castle", "main.rs", "portable", "plain.rs"];
    println!("{:18}{}", "input", headings.map(|heading| format!("{heading:>13}")).concat());
    let (large, small, mut random) = (scratch_file("large"), scratch_file("small"), Random::new(2));
    for (name, shape, width, spelling) in inputs() {
        let (text, answers) = sample(shape, width, spelling);
        let repeats = FILE_SIZE / (text.len() << usize::from(spelling == Utf16)) + 1;
        write_file(&large, answers.lines().count(), &text, repeats, spelling)?;
        write_file(&small, answers.lines().count(), &text, 1, spelling)?;
        let file_of = |program| if program == 4 { (&small, 1) } else { (&large, repeats) };

        let mut programs = programs(spelling)?;
        for (program, command) in programs.iter_mut().enumerate().skip(1) {
            let (file, repeats) = file_of(program);
            let printed = String::from_utf8(run(command, file, Stdio::piped())?.1)?;
            let found =
                printed.lines().filter(|line| spelling != Shown || line.parse::<i32>().is_ok());
            assert!(found.eq(answers.repeat(repeats).lines()), "{command:?} is wrong on {name}");
        }

        // Runs that strictly alternate can each keep to one core, and cores differ.
        let mut rounds = [[0.0; 5]; ROUNDS];
        for seconds in &mut rounds {
            let mut waiting: Vec<_> = (0..programs.len()).collect();
            while !waiting.is_empty() {
                let program = waiting.swap_remove(random.below(waiting.len()));
                let (file, own_repeats) = file_of(program);
                let scale = (repeats / own_repeats) as f64;
                seconds[program] = scale * run(&mut programs[program], file, Stdio::null())?.0;
            }
        }
        print!("{name:18}{:13.1}", 1e3 * median(rounds.iter().map(|seconds| seconds[0]).collect()));
        for program in 1..programs.len() {
            print!(
                "{:13.2}",
                median(rounds.iter().map(|seconds| seconds[program] / seconds[0]).collect())
            );
        }
        println!();
    }
    println!("\nAll answers agree with the plain DP.");
    Ok(ExitCode::SUCCESS)
}
