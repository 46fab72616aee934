//! A contestant's edits of the files for judges: other formats, and other letters.
#![cfg(target_os = "linux")]

use crate::command::{assert_says, solved};
use crate::submissions::{generated, in_reads_of, Built};
use crate::support::grid::{input_for, Grid, EXAMPLES};
use crate::support::spelling::{mutate, respell, some_grids, Reader};
use crate::support::system::{finish, without_hanging, Finished, Scratch, ROOT};
use crate::support::{effort, oracle, random::Random, shapes};
use std::fs;
use std::process::Command;

#[track_caller]
fn replaced(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "the file should have this just once:\n{old}");
    source.replace(old, new)
}

/// The text before and after each of the README's `diff` blocks: two for `plain.rs`, and then two
/// for `main.rs`.
fn readme_edits() -> [[String; 2]; 4] {
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let without = |block: &str, sign| -> String {
        let lines = block.lines().take_while(|&line| line != "```");
        lines.filter(|line| !line.starts_with(sign)).flat_map(|line| [&line[1..], "\n"]).collect()
    };
    let blocks = readme.split("```diff\n").skip(1);
    let edits: Vec<_> = blocks.map(|block| ['+', '-'].map(|sign| without(block, sign))).collect();
    edits.try_into().expect("four diff blocks")
}

fn examples(spell: impl Fn(&str, &str) -> String) -> String {
    EXAMPLES.iter().map(|(top, bottom, _)| spell(top, bottom)).collect()
}

const ANSWERS: &str = "3\n-1\n0\n4\n";
const NUMBERED: &str = "Case #1: 3\nCase #2: -1\nCase #3: 0\nCase #4: 4\n";

/// `main.rs` with all that is in `mains.rs`, and with a switch that turns off solving ahead.
struct Mains(Built);

impl Mains {
    fn build() -> Mains {
        let source = generated("main.rs");
        let start = source.find("fn main() {").unwrap();
        let main = source[start..].split_inclusive("\n}\n").next().unwrap();
        let named = |main: &str, name: &str| main.replace("fn main", &format!("fn {name}"));
        let mut mains = named(main, "as_shipped") + include_str!("mains.rs");
        for (name, [before, after]) in ["numbered", "widths"].iter().zip(&readme_edits()[2..]) {
            mains += &named(&replaced(main, before, after), name);
        }
        let ahead = "self.ahead.solve(&self.input);";
        let switched = format!("if std::env::var_os(\"SLOW\").is_none() {{ {ahead} }}");
        Mains(Built::from_text(&replaced(&replaced(&source, main, &mains), ahead, &switched)))
    }

    fn command(&self, main: &str) -> Command {
        let mut command = Command::new(self.0.path());
        command.arg(main).env_remove("SLOW");
        command
    }

    fn on(&self, main: &str, input: &str) -> Finished {
        self.0.run(self.command(main), input)
    }
}

#[test]
fn other_mains() {
    let mains = Mains::build();
    without_hanging(move || {
        read_other_formats_in_reads_of_every_size(&mains);
        solving_ahead_changes_nothing(&mains);
        nearly_every_map_is_solved_ahead(&mains);
        nothing_past_the_count_is_answered(&mains);
        min_walls_can_be_called(&mains);
        assert_eq!(mains.on("full device", ""), solved("WriteZero\n"));
    });
}

fn read_other_formats_in_reads_of_every_size(mains: &Mains) {
    let bare = examples(|top, bottom| format!("{top}\n{bottom}\n"));
    let widths = examples(|top, bottom| format!("{}\r\n{top} {bottom}\r\n", top.len()));
    let budgets = format!("3\n0 {0}9 {0}0 {0}", "S.C.P#P. .....#.S\n");
    for (main, input, output) in [
        ("until zero", format!("\u{feff}{widths}0\n"), ANSWERS),
        ("released, until zero", format!("{widths}0\n"), ANSWERS),
        ("budgets", budgets.clone(), "NO\nYES\nNO\n"),
        ("released, budgets", budgets, "NO\nYES\nNO\n"),
        ("println", format!("4\n{bare}"), NUMBERED),
        ("released", format!("4\n{bare}"), NUMBERED),
        ("released", bare.clone(), NUMBERED),
        ("numbered", format!("4\n{bare}"), NUMBERED),
        ("widths", format!("\u{feff}{widths}"), ANSWERS),
    ] {
        assert_eq!(mains.on(main, &input), solved(output), "{main}");
        for size in (1..=input.len()).step_by(effort(9, 1)) {
            let finished = in_reads_of(size, mains.command(main), input.as_bytes());
            assert_eq!(finished, solved(output), "{main}, in reads of {size}");
        }
    }
    assert_eq!(mains.on("widths", ""), solved(""));
    let no_width = mains.on("widths", "3 S.C ..P\nSC ..\n");
    assert_says(&no_width, 1, "2\n", "case 2, line 2, column 1: bad number");
    let two_numbers = mains.on("widths", "3 S.C ..P\n2 2\nSC ..\n");
    assert_says(&two_numbers, 1, "2\n", "case 2, line 2, column 3: unknown cell '2'");
}

fn solving_ahead_changes_nothing(mains: &Mains) {
    for seed in 0..effort(60, 5000) {
        let mut random = Random::new(seed);
        let grids = some_grids(&mut random);
        let with_width = |grid: &Grid| format!("{}\n{grid}", grid.width()).into_bytes();
        let (main, mut bytes) = match seed % 3 {
            0 => ("widths", grids.iter().flat_map(with_width).collect()),
            _ => ("as shipped", respell(&mut random, &grids, Reader::MainRs)),
        };
        (0..random.below(3)).for_each(|_| mutate(&mut random, &mut bytes));
        let size = random.between(1, 3 * bytes.len() + 1);
        let mut slow = mains.command(main);
        slow.env("SLOW", "");
        let [ahead, slow] = [mains.command(main), slow].map(|run| in_reads_of(size, run, &bytes));
        assert_eq!(ahead, slow, "{main}, in reads of {size}: {}", bytes.escape_ascii());
    }
}

/// The input fits in one read, so no map lies across two.
fn nearly_every_map_is_solved_ahead(mains: &Mains) {
    let mut random = Random::new(1);
    let mut grids: Vec<_> = (0..1000).map(|_| shapes::varied_up_to(&mut random, 70)).collect();
    grids.extend([600, 600, 10_000, 10_000, 600].map(|width| shapes::hard(&mut random, width)));
    let mut input = format!("{}\n", grids.len());
    for grid in &grids {
        for word in ["7", grid.row(0), grid.row(1)] {
            input += word;
            input += random.pick(&["\n", " ", " \n", "\r\n", "\t", "\x0b\x0c\r", " \r\n\r\n"]);
        }
    }
    let slow_maps: usize = mains.on("slow maps", &input).stdout.trim().parse().unwrap();
    // A wrong guess at a width sends a map the slow way.
    assert!(slow_maps < 20, "{slow_maps} maps were not solved ahead");
    assert_eq!(mains.on("slow maps", "2 0 SC\u{a0}.. 0 SC ..\n"), solved("1\n"));
}

fn nothing_past_the_count_is_answered(mains: &Mains) {
    let grids = vec![Grid::new("S.C", "..P"); 300];
    for count in [0, 1, 150, 299] {
        let input = input_for(&grids).replacen("300", &count.to_string(), 1);
        let warning = format!("warning: line {}: more data", 2 * count + 2);
        let answers = oracle::output_for(&grids[..count]);
        assert_says(&mains.on("as shipped", &input), 0, &answers, &warning);
        let released = mains.on("released", &input);
        assert!(released.stdout.lines().count() == count && released.stderr.contains(&warning));
    }
}

fn min_walls_can_be_called(mains: &Mains) {
    assert_eq!(mains.on("min_walls", "S.C.P#P.\n.....#.S"), solved("3\n"));
    assert_eq!(mains.on("min_walls", "SC\n.."), solved("-1\n"));
    for (rows, cause) in [
        ("S.C\n..", "the rows need one width"),
        ("C\n.", "the rows need one width"),
        ("S.C\n..x", "unknown cell"),
        ("s.C\n...", "unknown cell"),
        ("S..\n...", "no castle"),
        ("S.C\n..C", "more than one castle"),
    ] {
        let finished = mains.on("min_walls", rows);
        assert!(finished.code == Some(101) && finished.stderr.contains(cause), "{finished:?}");
    }
}

/// They change different lines, so they share one build.
#[test]
fn the_edits_of_plain_rs_in_the_readme_work() {
    let apply = |source: String, [before, after]: &[String; 2]| replaced(&source, before, after);
    let edited = Built::from_text(&readme_edits()[..2].iter().fold(generated("plain.rs"), apply));
    let maps = examples(|top, bottom| format!("{}\n{top}\n{bottom}\n", top.len()));
    assert_eq!(edited.on(format!("4\n{maps}")), solved(NUMBERED));
}

/// The file with other letters for the cells, each of which it must have just once.
fn with_letters(file: &str, letters: &str) -> String {
    let marked = ".#SPC".chars().enumerate().fold(generated(file), |source, (index, letter)| {
        replaced(&source, &format!("b'{letter}'"), &format!("<letter {index}>"))
    });
    letters.chars().enumerate().fold(marked, |source, (index, letter)| {
        source.replace(&format!("<letter {index}>"), &format!("b'{letter}'"))
    })
}

#[test]
fn other_letters_work() {
    for (file, letters) in &[("plain.rs", "0*CtS"), ("main.rs", ".%SPC")][..effort(1, 2)] {
        let new = |old| ".#SPC".find(old).map_or(old, |index| letters.as_bytes()[index].into());
        let maps: String = examples(|top, bottom| format!("{top}\n{bottom}\n"));
        let input = format!("4\n{}", maps.chars().map(new).collect::<String>());
        assert_eq!(Built::from_text(&with_letters(file, letters)).on(input), solved(ANSWERS));
    }
}

#[test]
fn letters_that_would_not_work_do_not_compile() {
    for (file, letters, error) in [
        ("main.rs", ".*SPC", "lacks the bits that the solver relies on"),
        ("plain.rs", " #SPC", "unreachable pattern"),
        ("plain.rs", ".#SPP", "unreachable pattern"),
    ] {
        let folder = Scratch::create();
        let mut rustc = Command::new("rustc");
        let finished = finish(
            rustc.arg(folder.file(file, with_letters(file, letters))).current_dir(&folder.path),
        );
        assert!(finished.code != Some(0) && finished.stderr.contains(error), "{finished:?}");
    }
}
