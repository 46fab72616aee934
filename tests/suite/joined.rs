//! `--all`: files that are joined give the answers that they give one by one.

use crate::support::grid::input_for;
use crate::support::in_process::{run, run_joined, run_on, run_once, Pieces, Run};
use crate::support::random::Random;
use crate::support::spelling::{respell, some_grids, utf16, Reader};
use crate::support::{effort, oracle};
use guard_castle::read::Files;
use guard_castle::solve::simd::Backend;

#[test]
fn any_two_or_three_kinds_of_file() {
    let files = [
        ("2\nS.C\n...\nSC\n..\n", "2\n-1\n"),
        ("1\r\nS.C\r\n#.#\r\n\r\n", "1\n"),
        ("1\nS.C\n#.#", "1\n"),
        ("1 S.C ...", "2\n"),
        ("1 SC ..\n", "-1\n"),
        ("\u{feff}1\nC.\n..", "0\n"),
        ("1\n['S.C', '...']", "2\n"),
        ("1\nSC\n..\x1a", "-1\n"),
        ("\nSample 2\n1\nS.C\n...\n", "2\n"),
        ("0\n", ""),
        ("\u{feff}", ""),
    ];
    for (first, first_answers) in &files[..files.len() - 1] {
        for (second, second_answers) in files {
            for (third, third_answers) in [("", ""), files[0], files[3], files[5]] {
                let expected = Run::clean(&[first_answers, second_answers, third_answers].concat());
                let text = [first, second, third].concat();
                assert_eq!(run_joined(&text), expected, "{text:?}");
            }
        }
    }
    let in_utf16 = utf16("1\nS.C\n#.#", u16::to_le_bytes).repeat(3);
    assert_eq!(run_joined(in_utf16), Run::clean("1\n1\n1\n"));
}

#[test]
fn many_seeded_files() {
    let mut random = Random::new(1);
    let mut text = String::new();
    let mut expected = String::new();
    for _ in 0..3000 {
        let grids = some_grids(&mut random);
        text += random.pick(&["", "\u{feff}"]);
        text += input_for(&grids).trim_end();
        text += random.pick(&["", "\n", "\r\n\x1a"]);
        expected += &oracle::output_for(&grids);
    }
    assert!(run_joined(text) == Run::clean(&expected));
}

/// Joined, the files must give the answers that they give one by one, or a message. Returns
/// whether there was none.
fn is_silent_only_if_right(files: &[Vec<u8>]) -> bool {
    let joined = files.concat();
    let Run { output, end } =
        run_on(Backend::fastest(), Pieces::whole(&joined), Files::Joined, None);
    if end == Ok(None) {
        let runs: Vec<_> = files.iter().map(run_once).collect();
        let one_by_one: String = runs.iter().map(|run| run.output.as_str()).collect();
        let is_right = output == one_by_one && runs.iter().all(|run| run.end.is_ok());
        assert!(is_right, "{output:?}, not {runs:?}: {}", joined.escape_ascii());
    }
    end == Ok(None)
}

#[test]
fn pairs_and_triples_of_spellings_never_give_other_answers_in_silence() {
    let rounds = effort(2000, 100_000);
    let check = |&seed: &u64| {
        let mut random = Random::new(seed);
        let file = |_| {
            let grids = some_grids(&mut random);
            let count = random.pick(&[1, grids.len()]);
            respell(&mut random, &grids[..count], Reader::Command)
        };
        is_silent_only_if_right(&(0..2 + seed % 2).map(file).collect::<Vec<_>>())
    };
    let silent = (0..rounds).filter(check).count() as u64;
    assert!(silent > rounds / 20, "only {silent} drew no message");
}

#[test]
fn nor_do_these() {
    let in_utf16 = |text| utf16(text, u16::to_le_bytes);
    let mut files: Vec<Vec<u8>> = [
        "[\"S.C\",\"..P\"]",
        "Input: ['SC', '..']\nOutput: 2",
        "\u{feff}S.C\n..P\nC..\n#.#\n",
        "1\nS.C\n..P\n",
        "1\nS.\n.C",
        "1 SC .. ",
        "1 S.C .x.\n",
        "0 ",
        ".. C.",
        "Sample\n1\nSC\n..\n",
        "S.C ..P and more\n1\nSC\n..\n",
    ]
    .map(Vec::from)
    .into();
    files.extend(["1\nSC\n..\n", "Title\n1\nSC\n..", "['SP', '.C']"].map(in_utf16));
    for first in &files {
        for second in &files {
            for third in [None].into_iter().chain(files.iter().map(Some)) {
                let files = [Some(first), Some(second), third];
                is_silent_only_if_right(&files.into_iter().flatten().cloned().collect::<Vec<_>>());
            }
        }
    }
    assert!(!is_silent_only_if_right(&["1 Sx .C\n".into(), files[3].clone()]));
    assert!(is_silent_only_if_right(&[files[0].clone(), files[2].clone()]));
}

#[test]
fn an_input_with_no_count_is_read_to_its_end() {
    assert_eq!(run_joined("S.C ...\nSC ..1\nC. ..\n"), Run::clean("2\n-1\n0\n"));
    assert_eq!(run_joined("['S.C', '...']\n['SC', '..']\n"), Run::clean("2\n-1\n"));
    let Run { output, end } = run_joined("['S.C', '...']\n2\n['SC', '..']\n-1\n");
    assert_eq!(output, "2\n-1\n");
    assert!(end.unwrap().unwrap().starts_with("line 2, column 1: cannot tell where one file ends"));
}

#[test]
fn a_batch_of_the_wrong_length_is_an_error() {
    let short = "fewer cases than the count: expected 2, found 1";
    for (rest, error) in [
        ("2\nSC\n..\n1\nSC\n..\n", format!("case 3, line 7, column 1: {short}")),
        ("2\nSC\n..1\nSC\n..\n", format!("case 3, line 6, column 3: {short}")),
        ("2\nSC\n..\n", format!("case 3, line 7, column 1: {short}")),
        (
            "1\nSC\n..\nSC\n..\n",
            "line 7, column 1: more data follows; the count 1 is too small".into(),
        ),
        (
            "1\nSC\n..\n1x\n",
            "line 7, column 2: unknown character 'x'; bad count: it takes only digits".into(),
        ),
    ] {
        let expected = Run { output: "2\n-1\n".to_owned(), end: Err(error) };
        assert_eq!(run_joined(format!("1\nS.C\n...\n{rest}")), expected);
    }
}

#[test]
fn without_the_option_only_the_first_file_is_read() {
    let Run { output, end } = run("1\nS.C\n...\n1\nSC\n..\n");
    assert!(output == "2\n" && end.unwrap().unwrap().ends_with("--all"));
    assert!(run("1\nS.C\n...1\nSC\n..\n").end.unwrap_err().contains("unknown character '1'"));
}

#[test]
fn a_gzip_file_is_named() {
    // A header with a file name, and what could pass for a count and a case.
    let bytes = b"\x1f\x8b\x08\x08\0\0\0\0\0\x03a.in\0\n1\nS.C\n...\n";
    for Run { output, end } in [run(bytes), run_joined(bytes)] {
        assert_eq!(output, "");
        assert_eq!(end.unwrap_err(), "this is a gzip file; pipe it through `gzip -dc`");
    }
}
