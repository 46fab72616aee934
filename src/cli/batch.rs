//! The read, solve, write loop.

use super::backend::Backend;
use super::error::{Error, Result};
use super::input::Input;
use super::map::Map;
use super::reader::ReadCase;
use super::text::at_end;
use std::io::Write;

/// A run that succeeds may still have a warning.
pub type Outcome = Result<Option<String>>;

/// Writes one answer per case.
pub fn answer(backend: &dyn Backend, read: ReadCase, input: Input, count: Option<u64>) -> Outcome {
    let mut map = Map::default();
    run(input, count, |input, limit| match backend.answer_narrow_cases(input, limit)? {
        0 => {
            let castle = read(backend, input, &mut map)?;
            input.output.answer(backend.solve(&map, castle)).map(|()| 1)
        }
        cases => Ok(cases),
    })
}

/// Calls `step(input, limit)` at the start of a case until all are done. It handles from one to
/// `limit` cases and returns how many.
pub fn run(
    mut input: Input,
    count: Option<u64>,
    mut step: impl FnMut(&mut Input, u64) -> Result<u64>,
) -> Outcome {
    let (limit, mut done) = (count.unwrap_or(u64::MAX), 0);
    let mut cases = || {
        while done < limit && !at_end(&mut input)? {
            done += step(&mut input, limit - done)?;
        }
        match count {
            Some(count) if done < count => input
                .position
                .refuse(format_args!("fewer cases than the count: expected {count}, found {done}")),
            _ => Ok(()),
        }
    };
    let result = cases();
    input.output.flush().map_err(Error::Write)?;
    result.map_err(|error| error.in_case(done + 1))?;

    // Some runners leave stdin open, so look for a surplus only where that cannot block.
    input.may_wait = false;
    let surplus = matches!(at_end(&mut input), Ok(false) | Err(Error::Refused(_)));
    let line = input.position.line;
    Ok(surplus.then(|| format!("line {line}: more data follows; the count {done} is too small")))
}
