//! The command line.

use super::output::{buffered, Output};
use super::show::Painter;
use super::stream::{self, Stream};
use super::{answer, exit};
use crate::read::error::{Error, Result};
use crate::read::input::Source;
use crate::read::reader::Reader;
use crate::read::{guess, text, utf16};
use crate::solve::simd::backend::Backend;
use std::cell::RefCell;
use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

// Spelled out because bare `rustc` has no CARGO_PKG_VERSION. A test compares the two.
const VERSION: &str = "guard-castle 0.1.0\n";

const HELP: &str = "\
Solves LeetCode LCP 38, Guard the Castle.

Usage: guard-castle [--show] [FILE]...

Reads each FILE in turn, or stdin if there is none or it is -. An input is the
number of cases, then two rows per case, made of . (ground), # (wall), S (spawn),
P (portal) and one C (castle). Pasted text with arrays like [\"S.C\", \"..P\"] works
too. Prints the fewest new walls for each case, or -1.

Options:
      --show     also draw each map, with the new walls as X
  -h, --help     print this help
  -V, --version  print the version

Exit codes: 0 solved, 1 bad input or failed read or write, 2 wrong argument.
";

pub fn main() -> ExitCode {
    let (mut painter, mut paths, mut options_ended) = (None, Vec::new(), false);
    for argument in env::args_os().skip(1) {
        match &*argument.to_string_lossy() {
            "-" if !paths.contains(&argument) => paths.push(argument),
            text if text != "-" && (options_ended || !text.starts_with('-')) => {
                paths.push(argument)
            }
            "--" => options_ended = true,
            "--show" => painter = Some(Painter::default()),
            "-h" | "--help" => return print(HELP),
            "-V" | "--version" => return print(VERSION),
            _ => {
                exit::say(&format!("unexpected argument {argument:?}; try --help"));
                return ExitCode::from(2);
            }
        }
    }
    if paths.is_empty() {
        paths.push("-".into());
    }
    answer_files(Backend::fastest(), &paths, painter)
}

pub fn answer_files(
    backend: Backend,
    paths: &[OsString],
    mut painter: Option<Painter>,
) -> ExitCode {
    let mut stdout = stream::stdout();
    let output = RefCell::new(buffered(&mut stdout));
    for path in paths {
        let name = if path == "-" { "stdin".to_owned() } else { format!("{path:?}") };
        let label = if paths.len() > 1 { format!("{name}: ") } else { String::new() };
        let stream = Stream::open(path, &label, &output).map_err(Error::Read);
        match stream.and_then(|mut stream| run(backend, &mut stream, &output, painter.as_mut())) {
            Ok(None) => {}
            Ok(Some(warning)) => exit::say(&format!("warning: {label}{warning}")),
            Err(Error::Refused(cause)) => {
                return exit::finish(Err(Error::Refused(label + &cause)), &name);
            }
            Err(error) => return exit::finish(Err(error), &name),
        }
    }
    ExitCode::SUCCESS
}

/// Answers one input, in any of its spellings, and returns a warning if there is one.
pub fn run(
    backend: Backend,
    source: &mut dyn Source,
    output: &RefCell<Output>,
    painter: Option<&mut Painter>,
) -> Result<Option<String>> {
    let mut decoded = utf16::Decoder::new(source);
    let mut reader = Reader::new(backend, &mut decoded);
    let result = guess::read(&mut reader).and_then(|()| match painter {
        Some(painter) => painter.draw_all(backend, &mut reader, output),
        None => answer::answer(backend, &mut reader, output),
    });
    exit::flush(output).and(result)?;

    let (warning, input) = (reader.surplus(), &mut reader.input);
    let line = input.position.line;
    if warning.is_some()
        && matches!(text::begin(input).and_then(|()| text::count(input)), Ok(Some(_)))
    {
        let advice = "pass the files as arguments, in place of joining them";
        return Ok(Some(format!("line {line}: more data follows, with another count; {advice}")));
    }
    Ok(warning)
}

fn print(text: &str) -> ExitCode {
    let mut stdout = stream::stdout();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    exit::finish(written.map_err(Error::Write), "")
}
