//! What the README says that a strict file means, by a second, naive parser. It makes none of the
//! reader's guesses: each function gives a token's value and the text after it, or `None`.

use crate::support::grid::Grid;

pub struct Reading {
    /// The valid cases that it starts with.
    pub grids: Vec<Grid>,
    pub is_refused: bool,
}

/// `None` unless the file is plainly strict: its first line is just a count, or starts a map of
/// bare rows and could be no title or heading.
pub fn read(bytes: &[u8]) -> Option<Reading> {
    let text = decode(bytes);
    let text = text.trim_start_matches(is_blank);
    let first_line = text.split(['\n', '\r']).next()?.trim_end_matches(is_blank);
    let is_rows = first_line.chars().all(|c| is_cell(c) || is_blank(c)) && !text.starts_with('#');
    let (count, mut rest) = match word(text, |c| c.is_ascii_digit()) {
        Some((digits, rest)) if digits == first_line => (Some(digits.parse().ok()?), rest),
        _ => (None, bare_rows(text).filter(|_| is_rows).map(|_| text)?),
    };
    let mut grids = Vec::new();
    while count != Some(grids.len()) {
        match array(rest).or_else(|| bare_rows(rest)) {
            Some((grid, more)) => {
                grids.push(grid);
                rest = more;
            }
            None => break,
        }
    }
    let is_complete = count.map_or(rest.chars().all(is_blank), |count| count == grids.len());
    Some(Reading { grids, is_refused: !is_complete })
}

fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || "\u{200b}\u{feff}\x1a".contains(c)
}

fn is_cell(c: char) -> bool {
    ".#SPCspc".contains(c)
}

/// The next word, if it is made of `wanted` characters.
fn word(text: &str, wanted: fn(char) -> bool) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_blank);
    let (word, rest) = text.split_at(text.find(is_blank).unwrap_or(text.len()));
    word.chars().all(wanted).then_some((word, rest))
}

fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.trim_start_matches(is_blank).strip_prefix(word)
}

fn map(top: &str, bottom: &str) -> Option<Grid> {
    let [top, bottom] = [top, bottom].map(str::to_ascii_uppercase);
    let cells = format!("{top}{bottom}");
    let valid = cells.chars().all(is_cell) && cells.matches('C').count() == 1;
    (valid && top.len() == bottom.len() && top.len() >= 2).then(|| Grid::new(&top, &bottom))
}

fn bare_rows(text: &str) -> Option<(Grid, &str)> {
    let (top, rest) = word(text, is_cell)?;
    let (bottom, rest) = word(rest, is_cell)?;
    Some((map(top, bottom)?, rest))
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_blank);
    let text = text.strip_prefix('\\').unwrap_or(text);
    let (row, rest) =
        ["'", "\""].into_iter().find_map(|quote| text.strip_prefix(quote)?.split_once(quote))?;
    Some((row.strip_suffix('\\').unwrap_or(row), rest))
}

fn array(text: &str) -> Option<(Grid, &str)> {
    let text = after(text, "输入：").unwrap_or(text);
    let text = after(text, "grid").and_then(|rest| after(rest, "=")).unwrap_or(text);
    [("[", "]"), ("{", "}")].into_iter().find_map(|(opener, closer)| {
        let (top, rest) = quoted(after(text, opener)?)?;
        let (bottom, rest) = quoted(after(rest, ",")?)?;
        let rest = after(after(rest, ",").unwrap_or(rest), closer)?;
        rest.chars().next().map_or(true, is_blank).then_some((map(top, bottom)?, rest))
    })
}
