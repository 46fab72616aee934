//! A damaged file gives the oracle's answers or an error, never a panic or a wrong answer.
//!
//! What the file means is decided by a second, naive parser. `MUTATIONS=N` runs more of them.

mod support;

use support::grid::{input_for, Grid};
use support::in_process::{backends, run, run_on};
use support::oracle;
use support::random::Random;
use support::spelling::{respell, some_grids};

const SPACES: &[char] = &[' ', '\t', '\u{a0}', '\u{2007}', '\u{202f}'];

fn is_blank(c: char) -> bool {
    c == '\n' || c == '\r' || SPACES.contains(&c)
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

fn token<'a>(text: &mut &'a str) -> &'a str {
    let rest = text.trim_start_matches(is_blank);
    let (token, rest) = rest.split_at(rest.find(is_blank).unwrap_or(rest.len()));
    *text = rest;
    token
}

fn count(mut text: &str) -> Option<(usize, &str)> {
    let digits = token(&mut text);
    Some((digits.parse().ok().filter(|_| !digits.starts_with('+'))?, text))
}

fn array<'a>(text: &mut &'a str) -> Option<[&'a str; 2]> {
    let after = |text: &'a str, word| Some(text.strip_prefix(word)?.trim_start_matches(SPACES));
    let quoted = |text: &'a str| {
        let quote = text.chars().next().filter(|c| "'\"".contains(*c))?;
        text[1..].split_once(quote).map(|(row, rest)| (row, rest.trim_start_matches(SPACES)))
    };
    let rest = text.trim_start_matches(is_blank);
    let rest = after(rest, "输入：").unwrap_or(rest);
    let rest = after(rest, "grid").and_then(|rest| after(rest, "=")).unwrap_or(rest);
    let (top, rest) = quoted(after(rest, "[")?)?;
    let (bottom, rest) = quoted(after(rest, ",")?)?;
    *text = rest.strip_prefix(']').filter(|rest| rest.is_empty() || rest.starts_with(is_blank))?;
    Some([top, bottom])
}

fn grid(text: &mut &str) -> Option<Grid> {
    let rows = array(text).unwrap_or_else(|| [token(text), token(text)]);
    let [top, bottom] = rows.map(str::to_ascii_uppercase);
    let cells = format!("{top}{bottom}");
    let valid = top.len() == bottom.len()
        && top.len() >= 2
        && cells.chars().all(|c| ".#SPC".contains(c))
        && cells.matches('C').count() == 1;
    valid.then(|| Grid::new(&top, &bottom))
}

struct Meaning {
    /// The valid cases that the file starts with.
    grids: Vec<Grid>,
    /// They are all that it promises.
    complete: bool,
    /// Its first line was skipped, on looser rules than the real ones.
    titled: bool,
}

fn meaning(bytes: &[u8]) -> Meaning {
    let text = decode(bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let text = text.trim_start_matches(is_blank).trim_end_matches(|c| is_blank(c) || c == '\x1a');
    let (first_line, below) = text.split_once(['\n', '\r']).unwrap_or((text, ""));
    let mut data = count(first_line).map_or(first_line, |(_, rest)| rest);
    data = data.trim_start_matches(|c| is_blank(c) || ".#SPCspc".contains(c));
    let fits = first_line.trim_end_matches(is_blank).replace('\u{fffd}', "?").len() <= 200;
    let titled = fits && !data.is_empty() && array(&mut data).is_none() && count(below).is_some();
    let header = count(if titled { below } else { text });
    let (limit, mut rest) = header.unwrap_or((usize::MAX, text));
    let mut grids = Vec::new();
    while grids.len() < limit && !rest.trim_matches(is_blank).is_empty() {
        match grid(&mut rest) {
            Some(grid) => grids.push(grid),
            None => return Meaning { grids, complete: false, titled },
        }
    }
    let complete = grids.len() == limit || (header.is_none() && !grids.is_empty());
    Meaning { grids, complete, titled }
}

fn mutate(random: &mut Random, bytes: &mut Vec<u8>) {
    let start = random.below(bytes.len() + 1);
    let end = bytes.len().min(start + random.pick(&[0, 0, 1, 1, 1, 2, 9, usize::MAX / 2]));
    let replacement = match random.below(5) {
        0 => Vec::new(),
        1 => vec![random.below(256) as u8],
        2 => bytes[random.below(start + 1)..start].to_vec(),
        _ => vec![random.pick(b".#SPCc\n\r 019[]'\",=\x1a\0\xc2\xff")],
    };
    bytes.splice(start..end, replacement);
}

#[test]
fn damaged_files() {
    let rounds = std::env::var("MUTATIONS").map_or(10_000, |text| text.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..rounds {
        let mut random = Random::new(seed);
        let grids = some_grids(&mut random);
        let clean = random.one_in(3);
        let mut bytes = if clean { input_for(&grids).into() } else { respell(&mut random, &grids) };
        (0..random.between(1, 3)).for_each(|_| mutate(&mut random, &mut bytes));

        let (result, Meaning { grids, complete, titled }) = (run(&bytes), meaning(&bytes));
        let context = format!("seed {seed}: {result:?} for {}", bytes.escape_ascii());
        let expected = oracle::output_for(&grids);
        match &result.end {
            Ok(_) => assert!(complete && result.output == expected, "{context}"),
            Err(message) => {
                assert!(!message.contains(char::is_control), "{context}");
                // A first line that might be a title is read to its end, whatever count it holds.
                let in_doubt = titled || message.contains("a title needs");
                assert!(in_doubt || (!complete && result.output == expected), "{context}");
            }
        }
        assert_eq!(run_on(backends()[1], &bytes[..], true).end, result.end, "{context}");
        accepted += u64::from(result.end.is_ok());
    }
    assert!((rounds / 20..rounds / 2).contains(&accepted), "{accepted} were accepted");
}
