//! `make generate`: writes a seeded input file to stdout.

use crate::support::shapes::{self, MIXED, SHAPES};
use crate::{number, width, Outcome};
use std::io::{self, BufWriter, ErrorKind};
use std::process::ExitCode;

pub fn main() -> Outcome {
    let shapes = [&SHAPES[..], &[MIXED]].concat();
    let names: Vec<_> = shapes.iter().map(|named| named.name).collect();
    let name = std::env::var("SHAPE").unwrap_or_default();
    let named = shapes.iter().find(|named| named.name == name);
    let shape = named.ok_or(format!("SHAPE must be {}", names.join("|")))?.shape;
    let count = number("COUNT", 0..=u64::MAX)?;
    let seed = number("SEED", 0..=u64::MAX)?;
    let mut out = BufWriter::with_capacity(1 << 17, io::stdout().lock());
    match shapes::write_input(&mut out, shape, count, width()?, seed) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}
