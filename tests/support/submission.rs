//! The files for judges, as `make submission` writes them and bare `rustc` builds them.

use super::command::{on_a_file, solved, start};
use super::grid::{Grid, EXAMPLES};
use super::harness::project_command;
use super::system::{finish, without_hanging, Finished, Scratch, ROOT};
use super::{oracle, random::Random, shapes};
use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

/// It is made in a scratch folder, which leaves the user's `target/submission/` alone.
pub fn generated(name: &str) -> String {
    let folder = Scratch::create();
    let made = finish(project_command("sh").arg("src/submit/submission.sh").arg(&folder.path));
    assert_eq!((made.code, made.stderr.as_str()), (Some(0), ""));
    fs::read_to_string(folder.path.join(name)).unwrap()
}

/// `leetcode.rs`, pasted into a stand-in for the site's wrapper.
pub fn leetcode_on_its_site() -> String {
    let include = "include!(\"../../src/submit/leetcode.rs\");";
    replaced(include_str!("leetcode_site.rs"), include, &generated("leetcode.rs"))
}

#[track_caller]
pub fn replaced(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "the file should have this just once:\n{old}");
    source.replace(old, new)
}

/// The text before and after each of the README's `diff` blocks: three for `plain.rs`, and then
/// two for `main.rs`.
pub fn readme_edits() -> [[String; 2]; 5] {
    let without = |block: &str, sign| -> String {
        let lines = block.lines().take_while(|&line| line != "```");
        lines.filter(|line| !line.starts_with(sign)).flat_map(|line| [&line[1..], "\n"]).collect()
    };
    let blocks = include_str!("../../README.md").split("```diff\n").skip(1);
    let edits: Vec<_> = blocks.map(|block| ['+', '-'].map(|sign| without(block, sign))).collect();
    edits.try_into().expect("five diff blocks")
}

/// The statement's examples, each after its width if asked, and their answers.
pub fn examples(with_widths: bool) -> String {
    let width = |top: &str| if with_widths { format!("{}\r\n", top.len()) } else { String::new() };
    EXAMPLES.iter().map(|(top, bottom, _)| format!("{}{top}\n{bottom}\n", width(top))).collect()
}
pub const ANSWERS: &str = "3\n-1\n0\n4\n";
pub const NUMBERED: &str = "Case #1: 3\nCase #2: -1\nCase #3: 0\nCase #4: 4\n";

/// The compiler that Cargo was given, unless `make portability` names an older one.
pub fn rustc() -> Command {
    let named = ["JUDGE_RUSTC", "RUSTC"].into_iter().find_map(std::env::var_os);
    Command::new(named.unwrap_or_else(|| "rustc".into()))
}

/// Builds `solver` in the folder.
fn compile(source: &str, flags: &[&str], folder: &Scratch) -> Finished {
    let root = folder.file("solver.rs", source);
    finish(rustc().args(flags).arg(root).arg("--out-dir").arg(&folder.path))
}

/// What the compiler says of a file that must not build.
pub fn compile_error(source: &str) -> String {
    let compiled = compile(source, &[], &Scratch::create());
    assert_ne!(compiled.code, Some(0));
    compiled.stderr
}

pub struct Built {
    pub path: PathBuf,
}

impl Built {
    /// Tests share a build, which is named after its source and its compiler. Warnings are for
    /// `make lint` and `make portability` to find.
    pub fn with_flags(source: &str, flags: &[&str]) -> Built {
        static TURN: Mutex<()> = Mutex::new(());
        let mut hasher = DefaultHasher::new();
        (source, flags, finish(rustc().arg("-V")).stdout).hash(&mut hasher);
        let path = Path::new(ROOT).join(format!("target/tmp/built-{:x}", hasher.finish()));
        let _turn = TURN.lock();
        if !path.exists() {
            let folder = Scratch::create();
            let compiled = compile(source, flags, &folder);
            assert!(compiled.code == Some(0), "{}", compiled.stderr);
            fs::rename(folder.path.join("solver"), &path).unwrap();
        }
        Built { path }
    }

    /// With no optimiser, so with overflow checks and assertions.
    pub fn new(source: &str) -> Built {
        Built::with_flags(source, &[])
    }

    /// A static program does not drop its thread's variables on `process::exit`.
    pub fn statically(source: &str) -> Built {
        Built::with_flags(source, &["-C", "target-feature=+crt-static"])
    }

    pub fn command(&self) -> Command {
        Command::new(&self.path)
    }

    pub fn on(&self, input: impl AsRef<[u8]>) -> Finished {
        on_a_file(&mut self.command(), input)
    }

    /// Runs a shell command in which `$0` is this program.
    pub fn in_shell(&self, script: &str) -> Finished {
        finish(Command::new("sh").args(["-c", script]).arg(&self.path))
    }

    /// The maps include some whose answers go from three digits to four.
    pub fn assert_answers_every_shape_in_any_spacing(&self) {
        let mut grids = shapes::assortment(3);
        grids.extend((990..1010).map(|width| shapes::checker(&mut Random::new(1), width)));
        let expected = solved(&oracle::output_for(&grids));
        assert!(expected.stdout.contains("\n999\n1000\n1001\n"));
        for (start, between, after) in [
            ("", "\n", "\n"),
            ("\u{feff}", "\r\n", "\r\n"),
            ("", " ", " "),
            ("\u{feff}\n", "\t", " \n\n"),
            (" ", "\r", "\x0b\x0c\r"),
        ] {
            let spell = |grid: &Grid| [after, grid.row(0), between, grid.row(1)].concat();
            let maps: String = grids.iter().map(spell).collect();
            let finished = self.on(format!("{start}{}{maps}", grids.len()));
            assert!(finished == expected, "{between:?} and {after:?}: {}", finished.stderr);
        }
    }

    /// The maps get narrower, so to guess a width and wait for that much would hang. They come in
    /// threes, so that some answers are held back.
    pub fn assert_answers_at_once_and_stops_at_the_count(&self) {
        let mut child = start(&mut self.command());
        without_hanging(move || {
            let mut stdin = child.stdin.take().unwrap();
            let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
            writeln!(stdin, "13").unwrap();
            for width in [1000, 100, 40, 3] {
                let grid = shapes::hard(&mut Random::new(1), width);
                stdin.write_all(grid.to_string().repeat(3).as_bytes()).unwrap();
                for _ in 0..3 {
                    assert_eq!(answers.next().unwrap().unwrap(), oracle::answer(&grid).to_string());
                }
            }
            stdin.write_all(b"S.C\n..P\nSC\n..\n").unwrap();
            assert_eq!(answers.map(Result::unwrap).collect::<Vec<_>>(), ["2"]);
            assert_eq!(Finished::from(child.wait_with_output().unwrap()), solved(""));
        });
    }
}
