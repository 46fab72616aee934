//! Every guess at what text looks like. Each function's comment is the fine print of its rule, and
//! the tests below are its examples. The rules are frozen.
//!
//! Text *shows a map* if it has a capital `S`, `P` or `C`, and a `.` or `#`. Lower case is no such
//! sign, as it is in many words. `C#` as a whole word is the language, and takes no part in a guess.

use super::case::{is_opener, is_quote, LABELS};
use super::text::{is_blank, is_castle, is_cell};
use std::iter;

fn is_in_word(c: char) -> bool {
    is_cell(c) || c.is_ascii_alphanumeric() || c == '_'
}

/// Also the curly quotes of a word processor.
fn is_any_quote(c: char) -> bool {
    is_quote(c) || matches!(c, '“' | '”' | '‘' | '’')
}

pub fn is_bracket(c: char) -> bool {
    is_opener(c) || c == ']' || c == '}'
}

/// The characters that take part in a guess.
fn signs(text: &str) -> impl Iterator<Item = char> + Clone + '_ {
    text.split_inclusive(|c| !is_in_word(c)).flat_map(|word| {
        word.strip_prefix("C#").filter(|rest| !rest.starts_with(is_in_word)).unwrap_or(word).chars()
    })
}

fn all_words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_blank).filter(|word| !word.is_empty())
}

/// Those that take part in a guess.
fn words(line: &str) -> impl Iterator<Item = &str> {
    all_words(line).filter(|&word| word != "C#")
}

/// Characters by kind. Blank space is not counted.
#[derive(Default)]
struct Tally {
    cells: usize,
    /// `.` and `#`.
    terrain: usize,
    capitals: usize,
    castles: usize,
    strays: usize,
}

impl Tally {
    fn of(signs: impl Iterator<Item = char>) -> Tally {
        signs.fold(Tally::default(), |tally, c| Tally {
            cells: tally.cells + usize::from(is_cell(c)),
            terrain: tally.terrain + usize::from(c == '.' || c == '#'),
            capitals: tally.capitals + usize::from(matches!(c, 'S' | 'P' | 'C')),
            castles: tally.castles + usize::from(is_castle(c)),
            strays: tally.strays + usize::from(!is_cell(c) && !is_blank(c)),
        })
    }

    fn shows_map(&self) -> bool {
        self.capitals > 0 && self.terrain > 0
    }

    /// In quotes, lower case counts too, given more terrain than a file name has.
    fn shows_map_in_quotes(&self) -> bool {
        self.shows_map() || (self.cells > self.terrain && self.terrain >= 3)
    }
}

/// Nothing but cells, with two at the start or a castle among them. Such a line is no title.
pub fn is_rows(line: &str) -> bool {
    let all = Tally::of(signs(line));
    let starts_with_two = words(line).next().map_or(false, |word| word.len() > 1);
    all.strays == 0 && (starts_with_two || (all.castles > 0 && all.cells > 1))
}

/// Rows with a mark that are more than lower-case letters, and are no Markdown heading.
pub fn is_broken_rows(line: &str) -> bool {
    let Tally { cells, terrain, capitals, .. } = Tally::of(signs(line));
    is_rows(line) && (capitals > 0 || (0 < terrain && terrain < cells)) && !is_markdown(line)
}

/// Cells from the start, but for one slip at most, and no heading.
pub fn is_nearly_rows(line: &str) -> bool {
    line.starts_with(is_cell) && Tally::of(signs(line)).strays <= 1 && !is_heading_with_text(line)
}

/// Up to six `#`, and then more.
fn is_markdown(line: &str) -> bool {
    let mut words = words(line);
    words.next().map_or(false, |hashes| "######".starts_with(hashes)) && words.next().is_some()
}

/// A Markdown heading with more in it than cases, which can start with a map only by chance.
pub fn is_heading_with_text(line: &str) -> bool {
    is_markdown(line) && !is_cases(line)
}

/// `## C#` is a map too, but it has no spawn, so no test holds it.
pub fn is_c_sharp_heading(line: &str) -> bool {
    let mut words = all_words(line);
    words.next() == Some("##") && matches!(words.next(), Some("C#" | "c#"))
}

/// Only cells, or those and then the start of an array. A number before them is a count.
pub fn is_cases(line: &str) -> bool {
    let rest = line.trim_start_matches(|c| is_cell(c) || is_blank(c));
    rest.is_empty() || starts_array(rest)
}

/// It shows a map, with one slip in all or none in its first 17 cells. A number before it is a
/// count, unless the line is a title.
pub fn is_damaged_cases(line: &str) -> bool {
    let leading = Tally::of(signs(line).take_while(|&c| is_cell(c) || is_blank(c)));
    let all = Tally::of(signs(line));
    (all.strays <= 1 && all.shows_map()) || (leading.cells > 16 && leading.shows_map())
}

/// Any labels, an opener, and then a quote or nothing.
pub fn starts_array<'a>(mut line: &'a str) -> bool {
    let after = |rest: &'a str, word: &&str| Some(rest.strip_prefix(word)?.trim_matches(is_blank));
    for words in LABELS {
        line = words.iter().try_fold(line, after).unwrap_or(line);
    }
    let inside = line.strip_prefix(is_opener).map(|inside| inside.trim_matches(is_blank));
    inside.map_or(false, |inside| inside.is_empty() || inside.starts_with(is_quote))
}

/// A whole word of cells that shows a map and has three or more, or is quoted and has two or more
/// with a capital. `after` is what follows it, where a quote may be escaped.
pub fn may_be_row(before: char, cells: &str, after: &str) -> bool {
    let word = Tally::of(signs(cells));
    let is_quoted =
        is_any_quote(before) && after.strip_prefix('\\').unwrap_or(after).starts_with(is_any_quote);
    let is_like_a_row = match is_quoted {
        true => word.shows_map_in_quotes() || (word.cells >= 2 && word.capitals > 0),
        false => word.shows_map() && word.cells >= 3,
    };
    is_like_a_row && !is_in_word(before) && !after.starts_with(is_in_word)
}

/// A word that is plainly a row, or what may be two rows even if other text touches them. With
/// `--all`, such a title may be a whole file.
pub fn may_hold_map(line: &str) -> bool {
    let meet_as_rows = |(one, next): (&str, &str)| {
        let top = Tally::of(one.chars().rev().take_while(|&c| is_cell(c)));
        let bottom = Tally::of(next.chars().take_while(|&c| is_cell(c)));
        top.cells.min(bottom.cells) >= 2 && top.castles + bottom.castles > 0
    };
    words(line).any(|word| word.chars().all(is_cell) && may_be_row(' ', word, ""))
        || all_words(line).zip(all_words(line).skip(1)).any(meet_as_rows)
}

/// What a bracket is, if it is no array.
#[derive(Debug, PartialEq)]
pub enum Bracket {
    /// It shows a map, has a quote or a comma, and has two cells side by side. At most one
    /// character is not a cell, blank, quote, comma or backslash. A dictionary is exempt.
    BrokenMap,
    /// The same, up to its second stray character. Code may follow.
    StartOfMap,
    /// It starts with a list of two or more quoted single cells, not all lower-case letters.
    NestedList,
    Other,
}

/// `text` starts with an opener, or is empty. The bracket may never close, so it ends at the next one.
pub fn bracket(text: &str) -> Bracket {
    let (opener, rest) = text.split_at(text.len().min(1));
    let first_item = rest.trim_start_matches(is_blank);
    let nested = first_item.strip_prefix("vec!").unwrap_or(first_item).strip_prefix(opener);
    let inside = nested.unwrap_or(rest).split(is_bracket).next().unwrap_or_default();

    // Autocorrect makes `…` and `。` of dots.
    let signs = signs(inside).flat_map(|c| match c {
        '…' => iter::repeat('.').take(3),
        '。' => iter::repeat('.').take(1),
        _ => iter::repeat(c).take(1),
    });
    let is_punctuation = |c: char| is_any_quote(c) || c == ',' || c == '\\';
    let is_stray = |c: char| !is_cell(c) && !is_blank(c) && !is_punctuation(c);
    let second_stray = signs.clone().enumerate().filter(|&(_, c)| is_stray(c)).nth(1);
    let start = signs.take(second_stray.map_or(usize::MAX, |(index, _)| index));

    let tally = Tally::of(start.clone().filter(|&c| !is_punctuation(c)));
    let quotes = start.clone().filter(|&c| is_any_quote(c)).count();
    let has_pair = start.clone().zip(start.clone().skip(1)).any(|(a, b)| is_cell(a) && is_cell(b));
    let shows_map = match quotes {
        0 => tally.shows_map() && start.clone().any(|c| c == ','),
        _ => tally.shows_map_in_quotes(),
    };
    let key = inside.split_once(':').map(|(key, _)| key.trim_end_matches(is_blank));
    let is_dictionary = opener == "{" && key.map_or(false, |key| key.ends_with(is_quote));
    let are_single = quotes == 2 * tally.cells && tally.cells >= 2 && !has_pair;
    match nested {
        Some(_) if are_single && tally.strays == 0 && tally.capitals + tally.terrain > 0 => {
            Bracket::NestedList
        }
        None if shows_map && has_pair && !is_dictionary => {
            second_stray.map_or(Bracket::BrokenMap, |_| Bracket::StartOfMap)
        }
        _ => Bracket::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(guess: fn(&str) -> bool, yes: &[&str], no: &[&str]) {
        yes.iter().for_each(|text| assert!(guess(text), "it should be so of {text:?}"));
        no.iter().for_each(|text| assert!(!guess(text), "it should not be so of {text:?}"));
    }

    #[test]
    fn lines() {
        check(is_rows, &["...", "css", "S . C", "C#."], &["C", "# S", "S P", "S.x", "C#", "C C#"]);
        check(is_broken_rows, &["S.C", "s.c", "S . C", "SP"], &["...", "css", "## CS", "C# ..."]);
        check(is_nearly_rows, &["S.C", "S.x"], &["Sample", "x.C", "# ca"]);
        check(is_heading_with_text, &["## CS notes", "# a"], &["## CS", "####### a", "## C# ['"]);
        check(is_c_sharp_heading, &["## C#", "## c# notes", "## C# ['"], &["## CS", "#### C#.."]);
        check(is_cases, &["", "S.C ..", "SC .. ['", "grid = [ "], &["maps", "[1]", "S.x"]);
        check(is_damaged_cases, &["S.x .C.", "S........ ........C xx"], &["x", "C#!", "S.C maps"]);
        check(starts_array, &["[", "{ 'S", "输入：grid = [\""], &["x = ['", "[S", "grid ['"]);
        check(may_hold_map, &["a S.C b", "xSC ..y", "C# ..y"], &["a C# b", "Test case 1", "a.cpp"]);
    }

    #[test]
    fn words_between_two_characters() {
        let in_text = |text: &str| may_be_row(text.as_bytes()[0].into(), "S.C", &text[1..]);
        check(in_text, &[" ", "(,", "''"], &["x ", " x", "_ ", " 1"]);
        check(|cells| may_be_row(' ', cells, ""), &["S.C", "C#."], &["SC", "S.", "s..c.", "CSP"]);
        let quoted = |cells: &str| may_be_row('"', cells, "\\\"");
        check(quoted, &["SC", "S.", "s..c."], &["C", "C#", "s.c", "..."]);
    }

    #[test]
    fn brackets() {
        let broken = ["[S.C, ..P]", "['S.x', '..P']", "['S.C']", "[“……C”", "['C#', 'S..']"];
        let other = ["[.#SPC]", "['.', '..']", "['CSS', 'JS']", "{ pos, .. }", "{'cpp': '...'}"];
        check(|text| bracket(text) == Bracket::BrokenMap, &broken, &other);
        let languages = ["['C#']", "['C#', 'F#']", "[C#, F#]", "['C', 'C#']", "['S', 'P']"];
        check(
            |text| bracket(text) == Bracket::Other,
            &languages,
            &["['S.C'.into(), '..P'.into()]"],
        );
        let nested = ["[['S', '.'], ['.', 'C']]", "[ vec!['.', '#']"];
        check(|text| bracket(text) == Bracket::NestedList, &nested, &["[['s', 'p']]", "[['S']]"]);
    }
}
