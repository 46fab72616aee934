//! `make generate`: writes a seeded input file to stdout.

use crate::support::shapes::{self, SHAPES};
use crate::{number, width, Outcome};
use std::io::{self, BufWriter, ErrorKind};
use std::process::ExitCode;

pub fn main() -> Outcome {
    let shape = std::env::var("SHAPE").ok().and_then(|name| shapes::named(&name));
    let shape =
        shape.ok_or(format!("SHAPE must be {}", SHAPES.map(|named| named.name).join("|")))?;
    let count = number("COUNT", 0..=u64::MAX)?;
    let seed = number("SEED", 0..=u64::MAX)?;
    let mut out = BufWriter::with_capacity(1 << 17, io::stdout().lock());
    match shapes::write_input(&mut out, shape, count, width()?, seed) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}
