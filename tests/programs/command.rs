//! The real binary: arguments, exit codes and limits.

use crate::support::command::{assert_says, on_a_file, shell, solved, BINARY};
use crate::support::spelling::utf16;
use crate::support::system::{finish, without_hanging, Finished, Scratch};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::process::Command;

fn with_arguments(arguments: &[&str]) -> Finished {
    finish(Command::new(BINARY).args(arguments))
}

#[test]
fn help_and_version() {
    let help = with_arguments(&["--help"]);
    assert!(help.stdout.contains("Usage: guard-castle [--show] [FILE]"));
    assert_eq!(with_arguments(&["-h"]), solved(&help.stdout));
    let version = concat!("guard-castle ", env!("CARGO_PKG_VERSION"), "\n");
    for option in ["--version", "-V"] {
        assert_eq!(with_arguments(&[option]), solved(version));
    }
}

#[test]
fn wrong_arguments() {
    assert_says(&with_arguments(&["--fast\n"]), 2, "", "unexpected argument \"--fast\\n\"");
    assert_says(&with_arguments(&["-", "-"]), 2, "", "unexpected argument \"-\"");
    assert_says(&shell(r#""$0" "$(printf -- '-\377')""#), 2, "", "unexpected argument");
}

#[test]
fn a_file_or_stdin() {
    let scratch = Scratch::create();
    let path = scratch.file("-map", "1\nS.C\n#.#\n");
    let command = |arguments: &[&str]| {
        let stdin = File::open(&path).unwrap();
        finish(Command::new(BINARY).current_dir(&scratch.path).args(arguments).stdin(stdin))
    };
    assert_eq!(with_arguments(&[path.to_str().unwrap()]), solved("1\n"));
    for arguments in [&[][..], &["-"], &["--", "-map"]] {
        assert_eq!(command(arguments), solved("1\n"));
    }
    assert_eq!(command(&["./-map", "--show"]), solved("1\nSXC\n#.#\n"));
}

#[test]
fn an_unreadable_file_is_named() {
    assert_says(&with_arguments(&["no\x1bsuch"]), 1, "", "cannot read \"no\\u{1b}such\"");
    assert_says(&with_arguments(&["src"]), 1, "", "cannot read \"src\"");
}

#[test]
fn several_files_are_answered_in_order_until_one_fails() {
    let scratch = Scratch::create();
    scratch.file("a", "1\nS.C\n#.#");
    scratch.file("b", utf16("Input: ['SC', '..']", u16::to_le_bytes));
    scratch.file("long", "1 S.C ... SC ..");
    scratch.file("bad", "2 S.C ... x");
    let in_scratch = |arguments| {
        shell(&format!(r#"cd '{}'; echo C.S ... | "$0" {arguments}"#, scratch.path.display()))
    };
    assert_eq!(in_scratch("a b - a"), solved("1\n-1\n2\n1\n"));
    assert_eq!(in_scratch("a --show a"), solved("1\nSXC\n#.#\n\n1\nSXC\n#.#\n"));
    assert_says(&in_scratch("long a"), 1, "2\n", "\"long\": line 1, column 11: another map");
    assert_says(&in_scratch("a bad a"), 1, "1\n2\n", "guard-castle: \"bad\": case 2, line 1");
    assert_says(&in_scratch("bad"), 1, "2\n", "guard-castle: case 2, line 1");
    assert_says(&in_scratch("a gone a"), 1, "1\n", "cannot read \"gone\"");
}

#[test]
fn files_that_cannot_be_joined_can_be_passed_as_arguments() {
    let scratch = Scratch::create();
    scratch.file("rows", "S.C\n...\n");
    scratch.file("arrays", "['SC', '..']\n");
    scratch.file("titled", "Sample\n1\nC.\n..\n");
    let in_scratch = |script: String| shell(&format!("cd '{}'; {script}", scratch.path.display()));
    for (files, answers) in [("rows arrays", "2\n-1\n"), ("titled titled", "0\n0\n")] {
        assert_eq!(in_scratch(format!(r#"cat {files} | "$0""#)).code, Some(1));
        assert_eq!(in_scratch(format!(r#""$0" {files}"#)), solved(answers));
    }
}

#[test]
fn blank_space_within_a_case_or_below_a_title_is_limited_to_64_mib() {
    for (before, after) in [("S.C", "..."), ("['S.C',", "'...']"), ("Title", "1 S.C ...")] {
        let with = |blanks| {
            on_a_file(&mut Command::new(BINARY), [before, &"\n".repeat(blanks), after].concat())
        };
        assert_eq!(with(64 << 20), solved("2\n"));
        assert_says(&with((64 << 20) + 1), 1, "", "blank space is over the limit of 64 MiB");
    }
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;
    use crate::support::command::start;

    #[test]
    fn a_failed_write_is_an_error() {
        for redirect in [">/dev/full", "--show >/dev/full", "--help >/dev/full", "1</dev/null"] {
            assert_says(
                &shell(&format!(r#"echo S.C ... | "$0" {redirect}"#)),
                1,
                "",
                "cannot write",
            );
        }
        assert_eq!(shell(r#"echo x | "$0" 2>/dev/full"#).code, Some(1));
    }

    #[test]
    fn endless_tokens_are_refused_under_a_memory_cap() {
        for (byte, message) in [
            ('.', "over the limit of 100000000 columns"),
            ('s', "over the limit of 100000000 columns"),
            ('0', "over 1 MiB of text"),
            ('x', "over 1 MiB of text"),
        ] {
            let script =
                format!(r#"ulimit -v 600000; tr '\0' {byte} </dev/zero 2>/dev/null | "$0""#);
            assert_says(&without_hanging(move || shell(&script)), 1, "", message);
        }
    }

    #[test]
    fn without_the_memory_for_a_row_the_earlier_answers_are_kept() {
        let row = r"dd if=/dev/zero bs=1000000 count=90 2>/dev/null | tr '\0' .";
        for (option, printed) in [("", "1\n"), ("--show", "1\nSXC\n#.#\n")] {
            let input = format!("echo S.C '#.#'; echo; echo; printf C; {row}; printf ' S'; {row}");
            let script =
                format!(r#"({input}) 2>/dev/null | (ulimit -v 60000; exec "$0" {option})"#);
            assert_says(&shell(&script), 1, printed, "line 4, column 1: not enough memory");
        }
    }

    /// The last answer to `cases` maps of one width, all on one line, and the peak memory in bytes.
    fn answer_and_peak(options: &str, cases: usize, width: usize) -> (String, usize) {
        let mut command = Command::new("sh");
        command.args(["-c", &format!(r#"ulimit -v 262144; exec "$0" {options}"#), BINARY]);
        let mut child = start(&mut command);
        let mut stdin = child.stdin.take().unwrap();
        let case = format!("S{}C {} ", ".".repeat(width - 2), ".".repeat(width));
        (0..cases).for_each(|_| stdin.write_all(case.as_bytes()).unwrap());
        let answer = BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(cases - 1);
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        drop(stdin);
        io::copy(child.stdout.as_mut().unwrap(), &mut io::sink()).unwrap();
        assert!(child.wait().unwrap().success());
        (answer.unwrap().unwrap(), 1024 * peak.parse::<usize>().unwrap())
    }

    #[test]
    fn memory_follows_the_widest_case() {
        for (options, cases, width, limit) in [
            ("", 2000, 10_000, 4 << 20),
            ("", 1, 100_000_000, 250_000_000),
            ("--show", 1, 12_000_000, 30_000_000),
        ] {
            let (answer, peak) = without_hanging(move || answer_and_peak(options, cases, width));
            assert_eq!(answer, "2");
            assert!(peak <= limit, "{peak} bytes for {width} columns {options:?}");
        }
    }

    #[test]
    fn one_column_over_the_limit_is_refused() {
        let script =
            r#"(dd if=/dev/zero bs=100000001 count=1 | tr '\0' .; echo) 2>/dev/null | "$0""#;
        assert_says(&shell(script), 1, "", "case 1, line 1, column 1: the row is over the limit");
    }
}
