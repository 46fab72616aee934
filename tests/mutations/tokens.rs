//! The tokens of the naive parser. Each gives its value, and the text after it.

use crate::support::grid::Grid;

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

pub fn is_cell(c: char) -> bool {
    ".#SPCspc".contains(c)
}

/// Whether a token may end before `rest`: at blank space, or at a Ctrl-Z that stands alone.
pub fn ends_token(rest: &str) -> bool {
    let next = rest.strip_prefix('\x1a').unwrap_or(rest).chars().next();
    next.map_or(true, |c| is_blank(c) || c == '\x1a')
}

/// The next token, if it is made of `wanted` characters, and what follows it.
fn token(text: &str, wanted: fn(char) -> bool) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_blank);
    let (token, rest) = text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()));
    ends_token(rest).then_some((token, rest))
}

pub fn count(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = token(text, |c| c.is_ascii_digit())?;
    Some((digits.parse().ok()?, rest))
}

pub fn map(top: &str, bottom: &str) -> Option<Grid> {
    let [top, bottom] = [top, bottom].map(str::to_ascii_uppercase);
    let cells = format!("{top}{bottom}");
    let valid = cells.chars().all(is_cell) && cells.matches('C').count() == 1;
    (valid && top.len() == bottom.len() && top.len() >= 2).then(|| Grid::new(&top, &bottom))
}

pub fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.trim_start_matches(is_blank).strip_prefix(word)
}

/// In pasted text, `escape` is the backslash that may stand before a quote.
pub fn array<'a>(text: &'a str, escape: &str) -> Option<(Grid, &'a str)> {
    let quoted = |text: &'a str| {
        let text = text.trim_start_matches(is_blank);
        let text = text.strip_prefix(escape).unwrap_or(text);
        let (row, rest) = ["'", "\""]
            .into_iter()
            .find_map(|quote| text.strip_prefix(quote)?.split_once(quote))?;
        Some((row.strip_suffix(escape).unwrap_or(row), rest))
    };
    [("[", "]"), ("{", "}")].into_iter().find_map(|(opener, closer)| {
        let (top, rest) = quoted(after(text, opener)?)?;
        let (bottom, rest) = quoted(after(rest, ",")?)?;
        Some((map(top, bottom)?, after(after(rest, ",").unwrap_or(rest), closer)?))
    })
}

pub fn bare_rows(text: &str) -> Option<(Grid, &str)> {
    let (top, rest) = token(text, is_cell)?;
    let (bottom, rest) = token(rest, is_cell)?;
    Some((map(top, bottom)?, rest))
}

pub fn after_labels(text: &str) -> &str {
    let text = after(text, "输入：").unwrap_or(text);
    after(text, "grid").and_then(|rest| after(rest, "=")).unwrap_or(text)
}
