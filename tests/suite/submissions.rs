//! The three files for judges, each built once with bare `rustc`. `make portability` has the rest.
#![cfg(unix)]

use crate::command::{assert_says, solved};
use crate::streams::assert_waits_on_streams_that_do_not_block;
use crate::support::grid::{Grid, EXAMPLES};
use crate::support::system::{finish, make, without_hanging, Finished, Scratch, ROOT};
use crate::support::{oracle, random::Random, shapes};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Once;

fn generated(name: &str) -> String {
    static MADE: Once = Once::new();
    MADE.call_once(|| assert_eq!(make(&["submission"]).code, Some(0)));
    fs::read_to_string(Path::new(ROOT).join("target/submission").join(name)).unwrap()
}

/// A submission that has compiled without a warning.
struct Built {
    folder: Scratch,
}

impl Built {
    fn from(root: impl AsRef<Path>) -> Built {
        let built = Built { folder: Scratch::create() };
        let mut rustc = Command::new("rustc");
        rustc.current_dir(ROOT).args(["-D", "warnings", "-o"]).arg(built.path()).arg(root.as_ref());
        assert_eq!(finish(&mut rustc), solved(""));
        built
    }

    fn passing_the_cases(root: &str) -> Built {
        let built = Built::from(root);
        let cases = make(&["cases", &format!("BIN={}", built.path().display())]);
        assert_eq!(cases.code, Some(0), "{cases:?}");
        built
    }

    fn path(&self) -> PathBuf {
        self.folder.path.join("solver")
    }

    fn on(&self, input: impl AsRef<[u8]>) -> Finished {
        finish(Command::new(self.path()).stdin(File::open(self.folder.file("in", input)).unwrap()))
    }

    /// What both files for stdin promise.
    fn assert_reads_stdin(&self) {
        for input in [
            "2\r\nS.C\r\n..P\r\nSC\r\n..",
            "\u{feff}2 S.C\t..P\x0b\x0c\rSC\n\n..\n",
            "\u{feff}\n2\nS.C\n..P\nSC\n..\n",
        ] {
            assert_eq!(self.on(input), solved("2\n-1\n"), "{input:?}");
        }
        let mut command = Command::new(self.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(b"1\nS.C\n..P\n").unwrap();
        assert_eq!(
            without_hanging(move || Finished::from(child.wait_with_output().unwrap())),
            solved("2\n")
        );
    }
}

#[test]
fn they_are_ascii_and_within_the_smallest_limit_of_a_judge() {
    for name in ["plain.rs", "leetcode.rs", "main.rs"] {
        let as_sent_by_a_browser = generated(name).replace('\n', "\r\n");
        assert!(as_sent_by_a_browser.is_ascii(), "{name}");
        assert!(as_sent_by_a_browser.len() <= 65_535, "{name}: {}", as_sent_by_a_browser.len());
    }
}

#[test]
fn the_committed_ones_are_up_to_date() {
    for name in ["plain.rs", "leetcode.rs"] {
        let committed = fs::read_to_string(Path::new(ROOT).join("src/submit").join(name));
        assert!(committed.unwrap() == generated(name), "{name} is stale; run `make refresh`");
    }
}

#[test]
fn leetcode() {
    Built::passing_the_cases("tests/tools/leetcode_site.rs");
}

#[test]
fn plain() {
    let plain = Built::passing_the_cases("src/submit/plain.rs");
    plain.assert_reads_stdin();
    for count in ["", "x", "-1", "1.5", "99999999999999999999"] {
        assert_says(&plain.on(count), 1, "", "bad count");
    }
    for (rows, cause) in [
        ("", "missing row"),
        ("S.C", "missing row"),
        ("S.C ..", "the rows need one width"),
        ("C .", "the rows need one width"),
        ("S.C ..x", "unknown cell"),
        ("s.C ...", "unknown cell"),
        ("S.. ...", "a map needs one castle"),
        ("S.C ..C", "a map needs one castle"),
    ] {
        assert_says(&plain.on(format!("2 S.C ..P {rows}")), 1, "2\n", &format!("case 2: {cause}"));
    }
}

#[test]
fn fast() {
    generated("main.rs");
    let fast = Built::passing_the_cases("target/submission/main.rs");
    fast.assert_reads_stdin();
    assert_eq!(fast.on("s.c\u{a0}..p\rSC ..\x1a"), solved("2\n-1\n"));
    assert_says(&fast.on("1 S.C ..P SC .."), 0, "2\n", "the count 1 is too small");
    assert_says(&fast.on("1x"), 1, "", "line 1, column 2: unknown character 'x'; bad count");
    for (rows, error) in [
        ("", "line 102, column 1: fewer cases than the count"),
        ("S.C", "line 102, column 1: missing row"),
        ("S.C ..", "line 102, column 5: rows of different widths"),
        ("S.C\r\n.\x1b.", "line 103, column 2: unknown character '\\u{1b}'"),
        ("S.. ...", "line 102, column 1: no castle"),
        ("S.C ..C", "line 102, column 7: more than one castle"),
    ] {
        let input = format!("51\r\n{}{rows}", "S.C\r\n..P\r\n".repeat(50));
        assert_says(&fast.on(input), 1, &"2\n".repeat(50), &format!("case 51, {error}"));
    }
    without_hanging(move || assert_waits_on_streams_that_do_not_block(Command::new(fast.path())));
}

#[test]
fn fast_with_a_main_for_another_format() {
    let for_another_judge = r#"fn main() {
        use std::io::Read;
        let mut text = String::new();
        std::io::stdin().read_to_string(&mut text).unwrap();
        let words: Vec<&str> = text.split_whitespace().skip(1).collect();
        for (index, case) in words.chunks(3).enumerate() {
            let answer = min_walls(case[1].as_bytes(), case[2].as_bytes());
            println!("Case #{}: {}", index + 1, answer);
        }
    }"#;
    let original = generated("main.rs");
    let (before, from_main) = original.split_once("fn main()").unwrap();
    let (_, after) = from_main.split_once("\n}").unwrap();
    let scratch = Scratch::create();
    let source = [before, for_another_judge, after].concat();
    let edited = Built::from(scratch.file("edited.rs", &source));
    let (solver_alone, _) = source.split_once("\nmod read").unwrap();
    let shortened = Built::from(scratch.file("shortened.rs", solver_alone));

    let mut grids = Vec::from(EXAMPLES.map(|(top, bottom, _)| Grid::new(top, bottom)));
    grids.push(shapes::hard(&mut Random::new(1), 10_000));
    let mut input = format!("{}\n", grids.len());
    let mut expected = String::new();
    for (case, grid) in (1..).zip(&grids) {
        input += &format!("{}\n{grid}", grid.width());
        expected += &format!("Case #{case}: {}\n", oracle::answer(grid));
    }
    assert_eq!(edited.on(&input), solved(&expected));
    assert_eq!(shortened.on(&input), solved(&expected));

    for (rows, cause) in [
        ("S.C ..", "the rows need one width"),
        ("C .", "the rows need one width"),
        ("S.C ..x", "unknown cell"),
        ("S.. ...", "no castle"),
        ("S.C ..C", "more than one castle"),
    ] {
        let finished = edited.on(format!("1 3 {rows}"));
        assert!(finished.code == Some(101) && finished.stderr.contains(cause), "{finished:?}");
    }
}
