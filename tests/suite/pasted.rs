//! Pasted text: what is read, what is refused, what draws a warning, and what is skipped.

use crate::refusals::assert_refused;
use crate::support::in_process::{run, run_once, Run};
use crate::support::random::Random;
use crate::support::spelling::utf16;
use crate::support::system::without_hanging;
use crate::support::{effort, oracle, shapes};

const FIRST: &str = "[\"S.C\", \"..P\"]";
const MIB: usize = 1 << 20;

#[test]
fn text_around_arrays_is_skipped() {
    for text in [
        &b"{\"S.C\", \"..P\"}\n0\n{\"SC\", \"..\"}\n-1\n"[..],
        b"#\n# grid = ['S.C', '..P']\n#\n# grid = ['SC', '..']\n",
        b"Tests: f(vec![\"S.C\", \"..P\"], 2); and f(vec![\"SC\", \"..\"], -1);",
        b"[\n  [\n    \"S.C\",\n    \"..P\",\n  ],\n  [\"SC\",\n\"..\"]\n]",
        b"## C# = ['S.C', '..P']\n## C# notes\n['SC', '..']",
        b"1. ['S.C', '..P']\n2. ['SC', '..']",
        b"['S.C', '..P'] ...\n## Next\n... ['SC', '..']",
        b"> ['S.C', '..P']\nSC\n..\nThat is all.",
        b"['S.C', '..P'] SC\n..",
        b"['S.C', '..P'] ..\n\nSC",
        b"['S.C', '..P']\nSC .. # lost",
        b"\xca\xe4\xc8\xeb\xa3['S.C', '..P']\xe3\x80\n\x81[ \x81{['SC', '..']\xf0",
        b"['S.C', '..P']\x1a\n['SC', '..']",
    ] {
        assert_eq!(run(text), Run::clean("2\n-1\n"), "{}", text.escape_ascii());
    }
}

#[test]
fn quotes_may_be_escaped() {
    let json = r#"{"examples": ["grid = [\"S.C\", \"..P\"]", "[\'SC\',\'..\']"]}"#;
    assert_eq!(run(json), Run::clean("2\n-1\n"));
    assert_eq!(run(format!("1\n{}", r#"[\"S.C\", \"..P\"]"#)), Run::clean("2\n"));
}

#[test]
fn what_is_no_map_is_skipped_in_silence() {
    let banner = "#".repeat(effort(30_000, 300_000));
    for text in [
        "...",
        "...\n...",
        "####\n####",
        &format!("{banner}\n{banner}"),
        "## C# notes",
        "# S",
        "C",
        "let Foo { pos, .. } = x; Point { c, .. }; {sc, ..}",
        "*.cpp \"*.cpp\" \"C#\" [...s] s.c",
        "{\"cpp\": \"...\"}",
        "marks = ['S', 'P', 'C']; if (c in {\"C\", \"S\"}) [c for c in ['.', '#']]",
        "{\"cpp\": \"\", \"c\": \"...\"} [\"cpp\", \"css\"] ['cp' 'pp'] [['s', 'p'], ['c', 'p']]",
        "css\ncpp\npc",
        "dirs = [\".\", \"..\"]; Point { c, .. }; xs[..]; [\"CSS3\", \"JS\"]",
        "tags: [\"C#\"]; [\"C#\", \"F#\"] [C#, F#] [\"C\", \"C#\"]",
        "Java\nC\nC#\nGo",
        "s.c_str(), main.cpp, etc... C# or CSP",
    ] {
        let clean = Run::clean("2\n2\n");
        assert_eq!(run(format!("{FIRST}\n{text}\n{FIRST}\n{text}")), clean, "{text}");
        assert_eq!(run(format!("{text}\n{FIRST}\n{FIRST}")), clean, "{text}");
    }
}

#[test]
fn a_heading_is_no_map() {
    for heading in ["## C#", "  ## c# ", "# C", "### C#", "###### C# C"] {
        let text = format!("{heading}\n{FIRST}\n{heading}\n{FIRST}\n{heading}");
        assert_eq!(run(text), Run::clean("2\n2\n"), "{heading}");
    }
    assert_eq!(run("## C#\n1\nS.C\n..P"), Run::clean("2\n"));
    // After a count, with a spawn or in another form, it is a map.
    for (text, output) in [
        ("1\n## C#", "0\n"),
        ("['SC','..']\n## CS", "-1\n-1\n"),
        ("['C#', 'S.']\nC#\n.S", "-1\n1\n"),
    ] {
        assert_eq!(run(text), Run::clean(output), "{text}");
    }
}

#[test]
fn bare_rows_are_read_below_text_that_is_like_them() {
    for text in ["..", "....\n", "fn main() {", "n in [2, 20)", "## C# notes"] {
        assert_eq!(run(format!("{FIRST}\n{text}\nS.C\n#.#\n")), Run::clean("2\n1\n"), "{text}");
    }
}

#[test]
fn the_first_word_that_may_be_a_row_draws_a_warning() {
    let wide = format!("rows: {}C", ".".repeat(effort(30_000, 300_000)));
    for (text, column) in [
        ("top = \"S.C\"\n\nbottom = \"..P\"", 8),
        ("The rows are S.C and ..P.", 14),
        ("地图S.c和..p", 3),
        ("top = 's..c.'", 8),
        ("[\"S.C\".to_string(), \"..P\".to_string()]", 3),
        ("[&quot;S.C&quot;, &quot;..P&quot;]", 8),
        ("# S.C\n# ..P", 3),
        (r#"run("1\nS.C.\n.#.P\n")"#, 9),
        ("List.of(\"SC\", \"..\")", 10),
        (r#"f(\"SC\")"#, 5),
        ("{\"top\": \"S.C\", \"bottom\": \"..P\"}", 10),
        ("S.x ..C", 5),
        ("... 'SP'", 6),
        (&wide, 7),
    ] {
        let Run { output, end } = run(format!("{FIRST}\n{text}\n{FIRST} S.C\n"));
        let start = format!("line 2, column {column}: skipped text that may be a map");
        assert!(
            matches!(&end, Ok(Some(warning)) if warning.starts_with(&start)),
            "{text}: {end:?}"
        );
        assert_eq!(output, "2\n2\n");
    }
}

/// To look ahead to the end of the line from each case would take minutes.
#[test]
fn a_long_line_of_cases_does_not_hang() {
    for case in ["SC .. ", "## C# ", "['SC', '..'] .. "] {
        let text = format!("{FIRST}{}", case.repeat(150_000));
        let Run { output, end } = without_hanging(move || run_once(text));
        assert_eq!((output.lines().count(), end), (150_001, Ok(None)), "{case}");
    }
}

/// Each bracket looks ahead, but to read all that is held again for each would take minutes.
#[test]
fn a_long_line_of_brackets_does_not_hang() {
    let text = format!("{}{FIRST}", "[1,".repeat(300_000));
    assert_eq!(without_hanging(move || run_once(text)), Run::clean("2\n"));
}

#[test]
fn arrays_of_any_size() {
    let grids = [shapes::hard(&mut Random::new(1), 70_000)];
    let top = grids[0].row(0);
    let bottom = grids[0].row(1);
    let blank = "\u{3000}\n".repeat(30_000);
    let text = format!("Input: [{blank}'{top}'{blank},'{bottom}'{blank}] and\n{top}\n{bottom}\n");
    let expected = Run::clean(&oracle::output_for(&grids).repeat(2));
    assert_eq!(run(&text), expected);
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(run_once(utf16(&text, bytes_of)), expected);
    }
    assert_refused(format!("Input: [{top},{bottom}]\n{FIRST}"), "", "case 1, line 1, column 9");
    let text = format!("{FIRST}\nInput: ['{top}x', '{bottom}']");
    assert_refused(text, "2\n", "case 2, line 2, column 70010: unknown character 'x'");
}

#[test]
fn text_is_limited_but_blank_space_is_not() {
    let text = |length: usize| "some words\n".repeat(MIB)[..length - 1].to_owned() + "!";
    let between = |text: &str| run_once(format!("{text}\n{FIRST}\n{text}\n{FIRST}\n{text}\n"));
    assert_eq!(between(&text(MIB)), Run::clean("2\n2\n"));
    assert_eq!(between(&" \n".repeat(MIB)), Run::clean("2\n2\n"));
    let too_long = [
        text(MIB + 1),
        format!("x{}", ".".repeat(2 * MIB)),
        "x".repeat(MIB + 1),
        "[".repeat(2 * MIB),
    ];
    for long in &too_long[..effort(2, 4)] {
        assert!(between(long).end.unwrap_err().contains("over 1 MiB of text"));
        let Run { output, end } = run_once(format!("{FIRST}\n{long}\n{FIRST}"));
        assert!(output == "2\n" && end.unwrap_err().contains("over 1 MiB of text"));
    }
}

#[test]
fn a_malformed_array_is_refused_with_its_position_and_an_example() {
    for (array, column) in [
        ("[S.C, ..P]", 2),
        ("{Sc, ..}", 2),
        ("['s.c', '..x']", 12),
        ("[\"……C\",\"……P\"]", 3),
        ("['S。C', '。。P']", 4),
        ("[“S.C”, “..P”]", 2),
        (r#"[\"S.C\" \"..P\"]"#, 10),
        ("['S.x', '..P']", 5),
        ("['xC',\n'..']", 3),
        ("['S.C' '..P']", 8),
        ("['S.C', '..P'}", 14),
        ("['S.C']", 7),
        ("['S.C', '..P', '...']", 14),
        ("[['S', '.', 'C'], ['.', '.', 'P']]", 1),
        ("[\n vec!['.', '.'], vec!['S', 'C']]", 1),
    ] {
        for (before, output, case) in [("", "", 1), ("['SC', '..']\n", "-1\n", 2)] {
            let text = format!("{before}Input: {array}\n0\n{FIRST}\n");
            assert_refused(
                &text,
                output,
                &format!("case {case}, line {case}, column {}: ", 7 + column),
            );
            assert!(run_once(text).end.unwrap_err().ends_with(&format!("like {FIRST}")));
        }
    }
}

#[test]
fn a_line_of_bad_rows_is_refused() {
    for (rows, error) in [
        ("S.C\nwords", "line 3, column 1: unknown character 'w'"),
        ("S.x\n..C", "line 4, column 1: unknown character '['"),
        ("S..\n..P", "line 2, column 1: no castle"),
        ("s.c\n..c", "line 3, column 3: more than one castle"),
        ("S.C ....", "line 2, column 5: rows of different widths"),
        ("S . C\n. . .", "line 2, column 1: a row of one cell"),
    ] {
        assert_refused(format!("{FIRST}\n{rows}\n{FIRST}"), "2\n", &format!("case 2, {error}"));
    }
}

/// In narrower rows, a stray bracket or line end can leave too little on each side.
#[test]
fn no_one_slip_in_an_array_loses_its_case() {
    let mut lost = Vec::new();
    for array in ["[\"S.C\", \"..P\"]", "{'S..C.','.....'}", "[\n 'c.#.s',\n 'p....'\n]"] {
        for (start, cut) in (0..array.len()).flat_map(|start| [(start, 0), (start, 1)]) {
            for slip in ["", "x", "7", " ", "\n", "\\", "\"", "“", ".", "C", "[", "]", ","] {
                let damaged = [&array[..start], slip, &array[start + cut..]].concat();
                let Run { output, end } =
                    run_once(format!("{FIRST}\nInput: {damaged}\nOutput: 1\n"));
                if end == Ok(None) && output.lines().count() != 2 {
                    lost.push(damaged);
                }
            }
        }
    }
    assert_eq!(lost, [""; 0]);
}

#[test]
fn input_with_no_map_is_refused() {
    for text in ["Words.\nMore words.\n", "[]", "[1, 2]\n[3]\n", "List.of(\"SC\", \"..\")"] {
        assert_refused(format!("\n {text}"), "", "line 2, column 2: no map found");
    }
}

#[test]
fn nothing_is_skipped_after_a_count_or_bare_rows() {
    assert_refused(
        format!("1\nInput: {FIRST}"),
        "",
        "case 1, line 2, column 1: unknown character 'I'",
    );
    assert_refused(
        format!("SC\n..\n{FIRST}\n2\n"),
        "-1\n2\n",
        "case 3, line 4, column 1: a number",
    );
    for rows in ["S.x\n..C", "S.C\n..x", "...\n..CS", "S.C"] {
        assert_refused(format!("{rows}\n{FIRST}"), "", "case 1, line ");
    }
}
