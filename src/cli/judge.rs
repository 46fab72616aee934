//! The program that goes to judges: stdin to stdout, with no options. It makes only the system
//! calls of a minimal program, as a sandbox may forbid any other.

use super::exit::{fail, warn};
use super::{cases::answer_all, output::Output, patient::Patient};
use crate::read::error::{Error, Result};
use crate::read::input::{Source, Wait};
use crate::read::plain;
use crate::solve::simd::Backend;
use std::io::{self, ErrorKind, Read};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    answer_stdin().map_or_else(|error| fail("stdin", "", error), |()| ExitCode::SUCCESS)
}

fn answer_stdin() -> Result<()> {
    let backend = Backend::fastest();
    let mut stdout = Patient(io::stdout());
    let output = Output::new(&mut stdout);
    let mut stdin = Stdin { output: &output };
    let mut reader = plain::open(backend, &mut stdin)?;
    let answered = answer_all(backend, &mut reader, &output);
    output.flush().and(answered)?;
    if let Some(surplus) = reader.surplus() {
        warn("", surplus);
    }
    Ok(())
}

/// Any read may block, for all we know.
struct Stdin<'a, 'b> {
    output: &'a Output<'b>,
}

impl Source for Stdin<'_, '_> {
    fn read(&mut self, buffer: &mut [u8], wait: Wait) -> Result<usize> {
        self.output.flush()?;
        match wait {
            Wait::Forever => Patient(io::stdin()).read(buffer).map_err(Error::Read),
            Wait::Briefly => Err(Error::Read(ErrorKind::WouldBlock.into())),
        }
    }
}
