//! `make NAME.out`: the oracle's answers for `NAME.in`, in any spelling that the command reads.

use crate::support::grid::Grid;
use crate::support::in_process::Pieces;
use crate::support::oracle;
use crate::Outcome;
use guard_castle::read::{Error, Files, Reader, Warning};
use guard_castle::solve::simd::Backend;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

/// The answers, and the command's warning if it has one.
fn answers(bytes: &[u8]) -> Result<(String, Option<Warning>), Error> {
    let mut file = Pieces::whole(bytes);
    let mut reader = Reader::open(Backend::fastest(), &mut file, Files::One)?;
    let mut output = String::new();
    while let Some(map) = reader.next_map()? {
        let [top, bottom] = map.rows_mut();
        let rows = [top, bottom].map(|row| row.to_ascii_uppercase());
        output += &oracle::output_for(&[Grid { rows }]);
    }
    Ok((output, reader.close()))
}

fn is_older(path: &Path, other: &Path) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    modified(path).zip(modified(other)).map_or(false, |(time, other_time)| time < other_time)
}

pub fn write(path: &Path) -> Outcome {
    let input = path.with_extension("in");
    if is_older(path, &input) {
        println!("kept {path:?}, which is older than {input:?}");
        println!("To replace it, delete it and run this again.");
        return Ok(ExitCode::SUCCESS);
    }
    let bytes = fs::read(&input).map_err(|error| format!("cannot read {input:?}: {error}"))?;
    let (output, warning) = answers(&bytes).map_err(|error| match error {
        Error::Refused(cause) => format!("{input:?}: {cause}"),
        other => format!("{other:?}"),
    })?;
    match warning {
        Some(doubt @ Warning::MaybeMap(_)) => eprintln!("warning: {input:?}: {doubt}"),
        // A case that is left out would never be tested.
        Some(surplus) => return Err(format!("{input:?}: {surplus}").into()),
        None => {}
    }
    let file = File::options().write(true).create_new(true).open(path);
    file.and_then(|mut file| file.write_all(output.as_bytes()))
        .map_err(|error| format!("cannot write {path:?}: {error}"))?;
    println!("wrote {path:?}");
    Ok(ExitCode::SUCCESS)
}
