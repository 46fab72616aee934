//! Bad input is refused with its cause and position, after the answers that came before it.

use crate::support::effort;
use crate::support::in_process::{assert_refused, backends, run, run_on, Pieces, Run};
use crate::support::spelling::utf16;
use guard_castle::cli::{command::answer_input, exit::Failure, output::Output};
use guard_castle::{read::Error, solve::simd::Backend};
use std::io::{self, Read};

#[test]
fn empty_input() {
    for (text, line) in [("", 1), (" \r\n\u{a0}\n", 3), ("\u{feff}", 1), ("\x1a\n", 2)] {
        let message = format!("line {line}, column 1: empty input");
        assert_refused(text, "", &message);
        assert_refused(utf16(text, u16::to_le_bytes), "", &message);
    }
}

#[test]
fn a_gzip_file_is_named() {
    // A header with a file name, and what could pass for a count and a case.
    let bytes = b"\x1f\x8b\x08\x08\0\0\0\0\0\x03a.in\0\n1\nS.C\n...\n";
    assert_refused(bytes, "", "line 1, column 1: this is a gzip file");
}

#[test]
fn the_refusal_of_an_xz_or_zst_file_allows_that_it_is_compressed() {
    for start in [&b"\xfd7zXZ\0\0\x04"[..], b"\x28\xb5\x2f\xfd\x24\x0a\x51\0\0"] {
        assert!(run(start).end.unwrap_err().contains("it may be compressed"));
    }
}

#[test]
fn counts() {
    assert_refused("-1\nS.C\n...\n", "", "line 1, column 1: unexpected character '-'; bad count");
    assert_refused(
        "\n1.5\nS.C\n...\n",
        "",
        "line 2, column 2: unexpected character '.'; bad count",
    );
    assert_refused("18446744073709551616\n", "", "line 1, column 1: bad count: it does not fit");
    assert_refused(
        "18446744073709551615\nS.C\n...\n",
        "2\n",
        "case 2, line 4, column 1: fewer cases than the count: expected 18446744073709551615, found 1",
    );
}

/// Bad cases, each with the line within it, the column and the cause.
const BAD_CASES: [(&str, usize, usize, &str); 26] = [
    ("S.C\n....", 2, 1, "rows of different widths: 3 and 4"),
    ("S.C.\n...", 2, 1, "rows of different widths: 4 and 3"),
    ("C . S\n. . .", 1, 1, "a row needs two or more cells, with no spaces"),
    ("C\n.", 1, 1, "a row needs two"),
    ("S＃C\n...", 1, 2, "unexpected character '＃'"),
    ("\u{a0}\u{a0}S.C\u{a0}.🏰.", 1, 8, "unexpected character '🏰'"),
    ("S.C\n...x", 2, 4, "unexpected character 'x'"),
    ("S.C\n..\x1b[2J", 2, 3, "unexpected character '\\u{1b}'"),
    ("S.C\n...\u{202e}", 2, 4, "unexpected character '\\u{202e}'"),
    ("S.C\x1a\u{feff}..x", 1, 7, "unexpected character 'x'"),
    ("S3C\n...", 1, 2, "unexpected character '3'"),
    ("S.C3\n...", 1, 4, "unexpected character '3'"),
    ("S.C\n..3", 2, 3, "unexpected character '3'"),
    ("g.C\n...", 1, 1, "unexpected character 'g'"),
    ("S..\n...", 1, 1, "no castle"),
    ("S.C\n..c", 2, 3, "more than one castle"),
    ("CSC\n...", 1, 3, "more than one castle"),
    ("[]", 1, 2, "unexpected character ']'; an array is two quoted rows"),
    ("['S.C']", 1, 7, "unexpected character ']'"),
    ("['S.C', '...', '...']", 1, 16, "unexpected character '\\''"),
    ("['S.C', '']", 1, 10, "a row needs two"),
    ("['C . S', '. . .']", 1, 3, "a row needs two"),
    ("['S.C', '...'", 2, 1, "unexpected character 'S'; an array is"),
    ("['S.C\", '...']", 1, 6, "unexpected character '\"'"),
    ("['S.C', '...'];", 1, 15, "unexpected character ';'"),
    ("输入：grid = ['S.C', '.x.']", 1, 21, "unexpected character 'x'"),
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
    let stray = "case 1, line 2, column 4: ";
    assert_refused(b"S.C\n...\xff\n", "", &format!("{stray}the byte 0xff is not UTF-8"));
    assert_refused(b"S.C\n...\xc2", "", &format!("{stray}the byte 0xc2 is not UTF-8"));
    assert_refused(b"\x81\xe3\x80 [S.C, ..P]", "", "line 1, column 5: ");
    for tail in [&b"."[..], b"\x00\xd8", b"\x00\xdc\n\x00"] {
        assert_refused([&utf16("S.C\n...", u16::to_le_bytes), tail].concat(), "", stray);
    }
}

#[test]
fn the_fault_above_good_rows_is_blamed_and_not_the_rows() {
    for (start, error) in [
        ("Sample\n1x", "line 2, column 2: unexpected character 'x'; bad count"),
        ("Sample\n\n-1", "line 3, column 1: unexpected character '-'; bad count"),
        ("1x", "line 1, column 2: unexpected character 'x'; bad count"),
        ("1 3", "line 1, column 3: unexpected character '3'; bad count"),
        ("0 maps", "line 1, column 3: unexpected character 'm'; bad count"),
        ("Title", "line 1, column 1: text above the rows"),
        ("Title\nAnd\nmore", "line 3, column 1: text above the rows"),
        ("Title\nAnother\n1\nS.x ...", "case 1, line 4, column 3: unexpected character 'x'"),
        ("Sample\n1\nS.x ...", "case 1, line 3, column 3: unexpected character 'x'"),
        ("2 S.x ..C", "case 1, line 1, column 5: unexpected character 'x'"),
        ("1 scxsp\n1", "case 1, line 1, column 5: unexpected character 'x'"),
        ("S.x", "case 1, line 1, column 3: unexpected character 'x'; a cell"),
        ("sc\n.x", "case 1, line 2, column 2: unexpected character 'x'; a cell"),
        ("S.C\n1", "case 1, line 2, column 1: unexpected character '1'"),
        ("['S.x', '..C']\n1", "case 1, line 1, column 5: unexpected character 'x'"),
    ] {
        assert_refused(format!("{start}\nS.C\n...\n"), "", error);
    }
}

#[test]
fn a_number_in_place_of_a_map_has_one_cause() {
    let width = |count| format!(", such as a width; only maps may follow the count {count}");
    let too_large = |count| format!("; the count {count} may be too large");
    for (text, output, place, cause) in [
        ("2\n3\nS.C\n...\n2\nSC\n..\n", "", "case 1, line 2, column 1", width(2)),
        ("Title\n1\n2 3\nS.C\n...\n", "", "case 1, line 3, column 1", width(1)),
        ("1 SC ..\n1\n3 S.C ...\n", "-1\n", "case 2, line 3, column 1", width(1)),
        ("2\nS.C\n...1\nSC\n..\n", "2\n", "case 2, line 3, column 4", too_large(2)),
        ("3\nSC\n..\nSC\n..\n1\nSC ..\n", "-1\n-1\n", "case 3, line 6, column 1", too_large(3)),
    ] {
        let end = Err(format!("{place}: a number in place of a map{cause}"));
        assert_eq!(run(text), Run { output: output.into(), end });
    }
}

#[test]
fn a_line_that_may_be_mistaken_for_a_count_or_for_rows_is_named() {
    let count = |number| format!("({number} was read as a count; only maps may follow a count)");
    let rows = |line| format!("(line {line} was read as rows; remove it if it is a title)");
    for (text, end) in [
        ("4\n# first\nS.C\n...", count(4)),
        ("2\nS.C\n...\n# second\nSC\n..", count(2)),
        ("Guard the Castle\n21\nHard\n['S.C', '...']", count(21)),
        ("CS 101 homework\n1\nS.C\n...", rows(1)),
        ("\n\n### 1\n1\nS.C\n...", rows(3)),
        ("1\nS.C\n.x.", "a cell is one of . # S P C".into()),
        ("S.C ...\nS.C .x.", "a cell is one of . # S P C".into()),
        ("2\nS.C\n...", "expected 2, found 1".into()),
    ] {
        let message = run(text).end.unwrap_err();
        assert!(message.ends_with(&end), "{message}");
    }
}

#[test]
fn data_after_the_last_counted_case() {
    let too_small = "line 4, column 1: another map follows; the count 1 is too small";
    let text = "line 4, column 1: text after the last counted case";
    for (rest, error) in [
        ("SC\n..\n", too_small),
        ("grid = ['SC', '..']", too_small),
        ("END", text),
        ("Title\n1\nSC\n..\n", text),
        ("1x\n", "line 4, column 2: unexpected character 'x'; bad count"),
        ("2\n", "case 2, line 5, column 1: fewer cases than the count: expected 2, found 0"),
    ] {
        assert_refused(format!("1\nS.C\n...\n{rest}"), "2\n", error);
    }
}

#[test]
fn nothing_is_skipped_below_a_count_or_among_bare_rows() {
    assert_refused("1\nMap: ['SC', '..']", "", "case 1, line 2, column 1: unexpected character");
    assert_refused("SC ..\nDone", "-1\n", "case 2, line 2, column 1: unexpected character");
    for text in ["SC ..\n['SC', '..']", "SC ..\n1\nSC .."] {
        assert_refused(text, "-1\n", "case 2, line 2, column 1: a count or an array after rows");
    }
}

/// The last map's bottom row might have gone on, but the others are whole.
#[test]
fn a_failed_read_is_no_end_of_the_input() {
    struct Broken;

    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    // The longer text fills one read, so it is the fast path's top-up that fails.
    for cases in [2, 32_767] {
        let text = "S.C\n...\n".repeat(cases - 1) + " S.C ...\nS.C ...";
        let (mut source, mut written) = (text.as_bytes().chain(Broken), Vec::new());
        let end = answer_input(Backend::fastest(), &mut source, &Output::new(&mut written), None);
        assert!(matches!(end, Err(Failure::Input(Error::Read(_)))), "{end:?}");
        assert!(written == "2\n".repeat(cases).as_bytes());
    }
}

#[test]
fn every_byte_is_validated_even_once_the_answer_is_known() {
    for width in effort(vec![20, 520], vec![20, 200, 520]) {
        let case = format!("1\nSC{}\n{}\n{:.<200}", ".".repeat(width - 2), ".".repeat(width), "");
        for column in (1..width).step_by(effort(331, 1)).chain([width]) {
            for byte in (0..=255).filter(|byte| !b".#SPsp \t\r\n\x0b\x0c\x1a".contains(byte)) {
                let mut bytes = case.clone().into_bytes();
                bytes[2 + width + column] = byte;
                for backend in backends() {
                    let message = run_on(backend, Pieces::whole(&bytes), None).end.unwrap_err();
                    assert!(message.starts_with(&format!("case 1, line 3, column {column}: ")));
                }
            }
        }
    }
}
