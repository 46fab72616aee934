//! The files that are timed: every shape, some other spellings, and a sweep of widths.

use crate::support::grid::Grid;
use crate::support::random::Random;
use crate::support::shapes::{hard, tiny, Named, Shape, SHAPES};
use crate::support::spelling::utf16;
use crate::support::{effort, plain_dp};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// A file repeats this many columns of different maps: too many for a CPU to learn, yet quick to make.
const SAMPLE_COLUMNS: usize = 1_500_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// Bare rows, and the blank space between and after them.
    Rows {
        between: &'static str,
        after: &'static str,
    },
    /// Bare rows, whose blank space changes from case to case.
    Uneven,
    LowerCase,
    Utf16,
    Arrays,
    ArraysWithNoCount,
    /// A clean file, drawn with `--show`.
    Shown,
}

pub const CLEAN: Spelling = Spelling::Rows { between: "\n", after: "\n" };

impl Spelling {
    fn spell(self, grid: &Grid, random: &mut Random) -> String {
        let [top, bottom] = [grid.row(0), grid.row(1)];
        match self {
            Spelling::Rows { between, after } => [top, between, bottom, after].concat(),
            Spelling::Uneven => {
                let mut blanks = || random.pick(&["\n", " \n", "\r\n", "\n\n"]);
                [top, blanks(), bottom, blanks()].concat()
            }
            Spelling::LowerCase => grid.to_string().to_lowercase(),
            Spelling::Utf16 | Spelling::Shown => grid.to_string(),
            Spelling::Arrays | Spelling::ArraysWithNoCount => format!("[{top:?}, {bottom:?}]\n"),
        }
    }
}

pub struct Input {
    pub name: String,
    pub spelling: Spelling,
    shape: Shape,
    width: usize,
}

pub fn all() -> Vec<Input> {
    let input =
        |name: &str, shape, width, spelling| Input { name: name.into(), spelling, shape, width };
    let rows = |between, after| Spelling::Rows { between, after };
    let mut inputs =
        Vec::from(SHAPES.map(|Named { name, shape }| input(name, shape, 10_000, CLEAN)));
    inputs.extend([
        input("tiny, blank lines", tiny, 0, rows("\n", "\n\n")),
        input("tiny, end spaces", tiny, 0, rows(" \n", " \n")),
        input("tiny, one line", tiny, 0, rows(" ", "\n")),
        input("tiny, uneven", tiny, 0, Spelling::Uneven),
        input("tiny, arrays", tiny, 0, Spelling::Arrays),
        input("hard, arrays", hard, 10_000, Spelling::Arrays),
        input("hard, pasted", hard, 10_000, Spelling::ArraysWithNoCount),
        input("hard, CRLF", hard, 10_000, rows("\r\n", "\r\n")),
        input("hard, lower case", hard, 10_000, Spelling::LowerCase),
        input("hard, UTF-16", hard, 10_000, Spelling::Utf16),
        input("hard, --show", hard, 10_000, Spelling::Shown),
    ]);
    // A width is at its worst just as it needs one more block.
    let widths = [32, 63, 64, 128, 256, 512, 999, 1000, 4096, 200_000, 2_000_000];
    inputs.extend(widths.map(|width| input(&format!("hard, {width}"), hard, width, CLEAN)));
    inputs
}

/// Some cases with no count, and their answers by the plain DP.
pub struct Sample {
    spelling: Spelling,
    bytes: Vec<u8>,
    pub answers: String,
}

impl Sample {
    pub fn of(&Input { spelling, shape, width, .. }: &Input) -> Sample {
        let least_columns = effort(20_000, SAMPLE_COLUMNS);
        let mut random = Random::new(1);
        let mut text = String::new();
        let mut answers = String::new();
        let mut columns = 0;
        while columns < least_columns {
            let grid = shape(&mut random, width);
            text += &spelling.spell(&grid, &mut random);
            answers += &format!("{}\n", plain_dp::answer(&grid));
            columns += grid.width();
        }
        // Only the count has the byte-order mark.
        let bytes = match spelling {
            Spelling::Utf16 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into(),
        };
        Sample { spelling, bytes, answers }
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn write(&self, path: &Path, repeats: usize) -> io::Result<()> {
        let count = format!("{}\n", self.answers.lines().count() * repeats);
        let mut file = File::create(path)?;
        match self.spelling {
            Spelling::ArraysWithNoCount => {}
            Spelling::Utf16 => file.write_all(&utf16(&count, u16::to_le_bytes))?,
            _ => file.write_all(count.as_bytes())?,
        }
        (0..repeats).try_for_each(|_| file.write_all(&self.bytes))?;
        // Or the kernel would write it out during the timing.
        file.sync_all()
    }
}
