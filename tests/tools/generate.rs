//! `make generate`: writes a seeded input file to stdout.

#[path = "../support/mod.rs"]
mod support;

use std::io::{self, BufWriter, ErrorKind};
use std::process::ExitCode;
use support::shapes::{self, Shape, SHAPES};

fn parse(arguments: &[String]) -> Option<(Shape, u64, usize, u64)> {
    match arguments {
        [shape, count, width, seed] => Some((
            shapes::named(shape)?,
            count.parse().ok()?,
            width.parse().ok().filter(|width| (2..=100_000_000).contains(width))?,
            seed.parse().ok()?,
        )),
        _ => None,
    }
}

fn main() -> ExitCode {
    let (shape, count, width, seed) = match parse(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Some(settings) => settings,
        None => {
            let names = SHAPES.map(|shape| shape.0).join("|");
            eprintln!("usage: make -s generate SHAPE={names} COUNT=N WIDTH=2..100000000 SEED=N");
            return ExitCode::from(2);
        }
    };
    let mut out = BufWriter::with_capacity(1 << 17, io::stdout().lock());
    match shapes::write_input(&mut out, shape, count, width, seed) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("generate: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
