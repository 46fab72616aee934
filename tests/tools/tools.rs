//! The tools behind `make generate`, `make stress` and `make expected`. They take their
//! settings from the environment, where the Makefile and `tool.sh` put them.

#[macro_use]
#[path = "../support/mod.rs"]
mod support;

mod expected;
mod generate;
mod stress;

use guard_castle::solve::cells::MAX_WIDTH;
use std::env;
use std::error::Error;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;

type Outcome = Result<ExitCode, Box<dyn Error>>;

fn number(name: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let value = env::var(name).ok().and_then(|text| text.parse().ok());
    let refusal = || format!("{name} must be a number from {} to {}", range.start(), range.end());
    value.filter(|value| range.contains(value)).ok_or_else(refusal)
}

fn width() -> Result<usize, String> {
    number("WIDTH", 2..=MAX_WIDTH as u64).map(|width| width as usize)
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match (arguments.first().and_then(|name| name.to_str()), arguments.get(1)) {
        (Some("generate"), None) => generate::main(),
        (Some("stress"), None) => stress::main(),
        (Some("oracle"), Some(path)) => expected::print(Path::new(path)),
        _ => Err("run this through make".into()),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}
