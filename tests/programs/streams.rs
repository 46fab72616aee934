//! The real binary on pipes that stay open, sockets that do not block, and a terminal.

use crate::support::command::{assert_says, shell, solved, start, BINARY};
use crate::support::streams;
use crate::support::system::{finish, without_hanging, Finished};
use guard_castle::patient::Patient;
use std::io::{BufRead, BufReader, Read, Write};
use std::{process::Command, thread};

#[test]
fn a_typed_case_is_answered_at_once() {
    for line_end in ["\n", "\r\n", "\r"] {
        for cases in [
            [("3\nS.C\n...\n", "2"), ("['SC','..']\n", "-1"), ("C. ..\n", "0")],
            [("Title\n2 S.C ...\n", "2"), ("SC ..\n", "-1"), ("1\nC. ..\x1a\n", "0")],
            [("sc sp\n", "-1"), ("S.C\n...\n", "2"), ("C. ..\n", "0")],
            [("Input: ['S.C',\n'...']\n", "2"), ("2\n{'SC','..'}\n", "-1"), ("['C.','..']", "0")],
        ] {
            without_hanging(move || {
                let mut child = start(&mut Command::new(BINARY));
                let mut stdin = child.stdin.take().unwrap();
                let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
                for (typed, answer) in cases {
                    stdin.write_all(typed.replace('\n', line_end).as_bytes()).unwrap();
                    assert_eq!(answers.next().unwrap().unwrap(), answer);
                }
                drop(stdin);
                assert_eq!(Finished::from(child.wait_with_output().unwrap()), solved(""));
            });
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for option in ["", "--show"] {
        let script = format!(r#"yes 'S.C ...' | ("$0" {option}; echo "exit $?" >&2) | head -n 1"#);
        assert_says(&without_hanging(move || shell(&script)), 0, "2\n", "exit 0");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_reset_socket_ends_the_run_quietly() {
    without_hanging(|| streams::assert_ends_quietly_when_reset(Command::new(BINARY)));
}

#[test]
fn an_interrupted_read_is_tried_again() {
    /// Gives a byte on every other call.
    struct Restless {
        bytes: &'static [u8],
        was_interrupted: bool,
    }

    impl Read for Restless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.was_interrupted = !self.was_interrupted;
            if self.was_interrupted {
                return Err(std::io::ErrorKind::Interrupted.into());
            }
            self.bytes.read(&mut buffer[..1])
        }
    }
    // `read_to_end` would try again by itself.
    let mut stream = Patient(Restless { bytes: b"SC", was_interrupted: false });
    let mut byte = [0];
    let reads = [(); 3].map(|()| (stream.read(&mut byte).unwrap(), byte[0]));
    assert_eq!(reads, [(1, b'S'), (1, b'C'), (0, b'C')]);
}

#[test]
fn streams_that_do_not_block() {
    without_hanging(|| streams::assert_waits_on_streams_that_do_not_block(Command::new(BINARY)));
}

#[cfg(target_os = "linux")]
#[test]
fn a_line_that_a_terminal_may_have_cut_gets_no_answer() {
    let paste = |text: String| {
        let (mut keyboard, terminal) = streams::open_terminal();
        let mut echo = keyboard.try_clone().unwrap();
        thread::spawn(move || std::io::copy(&mut echo, &mut std::io::sink()));
        thread::spawn(move || keyboard.write_all(text.as_bytes()));
        without_hanging(move || finish(Command::new(BINARY).stdin(terminal)))
    };
    let cases = |width: usize| format!("2 SC ..\nC{0}S\n{0}..\n\x04", ".".repeat(width - 2));
    let error = "column 4096: the terminal may have cut this line; use a file";
    assert_eq!(paste(cases(4094)), solved("-1\n2\n"));
    assert_says(&paste(cases(10_000)), 1, "-1\n", &format!("line 2, {error}"));
    // One Ctrl-D sends a line with no line end, and a second ends the input.
    assert_says(&paste(format!("{:>4095}\x04\x04", "S.C ...")), 1, "", error);
    assert_eq!(shell(r#"printf 'C%4093sS\n%4095s\n' '' '' | tr ' ' . | "$0""#), solved("2\n"));
}
