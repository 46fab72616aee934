//! A damaged file gives the oracle's answers or an error, never a panic or a wrong answer.
//!
//! What the file means is decided by a second, naive parser. `MUTATIONS=N` runs more of them.

mod support;

use support::grid::{input_for, Grid};
use support::in_process::{run, show, Run};
use support::oracle;
use support::random::Random;
use support::spelling::{mutate, respell, some_grids, Reader};

const LINE_ENDS: [char; 2] = ['\n', '\r'];

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

fn is_cell(c: char) -> bool {
    ".#SPCspc".contains(c)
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

/// Whether a token may end before `rest`: at blank space, or at a Ctrl-Z that stands alone.
fn ends_token(rest: &str) -> bool {
    let next = rest.strip_prefix('\x1a').unwrap_or(rest).chars().next();
    next.map_or(true, |c| is_blank(c) || c == '\x1a')
}

/// The next token, if it is made of `wanted` characters, and what follows it.
fn token(text: &str, wanted: fn(char) -> bool) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_blank);
    let (token, rest) = text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()));
    ends_token(rest).then_some((token, rest))
}

fn count(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = token(text, |c| c.is_ascii_digit())?;
    Some((digits.parse().ok()?, rest))
}

fn map(top: &str, bottom: &str) -> Option<Grid> {
    let [top, bottom] = [top, bottom].map(str::to_ascii_uppercase);
    let cells = format!("{top}{bottom}");
    let valid = cells.chars().all(is_cell) && cells.matches('C').count() == 1;
    (valid && top.len() == bottom.len() && top.len() >= 2).then(|| Grid::new(&top, &bottom))
}

fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.trim_start_matches(is_blank).strip_prefix(word)
}

/// In pasted text, `escape` is the backslash that may stand before a quote.
fn array<'a>(text: &'a str, escape: &str) -> Option<(Grid, &'a str)> {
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

fn bare_rows(text: &str) -> Option<(Grid, &str)> {
    let (top, rest) = token(text, is_cell)?;
    let (bottom, rest) = token(rest, is_cell)?;
    Some((map(top, bottom)?, rest))
}

/// A line like `## C# notes` is text, though it starts with a map. Its first 64 bytes decide.
fn is_heading(text: &str) -> bool {
    let start = (64..text.len()).find_map(|end| text.get(..end)).unwrap_or(text);
    let line = start.split(LINE_ENDS).next().unwrap_or("");
    let rest = line.trim_start_matches(|c| is_cell(c) || is_blank(c) || c == '\x1a');
    matches!(token(line, |c| c == '#'), Some((signs, _)) if signs.len() <= 6)
        && !rest.is_empty()
        && !opens_array(after_labels(rest))
}

/// A bracket, and then a quote or the end of the line.
fn opens_array(line: &str) -> bool {
    let inside = after(line, "[").or_else(|| after(line, "{"));
    let first = inside.map(|inside| inside.trim_start_matches(is_blank).chars().next());
    matches!(first, Some(None | Some('"' | '\'')))
}

fn after_labels(text: &str) -> &str {
    let text = after(text, "输入：").unwrap_or(text);
    after(text, "grid").and_then(|rest| after(rest, "=")).unwrap_or(text)
}

/// One way to read a file.
#[derive(Debug)]
struct Reading {
    /// The answers to the valid cases that it starts with.
    output: String,
    /// They are all that it promises.
    complete: bool,
    /// Any of its text may be taken for a mistyped map.
    may_refuse: bool,
}

impl Reading {
    fn allows(&self, Run { output, end }: &Run) -> bool {
        match end {
            Ok(_) => self.complete && *output == self.output,
            Err(_) if self.may_refuse => self.output.starts_with(output),
            Err(_) => !self.complete && *output == self.output,
        }
    }
}

fn strict(text: &str) -> Reading {
    let (limit, mut rest) = count(text).map_or((None, text), |(count, rest)| (Some(count), rest));
    let mut grids = Vec::new();
    while limit != Some(grids.len() as u64) {
        match array(after_labels(rest), "")
            .filter(|(_, rest)| ends_token(rest))
            .or_else(|| bare_rows(rest))
        {
            Some((grid, more)) => {
                grids.push(grid);
                rest = more;
            }
            None => break,
        }
    }
    let ended = rest.chars().all(|c| is_blank(c) || c == '\x1a') && !grids.is_empty();
    let complete = limit.map_or(ended, |limit| limit == grids.len() as u64);
    Reading { output: oracle::output_for(&grids), complete, may_refuse: false }
}

/// Every array, and every pair of rows that starts a line or follows a case, from the first array.
fn pasted(mut text: &str) -> Option<Reading> {
    let mut grids = Vec::new();
    let mut rows_may_start = true;
    while let Some(next) = text.chars().next() {
        let rows = || bare_rows(text).filter(|_| rows_may_start && !is_heading(text));
        match Some(next).filter(|&c| !is_blank(c)).and_then(|_| array(text, "\\").or_else(rows)) {
            Some(_) if grids.is_empty() && array(text, "\\").is_none() => return None,
            Some((grid, rest)) => {
                grids.push(grid);
                (text, rows_may_start) = (rest, true);
            }
            None => {
                rows_may_start = LINE_ENDS.contains(&next) || (rows_may_start && is_blank(next));
                text = &text[next.len_utf8()..];
            }
        }
    }
    let output = oracle::output_for(&grids);
    (!grids.is_empty()).then_some(Reading { output, complete: true, may_refuse: true })
}

/// The readings that the manual allows. There is just one, unless the damage is at the very start.
fn readings(bytes: &[u8]) -> Vec<Reading> {
    let text = decode(bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text).trim_start_matches(is_blank);
    let (line, below) = text.split_once(LINE_ENDS).unwrap_or((text, ""));
    let is_only_data = |line: &str| {
        count(line).map_or(line, |(_, rest)| rest).chars().all(|c| is_cell(c) || is_blank(c))
    };
    // A first line such as `...` or `css` may be a row, or only text.
    let has_mark = line.contains(['S', 'P', 'C'])
        || (line.contains(['s', 'p', 'c']) && line.contains(['.', '#']));
    let starts_with_row = matches!(token(line, is_cell), Some((row, _)) if row.len() > 1);
    if is_only_data(line) && (count(line).is_some() || (starts_with_row && has_mark)) {
        return vec![strict(text)];
    }
    let fits = line.trim_end_matches(is_blank).replace('\u{fffd}', "?").len() <= 200;
    let holds_array = line.char_indices().any(|(start, _)| array(&text[start..], "\\").is_some());
    let titled = (fits && !holds_array && count(below).is_some()).then(|| strict(below));
    let second_line = below.trim_start_matches(is_blank).split(LINE_ENDS).next().unwrap();
    let is_words = line.matches(is_cell).count() < 3 && !line.contains(['[', '{', '\x1a']);
    match titled {
        Some(titled)
            if is_words
                && !is_only_data(line)
                && count(line).is_none()
                && is_only_data(second_line) =>
        {
            vec![titled]
        }
        _ => {
            // A count of 0 before other text, or a map like a heading, may be taken for a title.
            let mut strict = strict(text);
            strict.may_refuse =
                strict.output.is_empty() || is_heading(count(text).map_or(text, |(_, rest)| rest));
            let titled = titled
                .map(|titled| Reading { may_refuse: line.contains(['[', '{', '\x1a']), ..titled });
            [Some(strict), titled, pasted(text)].into_iter().flatten().collect()
        }
    }
}

/// Checks one damaged file, and returns whether it was accepted.
fn check(seed: u64) -> bool {
    let mut random = Random::new(seed);
    let grids = some_grids(&mut random);
    let clean = random.one_in(3);
    let mut bytes = if clean {
        input_for(&grids).into()
    } else {
        respell(&mut random, &grids, Reader::Command)
    };
    (0..random.between(1, 3)).for_each(|_| mutate(&mut random, &mut bytes));

    let result = run(&bytes);
    let readings = readings(&bytes);
    let context = format!("seed {seed}: {result:?}, not {readings:?}: {}", bytes.escape_ascii());
    assert!(readings.iter().any(|reading| reading.allows(&result)), "{context}");
    assert!(
        !matches!(&result.end, Err(message) if message.contains(char::is_control)),
        "{context}"
    );
    assert_eq!(show(&bytes).end, result.end, "{context}");
    result.end.is_ok()
}

#[test]
fn damaged_files() {
    let rounds: usize = std::env::var("MUTATIONS").map_or(10_000, |text| text.parse().unwrap());
    // Nothing else runs beside this test, so it takes two threads.
    let half = move |first| (first..rounds as u64).step_by(2).filter(|&seed| check(seed)).count();
    let odd = std::thread::spawn(move || half(1));
    let accepted = half(0) + odd.join().unwrap();
    assert!((rounds / 20..rounds / 2).contains(&accepted), "{accepted} were accepted");
}
