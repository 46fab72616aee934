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

pub fn respell(random: &mut Random, grids: &[Grid]) -> Vec<u8> {
    let line_ends = random.pick::<&[&str]>(&[&["\n"], &["\r\n"], &["\r"], &["\n", "\r\n", "\r"]]);
    let (untidy, arrays, lower_case) = (random.one_in(2), random.one_in(3), random.one_in(3));
    let mut pen = Pen { random, line_ends, untidy, text: String::new() };
    pen.blank_lines();
    if !pen.random.one_in(3) {
        if pen.random.one_in(3) {
            pen.one_of(&["Sample Input 1", "输入：", "2 maps 🏰", "[tests]", "# cases", "1."]);
            pen.line_end();
        }
        pen.text += &grids.len().to_string();
        pen.separator();
    }
    for grid in grids {
        let rows = [0, 1].map(|row| {
            let lower = lower_case && pen.random.one_in(2);
            if lower {
                grid.row(row).to_lowercase()
            } else {
                grid.row(row).to_owned()
            }
        });
        if arrays && !pen.random.one_in(4) {
            pen.array(&rows);
        } else {
            for row in &rows {
                pen.text += row;
                pen.separator();
            }
        }
    }
    let Pen { random, mut text, .. } = pen;
    if random.one_in(3) {
        text.truncate(text.trim_end().len());
    }
    text += random.pick(&["", "", "", "\x1a", "\x1a \r\n\u{a0}"]);
    match random.below(6) {
        0 => utf16(&text, u16::to_le_bytes),
        1 => utf16(&text, u16::to_be_bytes),
        2 => format!("\u{feff}{text}").into_bytes(),
        _ => text.into_bytes(),
    }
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
        while self.untidy && self.random.one_in(3) {
            let length = if self.random.one_in(20) { self.random.below(300) } else { 1 };
            self.text += &self.random.pick(&[" ", "\t", "\u{a0}", "\u{202f}"]).repeat(length);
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

    fn array(&mut self, [top, bottom]: &[String; 2]) {
        self.one_of(&["", "grid = ", "grid=", "输入：grid = "]);
        let quote = self.random.pick(&['"', '\'']);
        for part in
            ["[", &format!("{quote}{top}{quote}"), ",", &format!("{quote}{bottom}{quote}"), "]"]
        {
            self.text += part;
            self.spaces();
        }
        self.line_end();
    }
}
