//! The command line, and the help that describes it.

use std::ffi::OsString;

const VERSION: &str = concat!("guard-castle ", env!("CARGO_PKG_VERSION"), "\n");

const HELP: &str = "\
Solves LeetCode LCP 38, Guard the Castle.

Usage: guard-castle [--show] [FILE]...

Reads each FILE to its end, or stdin if there is none or it is -. An input is the
number of cases, then two rows per case, made of . (ground), # (wall), S (spawn),
P (portal) and one C (castle). Each further count starts more cases. Pasted text
with arrays like [\"S.C\", \"..P\"] works too. Prints the fewest new walls for each
case, or -1.

Options:
      --show     also draw each map, with the new walls as X
  -h, --help     print this help
  -V, --version  print the version

Exit codes: 0 all answered, 1 bad input or failed read or write, 2 wrong argument.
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
}

/// The error is the argument that is wrong.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Request, OsString> {
    let mut job = Job { paths: Vec::new(), show: false };
    let mut options_ended = false;
    for argument in arguments {
        match &*argument.to_string_lossy() {
            STDIN if job.paths.contains(&argument) => return Err(argument),
            path if path == STDIN || options_ended || !path.starts_with('-') => {
                job.paths.push(argument)
            }
            "--" => options_ended = true,
            "--show" => job.show = true,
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
