//! The promise: a run that ends well has answered every map, after any typo and any join.

use crate::support::grid::Grid;
use crate::support::in_process::{run, run_once, Run};
use crate::support::spelling::utf16;
use crate::support::{effort, oracle};
use guard_castle::{read::Reader, solve::simd::Backend};

/// The narrow and lower-case rows show the fewest signs of a map.
const MAPS: [[&str; 2]; 7] = [
    ["sc", "sp"],
    ["C#", ".."],
    ["..", "c."],
    ["##", "C#"],
    ["S.C", "..."],
    ["c.#.s", "p...."],
    ["S.C.P#P.", ".....#.S"],
];

/// Files of two maps, with `T` and `B` for the top and bottom rows.
const SPELLINGS: [&str; 24] = [
    "2\nT\nB\nT\nB\n",
    "2\r\nT\r\nB\r\n\r\nT\r\nB\r\n\x1a",
    "2\rT\rB\rT\rB",
    "2 T B T B",
    "1\nT\nB1\nT\nB\n",
    "1 T B\n1 T B\n",
    "Sample 1\n2\nT\nB\nT\nB\n",
    "Sample\n1 T B\n1\nT B\n",
    "# One\n# and two\n1 T B\n1 T B\n",
    "One\nand\nmore\n1\nT\nB\n1\nInput: ['T', 'B']\n",
    "One\nand\n38\nmore\n2\nT\nB\n['T', 'B']\n",
    "2\n[\"T\", \"B\"]\nT\nB\n",
    "1 ['T','B']\n1\ngrid = {'T', 'B'}",
    "2\n输入：grid = ['T', 'B']\n输入：grid = ['T', 'B']\n",
    "T\nB\nT\nB\n",
    "T B\nT B",
    "[\"T\", \"B\"]\n[\"T\", \"B\"]\n",
    "{\"T\",\"B\"}\n0\n{\"T\",\"B\"}\n0",
    "Input: ['T', 'B']\n1\nInput: ['T', 'B']\nOutput: 2",
    "示例\n输入：grid = ['T', 'B']\n\n['T', 'B']\n",
    "[\n 'T',\n 'B',\n]\n[\n 'T',\n 'B'\n]\n",
    "# f(vec![\"T\", \"B\"]); f(vec![\"T\", \"B\"]);",
    "{\"grid\": [\"T\", \"B\"]}\n{\"grid\": [\"T\", \"B\"]}\n",
    r#""[\"T\", \"B\"]\n[\"T\", \"B\"]""#,
];

fn spell(spelling: &str, [top, bottom]: [&str; 2]) -> String {
    spelling.replace('T', top).replace('B', bottom)
}

fn answer([top, bottom]: [&str; 2]) -> String {
    oracle::output_for(&[Grid::new(&top.to_uppercase(), &bottom.to_uppercase())])
}

/// `None` if the text is refused. This is much quicker than a whole run.
fn maps_in(text: &str) -> Option<usize> {
    let mut bytes = text.as_bytes();
    let mut reader = Reader::new(Backend::fastest(), &mut bytes);
    let mut maps = 0;
    while reader.next_map().ok()?.is_some() {
        maps += 1;
    }
    Some(maps)
}

/// The text with one character added, dropped, replaced, or swapped with the next.
fn typos(text: &str) -> Vec<String> {
    let every_key = (' '..='~').chain("\n\r\t\0“…".chars()).collect();
    let keys: Vec<char> = effort("x1 \n[\"".chars().collect(), every_key);
    let chars: Vec<char> = text.chars().collect();
    let mut typos = Vec::new();
    for at in 0..=chars.len() {
        let (before, after) = chars.split_at(at);
        let mut replace = |length: usize, typed: &[char]| {
            typos.extend(after.get(length..).map(|rest| [before, typed, rest].concat()));
        };
        keys.iter().for_each(|&key| (0..2).for_each(|length| replace(length, &[key])));
        replace(1, &[]);
        if let [one, next, ..] = *after {
            replace(2, &[next, one]);
        }
    }
    typos.into_iter().map(String::from_iter).collect()
}

#[test]
fn any_typo_gives_an_error_or_as_many_answers() {
    for spelling in SPELLINGS {
        for &map in &MAPS[..effort(1, MAPS.len())] {
            let text = spell(spelling, map);
            assert_eq!(run(&text), Run::clean(&answer(map).repeat(2)), "{text:?}");
            for typo in typos(&text) {
                assert!(matches!(maps_in(&typo), None | Some(2)), "{typo:?}");
            }
        }
    }
}

const ENCODINGS: [fn(&str) -> Vec<u8>; 4] = [
    |text| text.into(),
    |text| utf16(text, u16::to_le_bytes),
    |text| utf16(text, u16::to_be_bytes),
    |text| format!("\u{feff}{text}").into(),
];

#[test]
fn any_two_files_joined_give_an_error_or_all_their_answers() {
    let encodings = &ENCODINGS[..effort(2, 4)];
    for &map in &MAPS[..effort(1, MAPS.len())] {
        let texts = SPELLINGS.map(|spelling| spell(spelling, map));
        let files: Vec<_> =
            texts.iter().flat_map(|text| encodings.iter().map(|encode| encode(text))).collect();
        let all = answer(map).repeat(4);
        for joined in files.iter().flat_map(|a| files.iter().map(|b| [&a[..], b].concat())) {
            let Run { output, end } = run_once(&joined);
            assert!(output == all || end.is_err(), "{output:?}: {}", joined.escape_ascii());
        }
    }
}

#[test]
fn joined_files_with_counts_are_all_answered() {
    let map = MAPS[4];
    let counted = SPELLINGS.iter().filter(|spelling| spelling.starts_with(['1', '2']));
    let texts: Vec<_> = counted.map(|spelling| spell(spelling, map)).collect();
    for (first, second) in texts.iter().flat_map(|a| texts.iter().map(move |b| (a, b))) {
        for encode in &ENCODINGS[..2] {
            let joined = [first, "0\n", second].map(encode).concat();
            assert_eq!(run_once(joined), Run::clean(&answer(map).repeat(4)), "{first}{second}");
        }
    }
}
