//! Titles and pasted text: prose is skipped, and each sign of a map stops the run.

use crate::support::in_process::{assert_refused, run, run_once, Run};
use crate::support::spelling::utf16;
use crate::support::{effort, oracle, random::Random, shapes};

const ARRAY: &str = "[\"S.C\", \"..P\"]";
const MIB: usize = 1 << 20;

#[test]
fn prose_is_skipped_as_a_title_and_around_arrays() {
    for prose in [
        "LCP 38",
        "2024.01.05",
        "pass",
        "#",
        "C",
        "1 ## heading",
        "n in [2, 20)",
        "Sample [",
        "and so on ... '.' \"#\" '.. ..' 'x",
        "main.cpp s.c_str() CSP2 \\nothing",
        r#"{"key": 1} {'it"s' : 2} { \"key\": 3}"#,
        &format!("{}xx", "c ".repeat(20)),
        &format!("x{:255}..", ""),
    ] {
        assert_eq!(run(format!("{prose}\n2 S.C ..P SC ..")), Run::clean("2\n-1\n"), "{prose}");
        let pasted = format!("{prose}\n{ARRAY}\n{prose}\n{ARRAY} {prose}\nEnd");
        assert_eq!(run(pasted), Run::clean("2\n2\n"), "{prose}");
    }
}

#[test]
fn a_title_may_have_a_line_that_is_only_a_number() {
    for title in ["Guard the Castle\nproblem\n38\nthe examples", "Guard\nthe Castle\n38\n2024"] {
        assert_eq!(run(format!("{title}\n2\nS.C\n..P\nSC\n..\n")), Run::clean("2\n-1\n"));
        assert_eq!(run(format!("{title}\n{ARRAY}\n2\n{ARRAY}")), Run::clean("2\n2\n"));
    }
}

#[test]
fn an_array_may_touch_any_text() {
    for text in [
        &b"Tests: f(vec![\"S.C\", \"..P\"], 2); and f(vec![\"SC\", \"..\"], -1);"[..],
        b"[\n  [\n    \"S.C\",\n    \"..P\",\n  ],\n  [\"SC\",\n\"..\"]\n]",
        b"{\"S.C\", \"..P\"}\n0\n{\"SC\", \"..\"}\n-1\n",
        b"1. ['S.C', '..P'] ...\n2. ['SC', '..']",
        br#"{"examples": "grid = [\"S.C\", \"..P\"] or [\'SC\',\'..\']"}"#,
        b"\xca\xe4\xc8\xeb\xa3['S.C', '..P']\xe3\x80\n\x81[ \x81{['SC', '..']\xf0",
    ] {
        assert_eq!(run(text), Run::clean("2\n-1\n"), "{}", text.escape_ascii());
    }
}

/// Each line has just one sign, at this column, and is refused as a title and in pasted text.
#[track_caller]
fn assert_signs(lines: &[(&str, usize)]) {
    for (line, column) in lines {
        let Run { output, end } = run(format!("{ARRAY}\n{line}"));
        let place = format!("line 2, column {column}: ");
        assert!(output == "2\n" && end.clone().unwrap_err().contains(&place), "{line}: {end:?}");
        assert!(run(format!("{line}\n1\nS.C\n..P\n")).end.is_err(), "{line}");
    }
}

#[test]
fn the_first_sign_is_a_bracket_and_then_a_quote() {
    assert_signs(&[
        ("x = [\"spam\"]", 9),
        ("x = { 'eggs', 1 }", 8),
        ("x = [“……”]", 6),
        (r#"x = [\"\"]"#, 8),
        ("x = ['key': 1]", 7),
        ("x = [['S', '.'], ['.', 'C']]", 8),
    ]);
    assert_refused(format!("{ARRAY} [ "), "2\n", "case 2, line 1, column 18: the input ends");
}

#[test]
fn the_second_sign_is_a_word_of_cells() {
    assert_signs(&[
        ("The rows are S.C and so on", 14),
        ("in cpp or not", 4),
        ("in C# or not", 4),
        ("地图s.和", 3),
        ("top = '..' or not", 7),
        (r#"top = \"..\""#, 8),
        ("top = “..”", 7),
        (r#"run("1\nsc\nand")"#, 9),
        (r#"run("1\tsc\rand")"#, 9),
        (r#"x = {"SC": 1}"#, 6),
    ]);
}

#[test]
fn the_third_sign_is_a_line_of_rows_with_one_typo() {
    let wide = format!("{}xx", ".".repeat(256));
    assert_signs(&[("...", 1), ("  S.C.x..P.", 3), ("# S", 1), ("12S.xC", 1), (&wide, 1)]);
}

#[test]
fn text_that_may_be_in_another_encoding_is_refused() {
    assert_signs(&[("some \0 text", 6)]);
    let error = "line 1, column 1: unexpected character '输'; \
                 it may be compressed, or in another encoding";
    assert_refused(utf16(&format!("输入：{ARRAY}"), u16::to_le_bytes), "", error);
}

#[test]
fn text_with_no_map_is_refused() {
    for text in ["Words.\nMore words\n", "[1, 2]\n[]\n"] {
        assert_refused(text, "", "line 3, column 1: no map found");
    }
}

/// To look to the end of the line, or count its columns, from each of these would take minutes.
#[test]
fn a_long_line_does_not_hang() {
    for (piece, maps) in [("['SC','..'] ", 1), ("[1,", 0), ("{'a':", 0), ("1\n", 0)] {
        let pieces = effort(50_000, 200_000);
        let text = format!("Some\ntext {}{ARRAY}", piece.repeat(pieces));
        let Run { output, end } = run_once(text);
        assert_eq!((output.lines().count(), end), (pieces * maps + 1, Ok(())), "{piece}");
    }
}

/// To count the lines above each of these would take minutes.
#[test]
fn a_long_title_does_not_hang() {
    let title = "1 .xy\n".repeat(effort(10_000, 170_000));
    assert_eq!(run_once(title + "1\nS.C\n..P\n"), Run::clean("2\n"));
}

#[test]
fn arrays_of_any_size() {
    let grids = [shapes::hard(&mut Random::new(1), effort(1000, 140_000))];
    let (top, bottom) = (grids[0].row(0), grids[0].row(1));
    let blank = "\u{3000}\n".repeat(effort(300, 30_000));
    let text = format!("Input: [{blank}'{top}'{blank},'{bottom}'{blank}] and\n");
    let expected = Run::clean(&oracle::output_for(&grids));
    assert_eq!(run(&text), expected);
    assert_eq!(run(utf16(&text, u16::to_be_bytes)), expected);
}

#[test]
fn prose_is_limited_but_blank_space_is_not() {
    let around = |text: &str| run_once(format!("{text}\n{ARRAY}\n{text}\n{ARRAY}"));
    let most = "a_line_of_16_byt\n".repeat(MIB / 16);
    assert_eq!(around(&most), Run::clean("2\n2\n"));
    assert_eq!(around(&format!("Words{}", " \n".repeat(MIB))), Run::clean("2\n2\n"));
    for long in [most + "!", "x".repeat(MIB + 1), "[".repeat(MIB + 1)] {
        assert!(around(&long).end.unwrap_err().contains("over 1 MiB of text"));
    }
}
