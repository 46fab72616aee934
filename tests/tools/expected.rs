//! `make NAME.out`: the oracle's answers for `NAME.in`, in any spelling that the command reads.

use crate::support::grid::Grid;
use crate::support::in_process::Pieces;
use crate::support::oracle;
use crate::Outcome;
use guard_castle::read::error::Error;
use guard_castle::read::{guess, reader::Reader, utf16::Decoder};
use guard_castle::solve::simd::backend::Backend;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

fn answers(bytes: &[u8]) -> Result<String, Error> {
    let (mut file, mut output) = (Pieces::whole(bytes), String::new());
    let mut decoded = Decoder::new(&mut file);
    let mut reader = Reader::new(Backend::fastest(), &mut decoded);
    guess::read(&mut reader)?;
    while let Some(rows) = reader.next_map()? {
        output += &oracle::output_for(&[Grid(rows.bytes.map(<[u8]>::to_ascii_uppercase))]);
    }
    // A case that is left out would never be tested.
    reader.surplus().map_or(Ok(output), |warning| Err(Error::Refused(warning)))
}

pub fn write(path: &Path) -> Outcome {
    let input = path.with_extension("in");
    let bytes = fs::read(&input).map_err(|error| format!("cannot read {input:?}: {error}"))?;
    let output = answers(&bytes).map_err(|error| match error {
        Error::Refused(cause) => format!("{input:?}: {cause}"),
        other => format!("{other:?}"),
    })?;
    let file = File::options().write(true).create_new(true).open(path);
    file.and_then(|mut file| file.write_all(output.as_bytes()))
        .map_err(|error| format!("cannot write {path:?}: {error}"))?;
    println!("wrote {path:?}");
    Ok(ExitCode::SUCCESS)
}
