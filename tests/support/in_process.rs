//! Whole runs without a process, on a chosen back end and with chosen read sizes.

use super::random::Random;
use guard_castle::cli::show::Painter;
use guard_castle::cli::{command, exit::Failure, output::Output};
use guard_castle::read::{Error, Files, Source, Wait};
use guard_castle::solve::simd::portable::Portable;
use guard_castle::solve::simd::Backend;
use std::io::{self, Read};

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
    fn read(&mut self, buffer: &mut [u8], _: Wait) -> io::Result<usize> {
        let length = self.random.between(1, self.longest).min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

pub fn run_on(
    backend: Backend,
    mut source: Pieces,
    files: Files,
    painter: Option<&mut Painter>,
) -> Run {
    let mut written = Vec::new();
    let end =
        command::answer_input(backend, &mut source, files, &Output::new(&mut written), painter);
    let end = match end {
        Ok(warning) => Ok(warning.map(|warning| warning.to_string())),
        Err(Failure::Input(Error::Refused(refusal))) => Err(refusal.to_string()),
        Err(other) => panic!("{other:?}"),
    };
    Run { output: String::from_utf8(written).expect("the output is text"), end }
}

/// The result for a file.
pub fn run_once(bytes: impl AsRef<[u8]>) -> Run {
    run_on(Backend::fastest(), Pieces::whole(bytes.as_ref()), Files::One, None)
}

/// The result with `--show`.
pub fn show(bytes: impl AsRef<[u8]>) -> Run {
    run_on(
        Backend::fastest(),
        Pieces::whole(bytes.as_ref()),
        Files::One,
        Some(&mut Painter::default()),
    )
}

/// The result for this input, which must not depend on the back end or on how reads split it.
pub fn run(bytes: impl AsRef<[u8]>) -> Run {
    run_in_every_way(bytes.as_ref(), Files::One)
}

/// As `run`, with `--all`.
pub fn run_joined(bytes: impl AsRef<[u8]>) -> Run {
    run_in_every_way(bytes.as_ref(), Files::Joined)
}

fn run_in_every_way(bytes: &[u8], files: Files) -> Run {
    let whole = run_on(Backend::fastest(), Pieces::whole(bytes), files, None);
    for backend in backends() {
        for longest in [1, 7, 400, 1 << 20] {
            let split = run_on(backend, Pieces::up_to(longest, bytes), files, None);
            assert_eq!(split, whole, "{}", bytes.escape_ascii());
        }
    }
    whole
}
