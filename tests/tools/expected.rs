//! `make NAME.out`: the oracle's answers for `NAME.in`, in any spelling that the command reads.

use crate::support::grid::{input_for, Grid};
use crate::support::oracle;
use crate::Outcome;
use guard_castle::read::{Error, Reader};
use guard_castle::solve::simd::Backend;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

/// The widest map that the statement allows.
const STATEMENT_WIDTH: usize = 10_000;

fn read(mut bytes: &[u8]) -> Result<Vec<Grid>, Error> {
    let mut reader = Reader::new(Backend::fastest(), &mut bytes);
    let mut grids = Vec::new();
    while let Some(rows) = reader.next_map()? {
        grids.push(Grid { rows: rows.map(|row| row.to_ascii_uppercase()) });
    }
    Ok(grids)
}

/// What we read, but a right solver need not.
fn liberties(bytes: &[u8], grids: &[Grid]) -> Vec<String> {
    let (text, clean) = (String::from_utf8_lossy(bytes), input_for(grids));
    let (text, clean) = (text.trim_end_matches('\n'), clean.trim_end_matches('\n'));
    let spelling = if text == clean {
        None
    } else if text.eq_ignore_ascii_case(clean) {
        Some("it has lower case")
    } else if !text.starts_with(&grids.len().to_string()) {
        Some("it does not start with the count")
    } else if text.replace("\r\n", "\n").trim_end_matches('\r') == clean {
        Some("its lines end in CRLF")
    } else {
        Some("it is not spelled as a count and then one upper-case row per line")
    };
    let first_case = |fault: &str, has_it: fn(&Grid) -> bool| {
        grids.iter().position(has_it).map(|index| format!("case {} {fault}", index + 1))
    };
    let no_spawn = first_case("has no spawn", |grid| grid.places_of(b'S').is_empty());
    let too_wide = first_case("has over 10,000 columns", |grid| grid.width() > STATEMENT_WIDTH);
    [spelling.map(String::from), no_spawn, too_wide].into_iter().flatten().collect()
}

fn is_older(path: &Path, other: &Path) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    modified(path).zip(modified(other)).map_or(false, |(time, other_time)| time < other_time)
}

pub fn write(path: &Path) -> Outcome {
    let input = path.with_extension("in");
    if is_older(path, &input) {
        say!("kept {path:?}, which is older than {input:?}");
        say!("To replace it, delete it and run this again.");
        return Ok(ExitCode::SUCCESS);
    }
    let bytes = fs::read(&input).map_err(|error| format!("cannot read {input:?}: {error}"))?;
    let grids = read(&bytes).map_err(|error| match error {
        Error::Refused(cause) => format!("{input:?}: {cause}"),
        other => format!("{other:?}"),
    })?;
    let output = oracle::output_for(&grids);
    let file = File::options().write(true).create_new(true).open(path);
    file.and_then(|mut file| file.write_all(output.as_bytes()))
        .map_err(|error| format!("cannot write {path:?}: {error}"))?;
    say!("wrote {path:?}");
    for liberty in liberties(&bytes, &grids) {
        eprintln!("warning: {input:?}: {liberty}, so a right solver may fail on it");
    }
    Ok(ExitCode::SUCCESS)
}
