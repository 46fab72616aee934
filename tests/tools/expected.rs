//! For `make expected`: the oracle's answers for an input, in any spelling that the command reads.

use crate::support::grid::{input_for, Grid};
use crate::support::oracle;
use crate::Outcome;
use guard_castle::read::{Error, Reader};
use guard_castle::solve::simd::Backend;
use std::fs;
use std::io::{self, Write};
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
    let first_digits = text.trim_start().split(|c: char| !c.is_ascii_digit()).next();
    let spelling = if text == clean {
        None
    } else if text.eq_ignore_ascii_case(clean) {
        Some("it has lower case")
    } else if text.starts_with('\u{feff}') {
        Some("it starts with a UTF-8 byte-order mark")
    } else if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        Some("it starts with a UTF-16 byte-order mark")
    } else if first_digits.map(str::parse) != Some(Ok(grids.len())) {
        Some("it does not start with one count for all its maps")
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

pub fn print(input: &Path) -> Outcome {
    let bytes = fs::read(input).map_err(|error| format!("cannot read {input:?}: {error}"))?;
    let grids = read(&bytes).map_err(|error| match error {
        Error::Refused(refusal) => format!("{refusal}; correct the .in file, and run this again"),
        Error::Read(error) => error.to_string(),
    })?;
    let written = io::stdout().write_all(oracle::output_for(&grids).as_bytes());
    written.map_err(|error| format!("cannot write the answers to TMPDIR: {error}"))?;
    for liberty in liberties(&bytes, &grids) {
        eprintln!("warning: {input:?}: {liberty}, so a right solver may fail on it");
    }
    Ok(ExitCode::SUCCESS)
}
