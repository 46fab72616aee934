//! Whole runs without a process, on a chosen back end and with chosen read sizes.

use super::product::backend::{self, Backend};
use super::product::cli;
use super::product::cpu::Portable;
use super::product::error::Error;
use super::product::input::Source;
use super::product::output::Output;
use super::random::Random;
use std::io::{self, ErrorKind, Read};

/// The two are the same on a CPU without AVX2.
pub fn backends() -> [&'static dyn Backend; 2] {
    [&Portable, backend::fastest()]
}

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub output: String,
    /// A warning, if any, or the message that refused the input.
    pub end: Result<Option<String>, String>,
}

impl Run {
    pub fn clean(output: &str) -> Run {
        Run { output: output.to_owned(), end: Ok(None) }
    }
}

pub fn run_on(backend: &dyn Backend, bytes: impl Read, show: bool) -> Run {
    let mut output = Vec::new();
    let source = Source { bytes: Box::new(bytes), may_block: false };
    let end = cli::run(backend, source, Output::new(Box::new(&mut output)), show);
    let end = end.map_err(|error| match error {
        Error::Refused(message) => message,
        other => panic!("{other:?}"),
    });
    Run { output: String::from_utf8(output).expect("the output is text"), end }
}

/// The result for this input, which must not depend on the back end or on how reads split it.
pub fn run(bytes: impl AsRef<[u8]>) -> Run {
    let bytes = bytes.as_ref();
    let whole = run_on(backend::fastest(), bytes, false);
    for backend in backends() {
        for longest in [1, 7, 150, 1 << 20] {
            let pieces = Pieces { bytes, longest, random: Random::new(bytes.len() as u64) };
            assert_eq!(run_on(backend, pieces, false), whole, "{}", bytes.escape_ascii());
        }
    }
    whole
}

/// Short reads of random sizes, some of them interrupted.
struct Pieces<'a> {
    bytes: &'a [u8],
    longest: usize,
    random: Random,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.random.one_in(5) {
            return Err(ErrorKind::Interrupted.into());
        }
        let length = self.random.between(1, self.longest).min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}
