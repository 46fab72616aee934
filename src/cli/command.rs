//! The `guard-castle` command: each input in turn goes through a reader to one shared output, until
//! one fails.

use super::arguments::{self, Job, Request, STDIN};
use super::cases::answer_all;
use super::exit::{self, Failure};
use super::output::Output;
use super::show::Painter;
use super::stream::{self, Stream};
use crate::patient::say;
use crate::read::{self, Reader};
use crate::solve::simd::Backend;
use std::env;
use std::io::{Read, Write};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    match arguments::parse(env::args_os().skip(1)) {
        Ok(Request::Solve(job)) => answer_files(Backend::fastest(), &job),
        Ok(Request::Print(text)) => print(text),
        Err(argument) => {
            say(&format!("unexpected argument {argument:?}; try --help"));
            ExitCode::from(2)
        }
    }
}

pub fn answer_files(backend: Backend, job: &Job) -> ExitCode {
    let mut stdout = stream::stdout();
    let output = Output::new(&mut stdout);
    let mut painter = job.show.then(Painter::default);
    for path in &job.paths {
        let name = if path == STDIN { "stdin".to_owned() } else { format!("{path:?}") };
        let label = if job.paths.len() > 1 { format!("{name}: ") } else { String::new() };
        let answered = Stream::open(path, &output)
            .map_err(|error| Failure::Input(read::Error::Read(error)))
            .and_then(|mut stream| answer_input(backend, &mut stream, &output, painter.as_mut()));
        if let Err(failure) = answered {
            return exit::fail(&name, &label, failure);
        }
    }
    ExitCode::SUCCESS
}

/// Answers one input, in any of its spellings.
pub fn answer_input(
    backend: Backend,
    source: &mut dyn Read,
    output: &Output,
    painter: Option<&mut Painter>,
) -> Result<(), Failure> {
    let mut reader = Reader::new(backend, source);
    let answered = match painter {
        Some(painter) => painter.draw_all(backend, &mut reader, output),
        None => answer_all(backend, &mut reader, output).map(drop),
    };
    // The answers before a bad case are still written.
    output.finish().map_err(Failure::Write)?;
    answered.map_err(Failure::Input)
}

fn print(text: &str) -> ExitCode {
    let mut stdout = stream::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => exit::fail("", "", Failure::Write(error)),
    }
}
