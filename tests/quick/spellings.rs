//! Every accepted spelling gives the answers of a clean file.

use crate::support::grid::input_for;
use crate::support::in_process::{run, Run};
use crate::support::random::Random;
use crate::support::spelling::{respell, some_grids, utf16, Reader};
use crate::support::{effort, oracle, shapes};

#[test]
fn each_kind_of_spelling() {
    let clean = "2\nS.C\n..P\nSC\n..\n";
    let long_title = "é".repeat(200);
    for text in [
        clean,
        &clean.replace('\n', "\r\n"),
        &clean.replace('\n', "\r"),
        "2\rS.C\n..P\r\nSC\n\r..",
        &format!("{clean}\x1a"),
        "2\nS.C\n..P\nSC\n..\x1a \r\n\x1a",
        "2 S.C ..P SC ..\x1a",
        "\n\n \t2\u{a0}\n\n S.C\t..P \u{a0} SC\n\n..  \n\n",
        &clean.to_lowercase(),
        "S.C\n..P\nSC\n..\n",
        "002\nS.C\n..P\nSC\n..\n",
        &format!("Sample Input 1\n{clean}"),
        &format!("# the examples\n\n# from\n2 sources\n{clean}"),
        "One\nTwo\n2\nInput: ['S.C', '..P']\n7\n['SC', '..']",
        "2\nInput: grid = ['S.C', '..P']\nInput: ['SC', '..']",
        "Sample {\n2 S.C ..P SC ..",
        &format!("\n4 cases\n{}{clean}", "\n".repeat(effort(30_000, 300_000))),
        &format!("0 \x1a in a title\n{clean}"),
        &format!("{long_title}\n{clean}"),
        &format!("  {long_title} \t\r\n{clean}"),
        "[\"S.C\", \"..P\"]\n['SC','..']",
        "2 [\\\"S.C\\\", \\\"..P\\\",] {'SC','..'}",
        "2\ngrid = [\"S.C\", \"..P\"]\n输入：grid = [ 'SC' , \"..\" ]\n",
        "2 S.C ..P ['SC', '..']\n",
        "2\x1aS.C\u{feff}..P\n\x1aSC\n..\n",
    ] {
        let with_mark = format!("\u{feff}{text}").into_bytes();
        for bytes in
            [text.into(), with_mark, utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]
        {
            assert_eq!(run(&bytes), Run::clean("2\n-1\n"), "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_title_need_not_be_utf8() {
    assert_eq!(run(b"\xd1\xf9\xc0\xfd\n1\nS.C\n..P\n"), Run::clean("2\n"));
}

#[test]
fn a_count_of_zero_prints_nothing() {
    assert_eq!(run("0\n"), Run::clean(""));
    assert_eq!(run("Nothing\n0"), Run::clean(""));
}

#[test]
fn random_mixes_in_random_pieces() {
    for seed in 0..effort(150, 10_000) {
        let mut random = Random::new(seed);
        let grids = some_grids(&mut random);
        let bytes = respell(&mut random, &grids, Reader::Command);
        assert_eq!(
            run(&bytes),
            Run::clean(&oracle::output_for(&grids)),
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn files_and_rows_larger_than_the_buffer() {
    let mut random = Random::new(1);
    let mut grids: Vec<_> =
        (0..effort(2000, 40_000)).map(|_| shapes::tiny(&mut random, 0)).collect();
    // Marks take the oracle long, so the quick form has walls in the middle.
    let mut wide = shapes::hard(&mut random, effort(1000, 140_000));
    let walls = vec![b'#'; 140_000 - wide.width()];
    wide.rows.iter_mut().for_each(|row| drop(row.splice(500..500, walls.clone())));
    grids.insert(5, wide);
    let expected = Run::clean(&oracle::output_for(&grids));
    assert!(run(input_for(&grids)) == expected);
    for _ in 0..effort(0, 4) {
        assert!(run(respell(&mut random, &grids, Reader::Command)) == expected);
    }
}
