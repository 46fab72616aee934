//! Which files `make cases` takes for cases, and `make test` and `make help`.

use crate::support::harness::*;
use crate::support::system::{finish, Scratch};
use std::fs;
use std::os::unix::fs::symlink;

#[test]
fn the_command_for_a_missing_out_file_can_be_pasted() {
    for name in ["a b", "it's $HOME", "n=2"] {
        let folder = folder_of(&[(&format!("{name}.in"), "1\nSC\n..\n")]);
        let finished = finish(cases_in(&folder).arg("BIN=cat"));
        assert_eq!(paste(finished.stdout.split('`').nth(1).unwrap()).stderr, "", "{finished:?}");
        assert_eq!(fs::read_to_string(folder.path.join(format!("{name}.out"))).unwrap(), "-1\n");
    }
}

#[test]
fn every_file_is_run_or_named() {
    let files = [
        PAIR[0],
        ("a.ans", "1\n"),
        ("deep/er/b.in", "1\n"),
        ("deep/er/b.out", "2\n"),
        ("deep/er/b.ans", ""),
        ("c.in", ""),
        ("d.ans", ""),
        ("d.out", ""),
        ("deep/notes\x1b.txt", ""),
        (".DS_Store", ""),
        (".old/e.in", ""),
    ];
    let finished = with_bin("cat", &files);
    let lines = [
        "ok   a\n",
        "FAIL deep/er/b: wrong answer",
        "skip deep/er/b.ans",
        "FAIL c: no .out file; `make expected CASES=",
        "FAIL d: no .in file",
        "skip deep/notes?.txt",
        "\n1 passed, 3 failed\n",
    ];
    assert_fails(&finished, &lines);
    assert!(!finished.stdout.contains("DS_Store") && !finished.stdout.contains(".old"));
    assert_fails(&with_bin("cat", &[]), &["no cases", "0 passed, 0 failed"]);
}

#[test]
fn settings_come_from_the_environment_too() {
    let folder = folder_of(&PAIR);
    let one_case = folder.path.join("a.in");
    let finished = finish(make_command().arg("cases").env("BIN", "false").env("CASES", one_case));
    assert_fails(&finished, &["solver: false\nFAIL a: exit code 1\n", "0 passed, 1 failed"]);
}

#[test]
fn a_case_counts_once_whatever_links_there_are() {
    let folder =
        folder_of(&[PAIR[0], PAIR[1], ("sub/b.in", "1"), ("sub/b.out", "1"), ("c.out", "")]);
    let elsewhere = folder_of(&PAIR);
    for (target, link) in [(".", "self"), ("..", "sub/up"), ("sub", "twin"), ("gone", "c.in")] {
        symlink(target, folder.path.join(link)).unwrap();
    }
    symlink(&elsewhere.path, folder.path.join("more")).unwrap();
    let told = ["ok   a\nok   more/a\nok   sub/b\nFAIL c: cannot read", "\n3 passed, 1 failed\n"];
    assert_fails(&finish(cases_in(&folder).arg("BIN=cat")), &told);
}

#[test]
fn make_test_fails_just_when_the_rust_tests_do() {
    for (cargo, code) in [("exit 0", 0), ("exit 101", 2)] {
        let (folder, tools) = (folder_of(&PAIR), Scratch::create());
        let mut make = make_command();
        make.args(["test", "BIN=cat"]).env("CASES", &folder.path);
        assert_eq!(finish(make.env("PATH", path_with(&tools, "cargo", cargo))).code, Some(code));
    }
}

#[test]
fn help_names_every_target() {
    let help = make(&["help"]).stdout;
    let makefile = include_str!("../../../Makefile")
        .lines()
        .filter(|line| !line.starts_with(['\t', '#', '.']));
    let targets = makefile.filter_map(|line| line.split_once(':')).map(|(name, _)| name);
    for target in targets.filter(|name| !name.contains(' ')) {
        assert!(help.contains(&format!("{:13}", target.replace('%', "NAME"))), "{target}");
    }
}
