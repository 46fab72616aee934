//! Writes maps in a random mix of every accepted spelling.

use super::grid::Grid;
use super::random::Random;
use super::shapes;

/// A few maps: mostly narrow, some wider than a block.
pub fn some_grids(random: &mut Random) -> Vec<Grid> {
    let widest = random.pick(&[4, 12, 34, 200]);
    (0..random.between(1, 8)).map(|_| shapes::varied_up_to(random, widest)).collect()
}

pub fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
}

/// Lines that people paste along with their maps.
#[rustfmt::skip]
const PROSE: [&str; 29] = [
    "示例 1", "输出：3", "> Output: `-1`", "0", "12", "-1", "#", ".", "C", "## Example 2",
    "#### LCP 38", "```rust", "// see grid[i][j], dp[c] and s[..]", "[LCP 38] 守卫城堡", "## Notes",
    "{:width=\"350px\"}", "![map](https://example.com/a.png)", "每格为 \".\"、\"#\"、\"C\"",
    "fn main() { let mut total = 0;", "}", "#[test]", "{\"cases\": [null", "[]", "[1, 2], [...]",
    "and so on...", "---", "🏰\x1a", "{'a key' : ''}", "n in [2, 20)",
];

const TITLES: [&str; 8] =
    ["Sample Input 1", "输入：", "2 maps 🏰", "[tests]", "# cases", "1.", "LCP 38", "n in [2, 20)"];

/// What may stand before and after an array on its line. The first three are labels.
#[rustfmt::skip]
const FRAMES: [(&str, &str); 12] = [
    ("", ""), ("grid = ", ""), ("输入：grid = ", ""), ("> Input: `grid = ", "`"), ("# ", ""),
    ("check(vec!", ", 3);"), ("{\"grid\": ", "},"), ("[", "],"), ("... to ", " => 4"), ("## Map ", "."),
    ("'", "'"), ("1. ", " // a map"),
];

/// Whose spellings to use.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Command,
    /// It takes no UTF-16, titles or arrays.
    MainRs,
}

/// A file with a count, or of bare rows, or else pasted text.
pub fn respell(random: &mut Random, grids: &[Grid], reader: Reader) -> Vec<u8> {
    let takes_all = reader == Reader::Command;
    let pasted = takes_all && random.one_in(3);
    let mut text = spell(random, grids, takes_all, pasted);
    if random.one_in(3) {
        text.truncate(text.trim_end().len());
    }
    text += random.pick(&["", "", "", "\x1a", "\x1a \r\n\u{a0}"]);
    let may_be_utf16 = takes_all && (!pasted || !text.contains(|c| "示输守每🏰".contains(c)));
    match random.below(6) {
        0 if may_be_utf16 => utf16(&text, u16::to_le_bytes),
        1 if may_be_utf16 => utf16(&text, u16::to_be_bytes),
        2 => format!("\u{feff}{text}").into_bytes(),
        _ => text.into_bytes(),
    }
}

/// Arrays among other text.
pub fn paste(random: &mut Random, grids: &[Grid]) -> String {
    spell(random, grids, true, true)
}

fn spell(random: &mut Random, grids: &[Grid], takes_all: bool, pasted: bool) -> String {
    let line_ends = random.pick::<&[&str]>(&[&["\n"], &["\r\n"], &["\r"], &["\n", "\r\n", "\r"]]);
    let untidy = random.one_in(2);
    let counted = !pasted && !random.one_in(3);
    let arrays = takes_all && counted && random.one_in(3);
    let lower_case = random.one_in(3);
    let mut pen = Pen { random, line_ends, untidy, text: String::new() };
    pen.blank_lines();
    if pasted && pen.random.one_in(2) {
        // A number on either of the first two lines would be a count.
        pen.text += "Examples\nof the problem\n";
        pen.prose();
    } else if counted {
        if takes_all && pen.random.one_in(3) {
            pen.one_of(&TITLES);
            pen.line_end();
        }
        pen.text += &grids.len().to_string();
        pen.separator();
    }
    for grid in grids {
        let rows = [0, 1].map(|row| match lower_case && pen.random.one_in(2) {
            true => grid.row(row).to_lowercase(),
            false => grid.row(row).to_owned(),
        });
        if pasted || (arrays && !pen.random.one_in(4)) {
            let (before, after) = pen.random.pick(&FRAMES[..if pasted { FRAMES.len() } else { 3 }]);
            pen.text += before;
            pen.array(&rows);
            pen.text += after;
        } else {
            pen.text += &rows[0];
            pen.separator();
            pen.text += &rows[1];
        }
        if pasted {
            pen.line_end();
            pen.prose();
        } else {
            pen.separator();
        }
    }
    pen.text
}

/// Cuts, repeats or adds a few bytes.
pub fn mutate(random: &mut Random, bytes: &mut Vec<u8>) {
    let start = random.below(bytes.len() + 1);
    let end = bytes.len().min(start + random.pick(&[0, 0, 1, 1, 1, 2, 9, usize::MAX / 2]));
    let replacement = match random.below(5) {
        0 => Vec::new(),
        1 => vec![random.below(256) as u8],
        2 => bytes[random.below(start + 1)..start].to_vec(),
        _ => vec![random.pick(b".#SPCc\n\r 019[]{}'\",=\\\x1a\0\xc2\xff")],
    };
    bytes.splice(start..end, replacement);
}

struct Pen<'a> {
    random: &'a mut Random,
    line_ends: &'static [&'static str],
    untidy: bool,
    text: String,
}

impl Pen<'_> {
    fn one_of(&mut self, choices: &[&str]) {
        self.text += self.random.pick(choices);
    }

    fn spaces(&mut self) {
        const SPACES: [&str; 8] =
            [" ", "\t", "\x0b", "\u{a0}", "\u{202f}", "\u{3000}", "\u{200b}", "\u{2028}"];
        while self.untidy && self.random.one_in(3) {
            let length = if self.random.one_in(20) { self.random.below(300) } else { 1 };
            self.text += &self.random.pick(&SPACES).repeat(length);
        }
    }

    fn blank_lines(&mut self) {
        self.spaces();
        while self.untidy && self.random.one_in(4) {
            self.one_of(self.line_ends);
            self.spaces();
        }
    }

    fn line_end(&mut self) {
        self.spaces();
        self.one_of(self.line_ends);
        self.blank_lines();
    }

    fn separator(&mut self) {
        if self.untidy && self.random.one_in(3) {
            self.one_of(&[" ", "\t", "\u{a0}"]);
            self.spaces();
        } else {
            self.line_end();
        }
    }

    fn prose(&mut self) {
        while !self.random.one_in(3) {
            self.one_of(&PROSE);
            self.line_end();
        }
    }

    fn array(&mut self, [top, bottom]: &[String; 2]) {
        let quote = self.random.pick(&["\"", "'", "\\\""]);
        let (opener, closer) = self.random.pick(&[("[", "]"), ("{", "}")]);
        let top = [quote, top, quote].concat();
        let bottom = [quote, bottom, quote].concat();
        let last_comma = self.random.pick(&["", "", "", ","]);
        for part in [opener, &top, ",", &bottom, last_comma] {
            self.text += part;
            self.blank_lines();
        }
        self.text += closer;
    }
}
