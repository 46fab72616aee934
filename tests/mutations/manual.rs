//! What a file with no title and no pasted text means, by a second, naive parser. Each
//! function gives a token's value and the text after it, or `None`.

use crate::support::grid::Grid;

pub struct Reading {
    /// The valid cases that it starts with.
    pub grids: Vec<Grid>,
    pub is_refused: bool,
}

/// `None` unless the file's first line is just a count, or is bare rows that start a map.
pub fn read(bytes: &[u8]) -> Option<Reading> {
    let text = decode(bytes);
    let mut rest = text.trim_start_matches(is_blank);
    let first_line = rest.split(['\n', '\r']).next()?.trim_end_matches(is_blank);
    let is_rows = first_line.chars().all(|c| is_cell(c) || is_blank(c));
    let mut grids = Vec::new();
    let mut due = 0;
    if is_rows {
        bare_rows(rest)?;
        while let Some((grid, more)) = bare_rows(rest) {
            grids.push(grid);
            rest = more;
        }
    } else if !first_line.chars().all(|c| c.is_ascii_digit()) {
        return None;
    }
    while let Some((count, more)) = count(rest).filter(|_| !is_rows && due == 0) {
        (due, rest) = (count, more);
        while let Some((grid, more)) = array(rest).or_else(|| bare_rows(rest)).filter(|_| due > 0) {
            grids.push(grid);
            (due, rest) = (due - 1, more);
        }
    }
    Some(Reading { grids, is_refused: due > 0 || !rest.chars().all(is_blank) })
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

/// The text up to the next character that `ends` a word, and the rest.
fn word(text: &str, ends: fn(char) -> bool) -> (&str, &str) {
    let text = text.trim_start_matches(is_blank);
    text.split_at(text.find(ends).unwrap_or(text.len()))
}

fn ends_case(c: char) -> bool {
    is_blank(c) || c.is_ascii_digit()
}

fn count(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = word(text, is_blank);
    Some((digits.parse().ok().filter(|_| !digits.starts_with('+'))?, rest))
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
    let (top, rest) = word(text, is_blank);
    let (bottom, rest) = word(rest, ends_case);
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
    let text = after(text, "输入：").or_else(|| after(text, "Input:")).unwrap_or(text);
    let text = after(text, "grid").and_then(|rest| after(rest, "=")).unwrap_or(text);
    [("[", "]"), ("{", "}")].into_iter().find_map(|(opener, closer)| {
        let (top, rest) = quoted(after(text, opener)?)?;
        let (bottom, rest) = quoted(after(rest, ",")?)?;
        let rest = after(after(rest, ",").unwrap_or(rest), closer)?;
        rest.chars().next().map_or(true, ends_case).then_some((map(top, bottom)?, rest))
    })
}
