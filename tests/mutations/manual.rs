//! What the README says that a file means, by a second, naive parser.

use crate::support::grid::Grid;
use crate::tokens::*;

pub struct Reading {
    /// The valid cases that it starts with.
    pub grids: Vec<Grid>,
    pub is_refused: bool,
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

pub fn read(bytes: &[u8]) -> Reading {
    let text = decode(bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text).trim_start_matches(is_blank);
    let below = text[first_line(text).len()..].trim_start_matches(is_blank);
    let after_seam = text.trim_start_matches(|c| is_space(c) || c == '\u{feff}');
    if text.starts_with('\x1a') {
        Reading { grids: Vec::new(), is_refused: true }
    } else if is_title(first_line(text), below) {
        strict(below)
    } else if has_count(text) {
        strict(text)
    } else if bare_rows(after_seam).is_some() && !is_heading_with_text(after_seam) {
        strict(after_seam)
    } else {
        pasted(text)
    }
}

fn first_line(text: &str) -> &str {
    text.split(LINE_ENDS).next().unwrap()
}

fn is_space(c: char) -> bool {
    is_blank(c) || c == '\x1a'
}

fn words(line: &str) -> Vec<&str> {
    line.split(is_space).filter(|word| !word.is_empty()).collect()
}

/// The characters that are neither cells nor blank.
fn strays(text: &str) -> usize {
    text.matches(|c| !is_cell(c) && !is_space(c)).count()
}

fn shows_map(text: &str) -> bool {
    text.contains(['S', 'P', 'C']) && text.contains(['.', '#'])
}

/// A bracket, and then a quote or the end of the line.
fn opens_array(line: &str) -> bool {
    let inside = ["[", "{"].into_iter().find_map(|opener| after(after_labels(line), opener));
    let first = inside.map(|inside| inside.trim_start_matches(is_blank).chars().next());
    matches!(first, Some(None | Some('"' | '\'')))
}

fn is_data(line: &str) -> bool {
    strays(line) == 0 || opens_array(line.trim_start_matches(|c| is_cell(c) || is_space(c)))
}

fn is_line_of_cells(line: &str) -> bool {
    let words = words(line);
    let is_spaced_row = words.len() > 1 && line.contains(['C', 'c']);
    strays(line) == 0 && (is_spaced_row || words.first().map_or(false, |word| word.len() > 1))
}

fn is_heading(line: &str) -> bool {
    matches!(words(line)[..], [signs, _, ..] if "######".starts_with(signs))
}

/// The first 64 bytes of a line decide whether it is a heading.
fn start_of_line(text: &str) -> &str {
    first_line((64..text.len()).find_map(|end| text.get(..end)).unwrap_or(text))
}

fn is_heading_with_text(text: &str) -> bool {
    is_heading(start_of_line(text)) && !is_data(start_of_line(text))
}

fn after_number(line: &str) -> Option<&str> {
    let number = *words(line).first().filter(|word| word.bytes().all(|b| b.is_ascii_digit()))?;
    line.strip_prefix(number)
}

fn has_count(text: &str) -> bool {
    after_number(first_line(text)).map_or(false, |cases| {
        let leading = cases.split(|c| !is_cell(c) && !is_space(c)).next().unwrap();
        let has_map = matches!(words(cases)[..], [top, bottom, ..] if map(top, bottom).is_some());
        is_data(cases)
            || (has_map && !is_heading(cases))
            || (strays(cases) == 1 && shows_map(cases))
            || (leading.matches(is_cell).count() > 16 && shows_map(leading))
    })
}

fn is_title(line: &str, below: &str) -> bool {
    let brackets = || line.match_indices(['[', '{']).map(|(start, _)| &line[start..]);
    let fits = line.trim_end_matches(is_blank).replace('\u{fffd}', "?").len() <= 200;
    let is_data = after_number(line).map_or(is_line_of_cells(line), is_data);
    let rows_follow = count(below)
        .map_or(false, |(_, rest)| rest.trim_start_matches(is_blank).starts_with(is_cell));
    fits && !is_data
        && has_count(below)
        && !brackets().any(holds_quoted_map)
        && !(opens_array(line) && brackets().take(1).any(is_broken_map))
        && (rows_follow
            || !brackets().any(|text| starts_as_broken_map(text) || is_nested_list(text)))
}

fn strict(text: &str) -> Reading {
    let (limit, mut rest) = count(text).map_or((None, text), |(count, rest)| (Some(count), rest));
    let mut grids = Vec::new();
    while limit != Some(grids.len() as u64) {
        let as_array = array(after_labels(rest), "").filter(|(_, rest)| ends_token(rest));
        match as_array.or_else(|| bare_rows(rest)) {
            Some((grid, more)) => {
                grids.push(grid);
                rest = more;
            }
            None => break,
        }
    }
    let has_ended = rest.chars().all(is_space);
    let is_complete = limit.map_or(has_ended, |limit| limit == grids.len() as u64);
    Reading { grids, is_refused: !is_complete }
}

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// What the bracket at the start of `text` holds.
fn contents(text: &str) -> String {
    let mut contents = String::new();
    for line in text[1..].split(['[', ']', '{', '}']).next().unwrap().split(LINE_ENDS) {
        contents += &(line.replace('…', "...").replace('。', ".") + " ");
        if !matches!(contents.trim_end_matches(is_blank).chars().last(), None | Some(',')) {
            break;
        }
    }
    contents
}

fn holds_quoted_map(bracket: &str) -> bool {
    let inside = contents(bracket).replace(|c| is_space(c) || c == ',' || c == '\\', "");
    matches!(inside.split(QUOTES).collect::<Vec<_>>()[..], ["", top, "", bottom, ""] if map(top, bottom).is_some())
}

fn is_broken_map(bracket: &str) -> bool {
    let inside = contents(bracket);
    let cells = inside.replace(QUOTES, " ").replace([',', '\\'], " ");
    let is_quoted = inside.contains(QUOTES);
    let shows_in_quotes = cells.contains(['s', 'p', 'c']) && cells.matches(['.', '#']).count() >= 3;
    let squeezed = inside.replace(is_blank, "");
    let is_dictionary =
        bracket.starts_with('{') && (squeezed.contains("\":") || squeezed.contains("':"));
    (is_quoted || inside.contains(','))
        && (shows_map(&cells) || (is_quoted && shows_in_quotes))
        && cells.split(|c| !is_cell(c)).any(|word| word.len() >= 2)
        && strays(&cells) <= 1
        && !is_dictionary
}

/// Whether any start of it would be one.
fn starts_as_broken_map(bracket: &str) -> bool {
    (1..=bracket.len()).filter_map(|end| bracket.get(..end)).any(is_broken_map)
}

fn is_nested_list(bracket: &str) -> bool {
    let inner = bracket[1..].trim_start_matches(is_blank);
    let inner = inner.strip_prefix("vec!").unwrap_or(inner);
    inner.starts_with(&bracket[..1]) && {
        let items = contents(inner).replace(QUOTES, " ").replace([',', '\\'], " ");
        let are_single =
            words(&items).len() >= 2 && words(&items).iter().all(|item| item.len() == 1);
        let are_quoted = contents(inner).matches(QUOTES).count() == 2 * words(&items).len();
        are_single && are_quoted && strays(&items) == 0 && items.contains(['.', '#', 'S', 'P', 'C'])
    }
}

fn is_broken_line(line: &str) -> bool {
    let has_mark = line.contains(['S', 'P', 'C'])
        || (line.contains(['s', 'p', 'c']) && line.contains(['.', '#']));
    is_line_of_cells(line) && has_mark && !is_heading(line)
}

/// What came last, but for blank space.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    LineEnd,
    Array,
    BareRows,
    Text,
}

fn pasted(mut text: &str) -> Reading {
    let mut grids = Vec::new();
    let mut last = Last::LineEnd;
    while let Some(next) = text.chars().next() {
        let mut case = None;
        if is_cell(next) && last != Last::Text {
            let line = first_line(text);
            let is_c_sharp =
                last == Last::LineEnd && words(&start_of_line(text).to_lowercase()) == ["##", "c#"];
            case = bare_rows(text).filter(|_| !is_c_sharp && !is_heading_with_text(text));
            let is_too_soon = case.is_some() && grids.is_empty();
            if is_too_soon || (case.is_none() && last != Last::Array && is_broken_line(line)) {
                return Reading { grids, is_refused: true };
            }
        } else if next == '[' || next == '{' {
            case = array(text, "\\");
            if case.is_none() && (is_broken_map(text) || is_nested_list(text)) {
                return Reading { grids, is_refused: true };
            }
        }
        last = match case {
            Some(_) if is_cell(next) => Last::BareRows,
            Some(_) => Last::Array,
            None if LINE_ENDS.contains(&next) => Last::LineEnd,
            None if is_space(next) || next == '\u{feff}' => last,
            None => Last::Text,
        };
        text = case.as_ref().map_or(&text[next.len_utf8()..], |&(_, rest)| rest);
        grids.extend(case.map(|(grid, _)| grid));
    }
    Reading { is_refused: grids.is_empty(), grids }
}
