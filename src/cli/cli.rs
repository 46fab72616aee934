//! The command line.

use super::backend::{self, Backend};
use super::batch::{self, Outcome};
use super::error::Error;
use super::input::{Input, Source};
use super::output::Output;
use super::{array, process, show, title, utf16};
use std::env;
use std::fs::File;
use std::io::Write;
use std::process::ExitCode;

// Spelled out because bare `rustc` has no CARGO_PKG_VERSION. A test compares the two.
const VERSION: &str = "guard-castle 0.1.0\n";

const HELP: &str = "\
Solves LeetCode LCP 38, Guard the Castle.

Usage: guard-castle [--show] [FILE]

Reads FILE, or stdin if FILE is absent or -. The input is the number of cases,
then two rows per case, made of . (ground), # (wall), S (spawn), P (portal) and
one C (castle). Prints the fewest new walls for each case, or -1.

Options:
      --show     also draw each map, with the new walls as X
  -h, --help     print this help
  -V, --version  print the version

Exit codes: 0 solved, 1 bad input or failed read or write, 2 wrong argument.
";

pub fn main() -> ExitCode {
    let (mut show, mut path, mut options_ended) = (false, None, false);
    for argument in env::args_os().skip(1) {
        let text = argument.to_string_lossy().into_owned();
        let is_option = !options_ended && text.starts_with('-') && text != "-";
        match text.as_str() {
            _ if !is_option && path.is_none() => path = Some(argument),
            "--" if is_option => options_ended = true,
            "--show" if is_option => show = true,
            "-h" | "--help" if is_option => return print(HELP),
            "-V" | "--version" if is_option => return print(VERSION),
            _ => return process::exit(2, &format!("unexpected argument {argument:?}; try --help")),
        }
    }
    let (source, name) = match path.filter(|path| path != "-") {
        Some(path) => (File::open(&path).map(process::file_source), format!("{path:?}")),
        None => (Ok(process::stdin()), "stdin".to_owned()),
    };
    let solve = |source| run(backend::fastest(), source, process::stdout(), show);
    process::finish(source.map_err(Error::Read).and_then(solve), &name)
}

/// A whole run, on input in any of its spellings.
pub fn run<'a>(
    backend: &dyn Backend,
    source: Source<'a>,
    output: Output<'a>,
    show: bool,
) -> Outcome {
    let source = Source { bytes: Box::new(utf16::Decoder::new(source.bytes)), ..source };
    title::read_header(Input::new(source, output), |input, count| {
        if show {
            show::draw_all(backend, input, count)
        } else {
            batch::answer(backend, array::case_or_rows, input, count)
        }
    })
}

fn print(text: &str) -> ExitCode {
    let mut output = process::stdout();
    let written = output.write_all(text.as_bytes()).and_then(|()| output.flush());
    process::finish(written.map(|()| None).map_err(Error::Write), "")
}
