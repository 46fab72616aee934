//! Whole runs without a process, on a chosen back end and with chosen read sizes.

use super::random::Random;
use guard_castle::cli::show::Painter;
use guard_castle::cli::{command, exit::Failure, output::Output};
use guard_castle::read::Error;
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
    /// The message that refused the input, if any.
    pub end: Result<(), String>,
}

impl Run {
    pub fn clean(output: &str) -> Run {
        Run { output: output.to_owned(), end: Ok(()) }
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

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.random.between(1, self.longest).min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

pub fn run_on(backend: Backend, mut source: Pieces, painter: Option<&mut Painter>) -> Run {
    let mut written = Vec::new();
    let end = command::answer_input(backend, &mut source, &Output::new(&mut written), painter);
    let end = match end {
        Ok(()) => Ok(()),
        Err(Failure::Input(Error::Refused(refusal))) => Err(refusal.to_string()),
        Err(other) => panic!("{other:?}"),
    };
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
    let (bytes, whole) = (bytes.as_ref(), run_once(&bytes));
    for backend in backends() {
        for longest in [1, 7, 400, 1 << 20] {
            let split = run_on(backend, Pieces::up_to(longest, bytes), None);
            assert_eq!(split, whole, "{}", bytes.escape_ascii());
        }
    }
    whole
}

#[track_caller]
pub fn assert_refused(bytes: impl AsRef<[u8]>, output: &str, message_start: &str) {
    let Run { output: printed, end } = run(&bytes);
    let message = end.expect_err("the input is bad");
    assert!(message.starts_with(message_start), "{message}\nshould start with\n{message_start}");
    assert!(!message.contains(char::is_control), "{message:?}");
    assert_eq!(printed, output);
    assert_eq!(show(bytes).end, Err(message), "with --show");
}
