//! `make expected` and `make NAME.out`.

use crate::support::harness::{assert_fails, assert_passes, folder_of, make};
use crate::support::shipped::{copy_of_the_shipped, number_shipped};
use crate::support::system::{Finished, Scratch};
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
        ("SC\n..\n", "-1\n", "does not start with the count"),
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
fn the_widest_legal_map_draws_no_warning() {
    assert_passes(expected_in(&folder_of(&[("a.in", &of_width(10_000))])), 1);
}

/// A map that the statement forbids would draw a warning.
#[test]
fn the_shipped_cases_keep_to_the_statement_and_the_oracle_agrees_with_them() {
    assert_passes(expected_in(&copy_of_the_shipped()), number_shipped());
}
