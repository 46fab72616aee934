//! The command line, and the help that describes it.

use crate::read::Files;
use std::ffi::OsString;

// Spelled out because bare `rustc` has no CARGO_PKG_VERSION. A test compares the two.
const VERSION: &str = "guard-castle 0.1.0\n";

const HELP: &str = "\
Solves LeetCode LCP 38, Guard the Castle.

Usage: guard-castle [--show] [--all] [FILE]...

Reads each FILE in turn, or stdin if there is none or it is -. An input is the
number of cases, then two rows per case, made of . (ground), # (wall), S (spawn),
P (portal) and one C (castle). Pasted text with arrays like [\"S.C\", \"..P\"] works
too. Prints the fewest new walls for each case, or -1.

Options:
      --show     also draw each map, with the new walls as X
      --all      read joined files: each further count starts more cases
  -h, --help     print this help
  -V, --version  print the version

Exit codes: 0 solved, 1 bad input or failed read or write, 2 wrong argument.
";

/// The path that stands for stdin.
pub const STDIN: &str = "-";

pub enum Request {
    Print(&'static str),
    Solve(Job),
}

pub struct Job {
    pub paths: Vec<OsString>,
    pub show: bool,
    pub files: Files,
}

/// The error is the argument that is wrong.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Request, OsString> {
    let mut job = Job { paths: Vec::new(), show: false, files: Files::One };
    let mut options_ended = false;
    for argument in arguments {
        match &*argument.to_string_lossy() {
            STDIN if job.paths.contains(&argument) => return Err(argument),
            path if path == STDIN || options_ended || !path.starts_with('-') => {
                job.paths.push(argument)
            }
            "--" => options_ended = true,
            "--show" => job.show = true,
            "--all" => job.files = Files::Joined,
            "-h" | "--help" => return Ok(Request::Print(HELP)),
            "-V" | "--version" => return Ok(Request::Print(VERSION)),
            _ => return Err(argument),
        }
    }
    if job.paths.is_empty() {
        job.paths.push(STDIN.into());
    }
    Ok(Request::Solve(job))
}
