//! LeetCode LCP 38, Guard the Castle: the fast file, for judges with very large input.
//!
//! It reads a count and two rows per case from stdin, and writes the fewest new walls, or -1.
//! The algorithm is in `solve::gaps`. The rest reads, validates and feeds it.

use crate::cli::answer::answer;
use crate::cli::output::{buffered, Output};
use crate::cli::exit::{finish, flush, say, Patient};
use crate::read::error::{Error, Result};
use crate::read::input::{Source, Wait};
use crate::read::reader::Reader;
use crate::read::text::{begin, count};
use crate::solve::simd::backend::Backend;
use std::cell::RefCell;
use std::io::{self, ErrorKind, Read};
use std::process::ExitCode;

fn main() -> ExitCode {
    let (backend, mut stdout) = (Backend::fastest(), Patient(io::stdout()));
    let output = RefCell::new(buffered(&mut stdout));
    let mut stdin = Stdin(&output);
    let mut reader = Reader::new(backend, &mut stdin);
    let result = begin(&mut reader.input).and_then(|()| {
        reader.count = count(&mut reader.input)?;
        answer(backend, &mut reader, &output)
    });
    let result = flush(&output).and(result);
    if let Some(warning) = result.as_ref().ok().and_then(|()| reader.surplus()) {
        say(&format!("warning: {warning}"));
    }
    finish(result, "stdin")
}

/// Any read may block, for all we know: asking takes a system call that a judge may forbid.
struct Stdin<'a, 'b>(&'a RefCell<Output<'b>>);

impl Source for Stdin<'_, '_> {
    fn read(&mut self, buffer: &mut [u8], wait: Wait) -> Result<usize> {
        flush(self.0)?;
        match wait {
            Wait::Forever => Patient(io::stdin()).read(buffer).map_err(Error::Read),
            Wait::Briefly => Err(Error::Read(ErrorKind::WouldBlock.into())),
        }
    }
}

#[macro_use]
#[path = "../solve"]
mod solve {
    mod gaps;

    #[macro_use]
    pub mod simd;

    mod bitboards;
    pub mod cells;
    pub mod group;
    mod single;
}

#[path = "../read"]
mod read {
    pub mod error;
    pub mod fast;
    pub mod input;
    pub mod reader;
    pub mod text;
}

#[path = "../cli"]
mod cli {
    pub mod answer;
    pub mod output;
    pub mod exit;
}
