//! Bad input is refused with its cause and position, after the answers that came before it.

use crate::support::effort;
use crate::support::in_process::{backends, run, run_joined, run_on, show, Pieces, Run};
use crate::support::spelling::utf16;
use guard_castle::read::Files;

#[track_caller]
pub fn assert_refused(bytes: impl AsRef<[u8]>, output: &str, message_start: &str) {
    let Run { output: printed, end } = run(&bytes);
    let message = end.expect_err("the input is bad");
    assert!(message.starts_with(message_start), "{message}\nshould start with\n{message_start}");
    assert!(!message.contains(char::is_control), "{message:?}");
    assert_eq!(printed, output);
    assert_eq!(show(bytes).end, Err(message), "with --show");
}

#[test]
fn empty_input() {
    for text in ["", " \r\n\u{a0}\n", "\u{feff}", "\x1a"] {
        assert_refused(text, "", "empty input");
        assert_refused(
            utf16(text.trim_start_matches('\u{feff}'), u16::to_le_bytes),
            "",
            "empty input",
        );
    }
}

#[test]
fn counts() {
    assert_refused("-1\nS.C\n...\n", "", "line 1, column 1: unknown character '-'; bad count");
    assert_refused("\n1.5\nS.C\n...\n", "", "line 2, column 2: unknown character '.'; bad count");
    assert_refused("18446744073709551616\n", "", "line 1, column 1: bad count: it does not fit");
    assert_refused(
        "18446744073709551615\nS.C\n...\n",
        "2\n",
        "case 2, line 4, column 1: fewer cases than the count: expected 18446744073709551615, found 1",
    );
}

/// Bad cases, each with the line within it, the column and the cause.
const BAD_CASES: [(&str, usize, usize, &str); 23] = [
    ("S.C\n....", 2, 1, "rows of different widths: 3 and 4"),
    ("S.C.\n...", 2, 1, "rows of different widths: 4 and 3"),
    ("C . S\n. . .", 1, 1, "a row of one cell; the minimum is two (remove any spaces"),
    ("C\n.", 1, 1, "a row of one cell"),
    ("S＃C\n...", 1, 2, "unknown character '＃'"),
    ("\u{a0}\u{a0}S.C\u{a0}.🏰.", 1, 8, "unknown character '🏰'"),
    ("S.C\n...x", 2, 4, "unknown character 'x'"),
    ("S.C\n..\x1b[2J", 2, 3, "unknown character '\\u{1b}'"),
    ("S.C\n...\u{202e}", 2, 4, "unknown character '\\u{202e}'"),
    ("S.C\x1a\u{feff}..x", 1, 7, "unknown character 'x'"),
    ("g.C\n...", 1, 1, "unknown character 'g'"),
    ("S..\n...", 1, 1, "no castle"),
    ("S.C\n..c", 2, 3, "more than one castle"),
    ("CSC\n...", 1, 3, "more than one castle"),
    ("[]", 1, 2, "the array does not hold two rows"),
    ("['S.C']", 1, 7, "the array does not hold two rows"),
    ("['S.C', '...', '...']", 1, 14, "the array does not hold two rows"),
    ("['S.C', '']", 1, 10, "missing row"),
    ("['C . S', '. . .']", 1, 3, "a row of one cell"),
    ("['S.C', '...'", 2, 1, "unknown character 'S'; an array is"),
    ("['S.C\", '...']", 1, 6, "unknown character '\"'"),
    ("['S.C', '...'];", 1, 15, "unknown character ';'"),
    ("输入：grid = ['S.C', '.x.']", 1, 21, "unknown character 'x'"),
];

#[test]
fn bad_cases_among_good_ones() {
    let good = "S.C\n...\n".repeat(40);
    for (case, line, column, cause) in BAD_CASES {
        let message = format!("case 41, line {}, column {column}: {cause}", 81 + line);
        for line_end in ["\n", "\r\n", "\r"] {
            let text = format!("81\n{good}{case}\n{good}").replace('\n', line_end);
            assert_refused(&text, &"2\n".repeat(40), &message);
            assert_refused(utf16(&text, u16::to_be_bytes), &"2\n".repeat(40), &message);
        }
    }
}

#[test]
fn a_missing_row() {
    assert_refused("S.C\n...\nS.C\n\n", "2\n", "case 2, line 3, column 1: missing row");
}

#[test]
fn broken_encodings() {
    let stray = "case 1, line 2, column 4: unknown character";
    assert_refused(b"S.C\n...\xff\n", "", &format!("{stray} '\\xff' (not UTF-8)"));
    assert_refused(b"S.C\n...\xc2", "", &format!("{stray} '\\xc2' (not UTF-8)"));
    assert_refused(b"\x81\xe3\x80 [S.C, ..P]", "", "case 1, line 1, column 5: ");
    for tail in [&b"."[..], b"\x00\xd8", b"\x00\xdc\n\x00"] {
        assert_refused([&utf16("S.C\n...", u16::to_le_bytes), tail].concat(), "", stray);
    }
}

#[test]
fn a_first_line_is_skipped_only_as_a_title_above_a_count() {
    let first_line = |column| format!("case 1, line 1, column {column}: unknown character");
    assert_refused("S.x\n..C\nS.C\n...\n", "", &first_line(3));
    let no_title = "line 1, column 1: text above the rows; a title is";
    assert_refused("Title\nS.C\n...\n", "", no_title);
    assert_refused("Title\nAnother\n1\nS.C\n...\n", "", no_title);
    assert_refused("0 maps\nS.C\n...\n", "", "line 1, column 3: unknown character 'm'; bad count");
    assert_refused(format!("{}\n1\nS.C\n...\n", "t".repeat(201)), "", no_title);
    assert_refused(format!("{:300}1\nS.C\n...\n", "Title"), "", no_title);
    assert_refused("['S.x', '..C']\n1\nS.C\n...\n", "", &first_line(5));
    assert_refused("S.C ... S.x ..C\n", "2\n", "case 2, line 1, column 11: unknown character");
    assert_refused("S.C\n1\nS.C\n...\n", "", "case 1, line 2, column 1: unknown character '1'");
}

#[test]
fn a_width_before_each_map_is_named() {
    let cause = "a number in place of a map; if it is a width line";
    for (text, output, place) in [
        ("2\n3\nS.C\n...\n2\nSC\n..\n", "", "case 1, line 2, column 1"),
        ("Title\n1\n2 3\nS.C\n...\n", "", "case 1, line 3, column 1"),
        ("3\nS.C\n...\n2\nSC\n..\n", "2\n", "case 2, line 4, column 1"),
    ] {
        assert_refused(text, output, &format!("{place}: {cause}"));
    }
    assert!(run_joined("1\n3\nS.C\n...\n").end.unwrap_err().contains(cause));
}

#[test]
fn the_error_is_on_the_first_line_skipped_or_on_a_bad_count() {
    for (start, error, names_a_title) in [
        ("Sample\n1x", "line 2, column 2: unknown character 'x'; bad count", false),
        ("CSP-S\n1x", "line 2, column 2: unknown character 'x'; bad count", false),
        ("Sample\n\n-1", "line 3, column 1: unknown character '-'; bad count", false),
        ("Sample\n1\nS.x ...", "case 1, line 3, column 3: unknown character 'x'", false),
        ("1 S.x .C.", "case 1, line 1, column 5: unknown character 'x'", false),
        ("1x", "line 1, column 2: unknown character 'x'; bad count", false),
        ("1 3", "line 1, column 3: unknown character '3'; bad count", false),
        ("S.x", "case 1, line 1, column 3: unknown character 'x'; a cell", false),
        ("Title", "line 1, column 1: text above the rows", true),
    ] {
        let text = format!("{start}\nS.C\n...\n");
        assert_refused(&text, "", error);
        assert_eq!(run(text).end.unwrap_err().contains("title"), names_a_title, "{start}");
    }
}

#[test]
fn every_byte_is_validated_even_once_the_answer_is_known() {
    for width in [20, 200, 520] {
        let case = format!("1\nSC{}\n{}\n{:.<200}", ".".repeat(width - 2), ".".repeat(width), "");
        for column in (1..width).step_by(effort(31, 1)).chain([width]) {
            for byte in (0..=255).filter(|byte| !b".#SPsp \t\r\n\x0b\x0c\x1a".contains(byte)) {
                let mut bytes = case.clone().into_bytes();
                bytes[2 + width + column] = byte;
                for backend in backends() {
                    let message =
                        run_on(backend, Pieces::whole(&bytes), Files::One, None).end.unwrap_err();
                    assert!(message.starts_with(&format!("case 1, line 3, column {column}: ")));
                }
            }
        }
    }
}
