//! How `make cases` compares an output with the expected one, and shows the difference.

use crate::support::harness::*;
use crate::support::shipped::copy_of_the_shipped;
use crate::support::system::{finish, Scratch};

#[test]
fn only_carriage_returns_at_line_ends_and_a_missing_final_newline_are_ignored() {
    let files = [("a b.in", "1\r\n2"), ("a b.out", "1\n2\n"), ("c.in", "3\n"), ("c.out", "3\r")];
    assert_eq!(
        with_bin("cat", &files).stdout,
        "solver: cat\nok   a b\nok   c\n2 passed, 0 failed\n"
    );

    for (printed, verdict) in [
        ("", "no output"),
        ("1 \n", "COMPARE=words ignores\n    line 1: expected \"1\\n\", got \"1 \\n\"\n"),
        ("\t1\n", "COMPARE=words ignores\n    line 1: expected \"1\\n\", got \"<tab>1\\n\"\n"),
        ("1\n\n", "COMPARE=words ignores\n    line 2: expected nothing, got \"\\n\"\n"),
        ("\r1\n", "COMPARE=words ignores\n    line 1: expected \"1\\n\", got \"<cr>1\\n\"\n"),
        ("01\n", "case 1: expected 1, got 01\n"),
    ] {
        let finished = with_bin("cat", &[("a.in", printed), PAIR[1]]);
        assert_fails(&finished, &["FAIL a: ", verdict, "\n0 passed, 1 failed\n"]);
    }
    let split = with_bin("cat", &[("a.in", "1\r2\n"), ("a.out", "12\n")]);
    assert_fails(&split, &["line 1: 1<cr>2\n"]);
}

#[test]
fn comparing_words_ignores_the_blank_space_between_them() {
    let by_words = |printed, expected| {
        let folder = folder_of(&[("a.in", printed), ("a.out", expected)]);
        finish(cases_in(&folder).args(["BIN=cat", "COMPARE=words"]))
    };
    for printed in ["1 \n2 \n", "1 2", "\n\t1\r\n\n2\n\n"] {
        assert_passes(by_words(printed, "1\n2\n"), 1);
    }
    for (printed, expected, verdict) in [
        ("1 3 ", "1\n2\n", "wrong answer\n    case 2: expected 2, got 3\n"),
        ("-12", "-1 2", "case 1: expected -1, got -12\n"),
        (" \n", "1\n", "no output\n"),
        ("1 two", "1\n2\n", "not one integer per word\n    word 2: two\n"),
        ("Case  1: 2", "Case 1: 3", "word 3: expected \"3\", got \"2\"\n"),
    ] {
        assert_fails(&by_words(printed, expected), &[verdict]);
    }
    for target in ["cases", "stress"] {
        let finished = make(&[target, "BIN=cat", "COMPARE=word"]);
        assert!(finished.stderr.starts_with("COMPARE must be exact or words\n"), "{finished:?}");
        assert_eq!((finished.code, finished.stdout.as_str()), (Some(2), ""));
    }
}

#[test]
fn an_expected_file_that_does_not_fit_the_count_is_blamed() {
    let stale = "FAIL a: the expected file does not fit the input's count: it answers 2, not";
    let joined = "if the input is joined files, give it one count for all its maps";
    for (input, solver, verdict) in [
        ("1\nSC\n..\n", "echo -1", format!("{stale} 1; if it is stale, delete it; ")),
        ("1\nSC\n..\n1\nSC\n..\n", "echo -1", format!("; {joined}\n0 passed")),
        ("\u{feff}\r\n3 SC .. SC .. SC ..", "seq 3", format!("{stale} 3;")),
        ("0\n", "true", format!("{stale} 0;")),
        ("2\nSC\n..\nSC\n..\n", "echo -1", "case 2: expected -1, got nothing".into()),
        ("1\nSC\n..\n1\nSC\n..\n", "echo -1; echo 0", "case 2: expected -1, got 0".into()),
        ("1 title\n2\nSC\n..\nSC\n..\n", "echo -1", "case 2: expected -1, got nothing".into()),
    ] {
        assert_fails(&with_bin(solver, &[("a.in", input), ("a.out", "-1\n-1\n")]), &[&verdict]);
    }
}

#[test]
fn output_of_another_form_is_shown_and_no_case_is_made_up() {
    let not_integers = "wrong answer: the output is not one integer per line\n    line";
    let long = "a long line ".repeat(20);
    for (printed, verdict) in [
        ("width is 3\n1\n", format!("{not_integers} 1: width is 3")),
        ("1\nCase #1: 2\nmore\n", format!("{not_integers} 2: Case #1: 2")),
        ("1 2\n", format!("{not_integers} 1: 1 2")),
        (&long, format!("{not_integers} 1: {long}")),
        (&"x".repeat(3_000_000), format!("{not_integers} 1: {} (cut)", "x".repeat(2000))),
        ("1\0", format!("{not_integers} 1: 1?")),
        ("Wrong:\x1b\u{9b}\n", format!("{not_integers} 1: Wrong:???")),
        ("1\n7\n8\n", "wrong answer\n    more answers than cases: expected 1, got 3; the first extra one is 7".into()),
    ] {
        let finished = with_bin("cat", &[("a.in", printed), PAIR[1]]);
        assert_eq!(finished.stdout, format!("solver: cat\nFAIL a: {verdict}\n0 passed, 1 failed\n"));
    }
    let own_format = with_bin("cat", &[("a.in", "Case #1: 2"), ("a.out", "Case #1: 3")]);
    assert_fails(&own_format, &["wrong answer\n    line 1: expected \"Case #1: 3\\n\", got"]);
}

#[test]
fn a_byte_order_mark_is_ignored_on_expected_output_and_else_named() {
    assert_passes(with_bin("cat", &[PAIR[0], ("a.out", "\u{feff}1\r\n")]), 1);

    let in_utf16 = "FAIL a: the expected output is in UTF-16; save it as UTF-8\n";
    for (printed, expected, verdict) in [
        (&b"1\n"[..], &b"\xff\xfe1\0\r\0\n\0"[..], in_utf16),
        (b"1\n", b"\xfe\xff\x001\0\n", in_utf16),
        (b"1\n", b"1\0\n\0", in_utf16),
        (b"\xef\xbb\xbf1\n", b"1\n", "the output starts with a UTF-8 byte-order mark\n"),
        (b"\xff\xfe1\0\n\0", b"1\n", "the output starts with a UTF-16 byte-order mark\n"),
        (b"\xff\xfe1\0\n\0", b"\xff\xfe1\0\n\0", in_utf16),
        (b"\xef\xbb\xbf1\n", b"\xef\xbb\xbf1\n", "starts with a UTF-8 byte-order mark\n"),
    ] {
        let folder = Scratch::create();
        folder.file("a.in", printed);
        folder.file("a.out", expected);
        assert_fails(&finish(cases_in(&folder).arg("BIN=cat")), &[verdict]);
    }
}

#[test]
fn a_wrong_answer_is_shown_with_its_map() {
    let wide = format!("S{}C", ".".repeat(98));
    let input = format!("6\r\nS.C\r\n...\r\nSC ..\n{wide}\n{wide}\n{}", "CS\n##\n".repeat(3));
    let files = [("a.in", input.as_str()), ("a.out", "3\n-1\n0\n4\n5\n6\n")];
    let cut = format!("        {} (cut)\n", &wide[..66]);
    let expected = format!(
        "FAIL a: wrong answer\n    case 1: expected 3, got 4\n        S.C\n        ...\n    \
         case 3: expected 0, got -1\n{cut}{cut}    case 4: expected 4, got 9\n        CS\n        ##\n    \
         and 2 more differ\n0 passed, 1 failed\n"
    );
    assert_fails(&with_script("printf '%s\\n' 4 -1 -1 9 9", &files), &[&expected]);

    let titled = [("a.in", "Sample\n1\nSC\n..\nS.C\n...\n"), ("a.out", "1\n2\n")];
    assert_fails(&with_bin("echo 1; echo 3", &titled), &["case 2: expected 2, got 3\n0 passed"]);
}

#[test]
fn a_solver_whose_infinity_is_10000_fails_the_shipped_cases() {
    let finished = finish(cases_in(&copy_of_the_shipped()).env("BIN", with_infinity_of_10000()));
    assert_fails(&finished, &["case 1: expected 10000, got -1\n", " 1 failed\n"]);
}
