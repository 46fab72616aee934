//! The statement's notation: `["S.C", "..P"]` on one line, perhaps after a label and `grid =`.

use super::backend::Backend;
use super::error::Result;
use super::input::Input;
use super::map::{Cell, Map};
use super::reader::{self, CELL_HINT};
use super::text::{end_token, is_blank, is_space, unknown};

/// "Input:" in Chinese, as the statement has it.
const LABEL: &str = "\u{8f93}\u{5165}\u{ff1a}";

/// What may come before the bracket, in order.
const PREFIXES: [&[&str]; 2] = [&[LABEL], &["grid", "="]];

const HINT: &str = "an array is written on one line, like [\"S.C\", \"..P\"]";
const NOT_TWO_ROWS: &str = "the array does not hold two rows";

fn is_quote(c: char) -> bool {
    c == '"' || c == '\''
}

/// Whether a line, or as much of it as is given, is meant as an array.
pub fn opens(mut line: &str) -> bool {
    for word in PREFIXES.concat() {
        line = line.strip_prefix(word).unwrap_or(line).trim_start_matches(is_space);
    }
    let inside = line.strip_prefix('[').map(|rest| rest.trim_start_matches(is_space));
    matches!(inside, Some(rest) if rest.is_empty() || rest.starts_with(|c| is_quote(c) || c == ']'))
}

/// A `ReadCase` for an array or two bare rows.
pub fn case_or_rows(backend: &dyn Backend, input: &mut Input, map: &mut Map) -> Result<Cell> {
    let start = input.position;
    let mut prefixed = false;
    for words in PREFIXES {
        if starts_with(input, words[0])? {
            words.iter().try_for_each(|word| expect(input, word))?;
            prefixed = true;
        }
    }
    if !prefixed && input.peek()? != Some('[') {
        return reader::case(backend, input, map);
    }
    for (row, opener) in ["[", ","].iter().enumerate() {
        not_before(input, ']')?;
        expect(input, opener)?;
        not_before(input, ']')?;
        quoted_row(backend, input, map, row)?;
    }
    not_before(input, ',')?;
    if input.take(|c| c == ']')?.is_none() {
        return malformed(input, HINT);
    }
    end_token(input, HINT)?;
    reader::castle(map, start)
}

fn quoted_row(backend: &dyn Backend, input: &mut Input, map: &mut Map, row: usize) -> Result<()> {
    let quote = match input.take(is_quote)? {
        Some(quote) => quote,
        None => return malformed(input, HINT),
    };
    let start = input.position;
    reader::cells(backend, input, map, row)?;
    // `check_width` has the better message for this.
    let spaced_cells = map.rows[row].width == 1 && input.take(is_space)?.is_some();
    if !spaced_cells && input.take(|c| c == quote)?.is_none() {
        return malformed(input, CELL_HINT);
    }
    reader::check_width(map, row, start)?;
    skip_spaces(input)
}

/// Consumes `word` and the spaces after it.
fn expect(input: &mut Input, word: &str) -> Result<()> {
    if !starts_with(input, word)? {
        return malformed(input, HINT);
    }
    input.skip_columns(word.len(), word.chars().count());
    skip_spaces(input)
}

/// Waits for more input only while what has come still matches.
fn starts_with(input: &mut Input, word: &str) -> Result<bool> {
    while input.buffered().len() < word.len()
        && word.as_bytes().starts_with(input.buffered())
        && input.refill()?
    {}
    Ok(input.buffered().starts_with(word.as_bytes()))
}

fn skip_spaces(input: &mut Input) -> Result<()> {
    while input.take(is_space)?.is_some() {}
    Ok(())
}

/// Refuses `sign` here, where it means too few rows or too many.
fn not_before(input: &mut Input, sign: char) -> Result<()> {
    if input.peek()? == Some(sign) {
        return input.position.refuse(NOT_TWO_ROWS);
    }
    Ok(())
}

fn malformed<T>(input: &mut Input, hint: &str) -> Result<T> {
    match input.peek()? {
        Some(next) if is_space(next) || !is_blank(next) => unknown(input, next, hint),
        _ => input.position.refuse(format_args!("the line ends too soon; {HINT}")),
    }
}
