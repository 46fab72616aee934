//! `main.rs` as it ships.

use crate::support::command::{assert_says, solved, start};
use crate::support::in_process::{run_once, Run};
use crate::support::spelling::{mutate, respell, some_grids, Reader};
use crate::support::streams::{self, in_reads_of};
use crate::support::submission::{generated, Built};
use crate::support::{random::Random, system::without_hanging};
use std::io::Write;

fn fast() -> Built {
    Built::new(&generated("main.rs"))
}

#[test]
fn it_answers_every_shape_in_any_spacing() {
    fast().assert_answers_every_shape_in_any_spacing();
}

#[test]
fn it_serves_a_pipe_that_stays_open() {
    fast().assert_answers_at_once_and_stops_at_the_count();
}

#[test]
fn a_templates_imports_may_stand_at_the_very_top() {
    let imports = "use std::collections::*;\nuse std::io::{self, *};\nuse std::fmt::Write as _;\n";
    let pasted = Built::new(&format!("{imports}{}", generated("main.rs")));
    assert_eq!(pasted.on("1 S.C ..."), solved("2\n"));
}

#[test]
fn bad_input_is_refused_with_its_cause_and_position() {
    let fast = fast();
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
        ("\x1a\u{feff}S.C\x1a.x.", "line 102, column 7: unknown cell 'x'"),
    ] {
        let input = format!("51\r\n{}{rows}", "S.C\r\n..P\r\n".repeat(50));
        assert_says(&fast.on(input), 1, &"2\n".repeat(50), &format!("case 51, {error}"));
    }
}

/// By their leading one bits, these bytes would start characters of five to eight bytes.
#[test]
fn no_character_is_awaited_for_more_than_four_bytes() {
    for first in [0xF8, 0xFC, 0xFE, 0xFF] {
        let mut child = start(&mut fast().command());
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(&[b"1 S.C ", &[first][..], b"..\n"].concat()).unwrap();
        let finished = without_hanging(|| child.wait_with_output().unwrap().into());
        assert_says(&finished, 1, "", "line 1, column 7: unknown character");
    }
}

#[test]
fn wide_maps_are_solved_in_little_memory_up_to_the_limit() {
    let fast = Built::with_flags(&generated("main.rs"), &["-O"]);
    let on = |width: usize, kibibytes: usize| {
        let row = format!(r"head -c {} /dev/zero | tr '\0' .", width - 2);
        let input = format!("printf '1 S.'; {row}; printf ' .C'; {row}");
        fast.in_shell(&format!(r#"({input}) 2>/dev/null | (ulimit -v {kibibytes}; exec "$0")"#))
    };
    assert_eq!(on(10_000_000, 32_768), solved("2\n"));
    assert_eq!(on(100_000_000, 262_144), solved("2\n"));
    assert_says(&on(100_000_001, 1 << 20), 1, "", "line 1, column 3: the row is too wide");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let closed = fast().in_shell(r#"yes 'S.C ...' | ("$0"; echo "exit $?" >&2) | head -n 1"#);
    assert_says(&closed, 0, "2\n", "exit 0");
}

#[test]
fn a_reset_socket_ends_the_run_quietly() {
    without_hanging(|| streams::assert_ends_quietly_when_reset(fast().command()));
}

#[test]
fn a_failed_write_is_an_error() {
    // A map that is left unread holds the answer back until the loop ends.
    for input in ["S.C ...", "1 S.C ...", "1 S.C ... SC .."] {
        let full = fast().in_shell(&format!(r#"echo {input} | "$0" >/dev/full"#));
        assert_says(&full, 1, "", "cannot write");
    }
}

#[test]
fn it_waits_on_streams_that_do_not_block() {
    without_hanging(|| streams::assert_waits_on_streams_that_do_not_block(fast().command()));
}

#[test]
fn it_reads_rows_as_the_command_does() {
    let fast = fast();
    let assert_agrees = |bytes: &[u8], size: usize| {
        let Run { output, end } = run_once(bytes);
        let finished = in_reads_of(size, fast.command(), bytes);
        let context = format!("{end:?}, {finished:?}, reads of {size}: {}", bytes.escape_ascii());
        // Only the command looks past the last counted case.
        let is_surplus = |why: &String| !why.starts_with("case ");
        let code = i32::from(end.err().filter(|why| !is_surplus(why)).is_some());
        assert!((&finished.stdout, finished.code) == (&output, Some(code)), "{context}");
        assert!(finished.stderr.lines().count() == code as usize, "{context}");
    };
    let case = "S.C.P#P.\r\n.....#.S\r\n".repeat(3);
    let mixed = format!("\u{feff}8\n{case}s.c\u{3000}..p\x1aSC\n\u{feff}..\n{case}\x1a");
    (1..=mixed.len()).for_each(|size| assert_agrees(mixed.as_bytes(), size));

    for seed in 0..5000 {
        let mut random = Random::new(seed);
        let grids = some_grids(&mut random);
        let mut bytes = respell(&mut random, &grids, Reader::MainRs);
        // Damage to the start could make a title, and a digit could make another count.
        let first_row = bytes.iter().position(|byte| b".#SPCspc".contains(byte)).unwrap();
        if seed % 3 > 0 && bytes[..first_row].ends_with(b"\n") && bytes[0].is_ascii_digit() {
            let mut cases = bytes.split_off(first_row);
            mutate(&mut random, &mut cases);
            bytes.extend(cases.iter().filter(|byte| !byte.is_ascii_digit()));
        }
        assert_agrees(&bytes, random.between(1, 2 * bytes.len()));
    }
}
