//! `main.rs`: its size, and its own reader.
#![cfg(unix)]

use crate::command::{assert_says, solved};
use crate::streams::assert_waits_on_streams_that_do_not_block;
use crate::submissions::{generated, Built};
use crate::support::system::{finish, without_hanging, Scratch, ROOT};
use crate::support::{oracle, random::Random, shapes};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
fn it_has_every_line_of_its_sources_and_fits() {
    let bundle = generated("main.rs");
    let size = bundle.replace('\n', "\r\n").len();
    assert!(size <= 62_000, "main.rs has {size} bytes with CRLF, but may have only 62,000");
    for file in ["solve/single.rs", "solve/simd/avx2.rs", "submit/judge/ahead.rs"] {
        let source = fs::read_to_string(format!("{ROOT}/src/{file}")).unwrap();
        assert!(bundle.replace('\t', "    ").contains(&source), "{file}");
    }
}

/// These share one build.
#[test]
fn its_reader() {
    let fast = Built::passing_the_cases(Scratch::create().file("main.rs", generated("main.rs")));
    fast.assert_reads_stdin();
    without_hanging(move || {
        names_the_cause_and_position(&fast);
        answers_each_case_when_it_is_complete(&fast);
        reads_rows_that_outgrow_the_buffer(&fast);
        ends_as_the_command_does_when_the_output_fails(&fast);
        assert_waits_on_streams_that_do_not_block(Command::new(fast.path()));
        #[cfg(target_os = "linux")]
        {
            solves_wide_maps_in_little_memory(&fast);
            in_pieces::agrees_with_the_command(&fast);
        }
    });
}

fn names_the_cause_and_position(fast: &Built) {
    assert_says(&fast.on("1 S.C ..P\nSC .."), 0, "2\n", "line 2: more data follows the last case");
    assert_says(&fast.on(" \n"), 1, "", "line 2, column 1: missing number");
    for count in ["1x", "+1", "-1", "18446744073709551616"] {
        assert_says(&fast.on(count), 1, "", "line 1, column 1: bad number");
    }
    for (rows, error) in [
        ("", "line 102, column 1: missing map"),
        ("S.C", "line 102, column 4: missing row"),
        ("S.C ..", "line 102, column 5: the rows need one width"),
        (&format!("S.C\r\n....\n{:40}", ""), "line 103, column 1: the rows need one width"),
        ("C\n.\n", "line 102, column 1: the rows need one width of at least 2"),
        ("S.C\r\n.\x1b.", "line 103, column 2: unknown character '\\u{1b}'"),
        ("s.c\n..x\n", "line 103, column 3: unknown cell 'x'"),
        ("S.. ...", "line 102, column 1: no castle"),
        ("S.C\u{a0}..c", "line 102, column 7: more than one castle"),
        ("\x1a S.C ...", "line 102, column 1: a Ctrl-Z before the end"),
    ] {
        let input = format!("51\r\n{}{rows}", "S.C\r\n..P\r\n".repeat(50));
        assert_says(&fast.on(input), 1, &"2\n".repeat(50), &format!("case 51, {error}"));
    }
}

/// Each map is narrower than the last, so to guess its width and wait for that much would hang.
fn answers_each_case_when_it_is_complete(fast: &Built) {
    let mut command = Command::new(fast.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(stdin, "4").unwrap();
    for width in [1000, 100, 40, 3] {
        let grid = shapes::hard(&mut Random::new(1), width);
        stdin.write_all(grid.to_string().as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), oracle::answer(&grid).to_string());
    }
    assert!(child.wait().unwrap().success());
}

fn reads_rows_that_outgrow_the_buffer(fast: &Built) {
    let row = ".".repeat(600_000);
    assert_eq!(fast.on(format!("2\nS{row}C\n.{row}#\nSC\n..\n")), solved("1\n-1\n"));
}

/// An unoptimised build takes too long over these for the quick tests.
#[cfg(target_os = "linux")]
fn solves_wide_maps_in_little_memory(fast: &Built) {
    let limits = [(10_000_000, 32_768), (100_000_000, 262_144)];
    for (columns, kibibytes) in crate::support::effort(&[][..], &limits) {
        let row = ".".repeat(columns - 2);
        let mut limited = Command::new("sh");
        limited.args(["-c", &format!(r#"ulimit -v {kibibytes}; exec "$0""#)]).arg(fast.path());
        let finished = fast.run(limited, format!("1\nSC{row}\n..{row}\n"));
        assert_eq!(finished, solved("-1\n"));
    }
}

fn ends_as_the_command_does_when_the_output_fails(fast: &Built) {
    let shell = |script| finish(Command::new("sh").args(["-c", script]).arg(fast.path()));
    let closed = shell(r#"yes 'S.C ...' | ("$0"; echo "exit $?" >&2) | head -n 1"#);
    assert_says(&closed, 0, "2\n", "exit 0");
    if cfg!(target_os = "linux") {
        assert_says(&shell(r#"echo S.C ... | "$0" >/dev/full"#), 1, "", "cannot write");
    }
}

#[cfg(target_os = "linux")]
mod in_pieces {
    use super::*;
    use crate::submissions::in_reads_of;
    use crate::support::in_process::{run_once, Run};
    use crate::support::spelling::{mutate, respell, some_grids, Reader};
    use crate::support::{effort, grid::input_for};

    fn assert_agrees(fast: &Built, bytes: &[u8], size: usize) {
        let Run { output, end } = run_once(bytes);
        let finished = in_reads_of(size, Command::new(fast.path()), bytes);
        let context = format!("{end:?}, {finished:?}, reads of {size}: {}", bytes.escape_ascii());
        // The command takes a stray Ctrl-Z for a blank.
        if finished.stderr.contains("Ctrl-Z") || finished.stderr.contains("\\u{1a}") {
            return assert!(output.starts_with(&finished.stdout), "{context}");
        }
        // `main.rs` stops at its count, and at a digit that touches a row.
        if finished.stderr.contains("unknown cell") && bytes.iter().any(u8::is_ascii_digit) {
            return assert!(output.starts_with(&finished.stdout), "{context}");
        }
        assert!(finished.stdout == output, "{context}");
        assert!(finished.code == Some(0) || end.is_err(), "{context}");
    }

    pub fn agrees_with_the_command(fast: &Built) {
        let case = "S.C.P#P.\r\n.....#.S\r\n".repeat(3);
        let mixed = format!("\u{feff}8\n{case}s.c\u{3000}..p\rSC\n..\n{case}\x1a");
        (1..=mixed.len()).for_each(|size| assert_agrees(fast, mixed.as_bytes(), size));

        for seed in 0..effort(80, 5000) {
            let mut random = Random::new(seed);
            let grids = some_grids(&mut random);
            let mut bytes = match random.one_in(2) {
                true => input_for(&grids).into(),
                false => respell(&mut random, &grids, Reader::MainRs),
            };
            // Damage at the very start could make a title, which only the command takes.
            let first_row = bytes.iter().position(|byte| b".#SPCspc".contains(byte)).unwrap();
            if seed % 3 > 0 && bytes[..first_row].ends_with(b"\n") && bytes[0].is_ascii_digit() {
                let mut cases = bytes.split_off(first_row);
                mutate(&mut random, &mut cases);
                bytes.append(&mut cases);
            }
            assert_agrees(fast, &bytes, random.between(1, 2 * bytes.len()));
        }
    }
}
