//! Whole runs without a process, on a chosen back end and with chosen read sizes.

use super::random::Random;
use guard_castle::cli::show::Painter;
use guard_castle::cli::{command, output};
use guard_castle::read::error::Error;
use guard_castle::read::input::{Source, Wait};
use guard_castle::solve::simd::backend::Backend;
use guard_castle::solve::simd::Portable;
use std::cell::RefCell;
use std::io::Read;

/// The two are the same on a CPU without AVX2.
pub fn backends() -> [Backend; 2] {
    [Backend::Portable(Portable), Backend::fastest()]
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

/// An input that comes in reads of random sizes.
pub struct Pieces<'a> {
    bytes: &'a [u8],
    longest: usize,
    random: Random,
}

impl<'a> Pieces<'a> {
    pub fn up_to(longest: usize, bytes: &'a [u8]) -> Self {
        Pieces { bytes, longest, random: Random::new(bytes.len() as u64) }
    }

    /// As from a file: every read is as long as it can be.
    pub fn whole(bytes: &'a [u8]) -> Self {
        Pieces::up_to(usize::MAX, bytes)
    }
}

impl Source for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8], _: Wait) -> Result<usize, Error> {
        let length = self.random.between(1, self.longest).min(buffer.len());
        self.bytes.read(&mut buffer[..length]).map_err(Error::Read)
    }
}

pub fn run_on(backend: Backend, mut source: Pieces, painter: Option<&mut Painter>) -> Run {
    let mut written = Vec::new();
    let end =
        command::run(backend, &mut source, &RefCell::new(output::buffered(&mut written)), painter);
    let end = end.map_err(|error| match error {
        Error::Refused(message) => message,
        other => panic!("{other:?}"),
    });
    Run { output: String::from_utf8(written).expect("the output is text"), end }
}

/// The result for a file.
pub fn run_once(bytes: impl AsRef<[u8]>) -> Run {
    run_on(Backend::fastest(), Pieces::whole(bytes.as_ref()), None)
}

/// The result with `--show`.
pub fn show(bytes: impl AsRef<[u8]>) -> Run {
    run_on(Backend::fastest(), Pieces::whole(bytes.as_ref()), Some(&mut Painter::default()))
}

/// The result for this input, which must not depend on the back end or on how reads split it.
pub fn run(bytes: impl AsRef<[u8]>) -> Run {
    let bytes = bytes.as_ref();
    let whole = run_once(bytes);
    for backend in backends() {
        for longest in [1, 7, 400, 1 << 20] {
            let split = run_on(backend, Pieces::up_to(longest, bytes), None);
            assert_eq!(split, whole, "{}", bytes.escape_ascii());
        }
    }
    whole
}
