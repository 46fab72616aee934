//! `make expected` and `make NAME.out`.

use crate::support::harness::*;
use crate::support::shipped::{copy_of_the_shipped, number_shipped};
use crate::support::spelling::utf16;
use crate::support::system::{finish, Finished, Scratch};
use std::fs;

fn expected_in(folder: &Scratch) -> Finished {
    make(&["expected", &format!("CASES={}", folder.path.display())])
}

fn make_file(folder: &Scratch, name: &str) -> Finished {
    make(&[folder.path.join(name).to_str().unwrap()])
}

fn read(folder: &Scratch, name: &str) -> Option<String> {
    fs::read_to_string(folder.path.join(name)).ok()
}

#[test]
fn missing_files_are_written_and_right_ones_are_left_alone() {
    let input = "2\nS.C\n...\nSC\n..\n";
    let saved = "\u{feff}2\r\n-1";
    let folder = folder_of(&[("deep/a b.in", input), ("c.in", input), ("c.ans", saved)]);
    assert_passes(expected_in(&folder), 2);
    let files = ["deep/a b.out", "c.ans", "c.out"].map(|name| read(&folder, name));
    assert_eq!(files, [Some("2\n-1\n".into()), Some(saved.into()), None]);
}

#[test]
fn every_wrong_or_unreadable_case_is_named_and_no_file_is_replaced() {
    let folder = folder_of(&[
        ("bad.in", "2 S.C ..."),
        ("more.in", "1 SC .. SC .."),
        ("stale.in", "1\nSC\n..\n"),
        ("stale.ans", "7\n"),
        ("then.in", "1\nSC\n..\n"),
    ]);
    let told = [
        "FAIL bad: case 2, line 1, column 10: fewer cases than the count",
        "FAIL more: line 1, column 9: another map follows; the count 1 is too small; correct the",
        "FAIL stale: stale.ans is not what the oracle prints; delete it",
        "case 1: expected 7, got -1\n",
        "new  then.out\n1 passed, 3 failed\n",
    ];
    assert_fails(&expected_in(&folder), &told);
    let files = ["bad.out", "more.out", "stale.out", "stale.ans"].map(|name| read(&folder, name));
    assert_eq!(files, [None, None, None, Some("7\n".into())]);
}

#[test]
fn one_file_is_checked_whatever_its_age() {
    let (right, wrong) = ("-1\n", "7\n");
    for (saved, code) in [(right, 0), (wrong, 2)] {
        let (input, output) = (("a.in", "1\nSC\n..\n"), ("a.out", saved));
        for folder in [folder_of(&[input, output]), folder_of(&[output, input])] {
            assert_eq!(make_file(&folder, "a.out").code, Some(code));
            assert_eq!(read(&folder, "a.out").unwrap(), saved);
        }
    }
    assert_fails(&make_file(&Scratch::create(), "gone.out"), &["cannot read ", "gone.in"]);
}

#[test]
fn a_write_that_fails_or_is_interrupted_leaves_no_file() {
    // The harness has the number that ends the file's name.
    for end in ["exit 1", r#"kill "${3##*.}"; exit 130"#] {
        let (folder, tools) = (folder_of(&[("a.in", "1\nSC\n..\n")]), Scratch::create());
        let path = path_with(&tools, "cp", &format!(r#"printf - >"$3"; {end}"#));
        let finished = finish(make_command().arg(folder.path.join("a.out")).env("PATH", path));
        assert_ne!(finished.code, Some(0));
        assert_eq!(fs::read_dir(&folder.path).unwrap().count(), 1, "{finished:?}");
    }
}

#[test]
fn a_full_tmpdir_is_not_blamed_on_the_input() {
    // Builds the tools while there is room.
    assert_eq!(make(&["generate", "COUNT=0"]).code, Some(0));
    let folder = folder_of(&[("a.in", &"SC ..\n".repeat(100_000))]);
    for blocks in [1, 200] {
        let finished = finish(make_with_room_for(blocks).arg(folder.path.join("a.out")));
        let told = finished.stdout + &finished.stderr;
        assert!(told.contains("TMPDIR") && !told.contains(".in file"), "{told}");
        assert_eq!((finished.code, read(&folder, "a.out")), (Some(2), None));
    }
}

#[test]
fn no_built_in_rule_of_make_runs() {
    let folder = folder_of(&[("big.in", "1\nSC\n..\n"), ("big.in.sh", "echo"), ("big", "")]);
    assert_eq!(make_file(&folder, "big.out").code, Some(0));
    make(&["--always-make", folder.path.join("big.in").to_str().unwrap()]);
    let files = ["big.in", "big.out"].map(|name| read(&folder, name).unwrap());
    assert_eq!(files, ["1\nSC\n..\n", "-1\n"]);
}

fn of_width(width: usize) -> String {
    format!("1\nSC{0}\n..{0}\n", "#".repeat(width - 2))
}

#[test]
fn an_input_that_the_statement_forbids_gets_its_file_and_a_warning() {
    for (input, output, warning) in [
        ("SC\n..\n", "-1\n", "does not start with one count for all its maps"),
        ("1\nSC\n..\n1\nSC\n..\n", "-1\n-1\n", "does not start with one count for all its maps"),
        ("\u{feff}1\nSC\n..\n", "-1\n", "starts with a UTF-8 byte-order mark"),
        ("\n 01\nSC\n..\n", "-1\n", "is not spelled as"),
        ("1\nsc\n..\n", "-1\n", "has lower case"),
        ("1\r\nSC\r\n..\r\n", "-1\n", "CRLF"),
        ("1\n['SC', '..']\n", "-1\n", "is not spelled as"),
        ("2\nSC\n..\nC.\n..\n", "-1\n0\n", "case 2 has no spawn"),
        (&of_width(10_001), "-1\n", "case 1 has over 10,000 columns"),
    ] {
        let folder = folder_of(&[("a.in", input)]);
        for Finished { code, stderr, .. } in [make_file(&folder, "a.out"), expected_in(&folder)] {
            assert!(stderr.starts_with("warning: ") && stderr.contains(warning), "{stderr}");
            assert_eq!((code, read(&folder, "a.out")), (Some(0), Some(output.into())));
        }
    }
}

#[test]
fn the_warning_for_utf16_names_its_mark() {
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let folder = Scratch::create();
        folder.file("a.in", utf16("1\nSC\n..\n", bytes_of));
        let Finished { code, stderr, .. } = expected_in(&folder);
        assert!(stderr.contains("starts with a UTF-16 byte-order mark"), "{stderr}");
        assert_eq!((code, read(&folder, "a.out")), (Some(0), Some("-1\n".into())));
    }
}

#[test]
fn the_widest_legal_map_draws_no_warning() {
    assert_passes(expected_in(&folder_of(&[("a.in", &of_width(10_000))])), 1);
}

/// A map that the statement forbids would draw a warning.
#[test]
fn the_shipped_cases_keep_to_the_statement_and_the_oracle_agrees_with_them() {
    assert_passes(expected_in(&copy_of_the_shipped()), number_shipped());
}
