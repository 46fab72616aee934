//! The real binary on pipes that stay open, sockets that do not block, and a terminal.
#![cfg(unix)]

use crate::command::{assert_says, shell, solved, start, BINARY};
use crate::support::system::{finish, without_hanging, Finished, Scratch};
use guard_castle::cli::stream::{Grace, Stream};
use guard_castle::cli::{command::answer_input, output::Output, patient::Patient};
use guard_castle::read::{Files, Source, Wait};
use guard_castle::solve::simd::Backend;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::io::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

#[test]
fn a_typed_case_is_answered_at_once_and_the_last_one_ends_the_run() {
    for line_end in ["\n", "\r\n", "\r"] {
        for cases in [
            [("3\nS.C\n...\n", "2"), ("['SC','..']\n", "-1"), ("C. ..\n", "0")],
            [("Title\n3\nS.C\n...\n", "2"), ("SC ..\n", "-1"), ("C. ..\x1a\n", "0")],
            [
                ("Input: ['S.C',\n'...']\n", "2"),
                ("Output: 2\nSC\n..\n", "-1"),
                ("C. ..\x1a\n", "0"),
            ],
        ] {
            without_hanging(move || {
                let mut child = start(&[]);
                let mut stdin = child.stdin.take().unwrap();
                let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
                for (typed, answer) in cases {
                    stdin.write_all(typed.replace('\n', line_end).as_bytes()).unwrap();
                    assert_eq!(answers.next().unwrap().unwrap(), answer);
                }
                let [(first_typed, _), ..] = cases;
                let _open_while_counted = first_typed.contains('3').then_some(stdin);
                assert_eq!(Finished::from(child.wait_with_output().unwrap()), solved(""));
            });
        }
    }
}

/// Sends `early`, and `late` once the first answer has come. Stdin stays open.
fn with_stdin_open(early: &'static [u8], late: &'static [u8]) -> Finished {
    without_hanging(move || {
        let mut child = start(&[]);
        let mut stdin = child.stdin.take().unwrap();
        let mut answer = [0; 2];
        stdin.write_all(early).unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut answer).unwrap();
        assert_eq!(&answer, b"2\n");
        let _ = stdin.write_all(late);
        Finished::from(child.wait_with_output().unwrap())
    })
}

#[test]
fn a_surplus_is_reported_and_blank_space_is_not() {
    assert_says(&with_stdin_open(b"1\nS.C\n...\nS", b""), 0, "", "the count 1 is too small");
    assert_eq!(with_stdin_open(b"1\nS.C\n...\n\xc2", b""), solved(""), "half of a no-break space");
    assert_eq!(with_stdin_open(b"1\nS.C\n...\n\x1a", b"\n"), solved(""));

    let scratch = Scratch::create();
    let path = scratch.file("far", format!("1\nS.C\n...{}S", "\n".repeat(500_000)));
    let from_a_file = finish(Command::new(BINARY).stdin(File::open(path).unwrap()));
    assert_says(&from_a_file, 0, "2\n", "the count 1 is too small");
}

/// The grace is made long, so that the machine's speed does not matter.
#[test]
fn a_surplus_that_comes_within_the_grace_is_seen() {
    let scratch = Scratch::create();
    let pipe = scratch.path.join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut writer = File::options().read(true).write(true).open(&pipe).unwrap();
    writer.write_all(b"1\nS.C\n...\n").unwrap();
    let (answers, mut sink) = UnixStream::pair().unwrap();
    thread::spawn(move || {
        BufReader::new(answers).lines().next();
        writer.write_all(b"\xef\xbb\xbf1\nSC\n..\n")
    });
    let output = Output::new(&mut sink);
    let mut stream = Stream::open(pipe.as_os_str(), "", &output).unwrap();
    stream.grace.left(Instant::now() + Duration::from_secs(600));
    let warning = answer_input(Backend::fastest(), &mut stream, Files::One, &output, None);
    let advice = "another count; pass the files as arguments, or use --all";
    assert_eq!(
        warning.unwrap().unwrap().to_string(),
        format!("line 4: more data follows, with {advice}")
    );
}

#[test]
fn the_wait_after_the_last_case_is_100_ms_in_all() {
    let (mut grace, start) = (Grace::default(), Instant::now());
    let left = [0, 30, 100, 101].map(|ms| grace.left(start + Duration::from_millis(ms)));
    assert_eq!(left, [Some(100), Some(70), Some(0), None].map(|ms| ms.map(Duration::from_millis)));
    assert!(include_str!("../../README.md").contains(" 100 ms"));

    /// Gives a line at a time, and notes what each read was worth.
    struct Typist(std::slice::Iter<'static, &'static str>, Vec<Wait>);

    impl Source for Typist {
        fn read(&mut self, buffer: &mut [u8], wait: Wait) -> std::io::Result<usize> {
            self.1.push(wait);
            self.0.next().unwrap_or(&"").as_bytes().read(buffer)
        }
    }
    for (files, after_the_case) in [(Files::One, Wait::Briefly), (Files::Joined, Wait::Forever)] {
        let mut typist = Typist(["1\n", "S.C\n", "..P\n", "\n", "\n"].iter(), Vec::new());
        let mut sink = std::io::sink();
        answer_input(Backend::fastest(), &mut typist, files, &Output::new(&mut sink), None)
            .unwrap();
        assert_eq!(typist.1, [[Wait::Forever; 3], [after_the_case; 3]].concat());
    }
}

#[test]
fn endless_blank_space_after_the_last_case_is_not_waited_for() {
    let script = r#"(echo 1 S.C ...; yes '' 2>/dev/null) | "$0""#;
    assert_eq!(without_hanging(move || shell(script)), solved("2\n"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for option in ["", "--show"] {
        let script = format!(r#"yes 'S.C ...' | ("$0" {option}; echo "exit $?" >&2) | head -n 1"#);
        assert_says(&without_hanging(move || shell(&script)), 0, "2\n", "exit 0");
    }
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

/// Stdin is empty at first, and stdout fills up, so both would block.
pub fn assert_waits_on_streams_that_do_not_block(mut command: Command) {
    const CASES: usize = 400_000;
    let pair = || {
        let (ours, theirs) = UnixStream::pair().unwrap();
        theirs.set_nonblocking(true).unwrap();
        (ours, Stdio::from(OwnedFd::from(theirs)))
    };
    let ((mut input, stdin), (mut output, stdout)) = (pair(), pair());
    let mut child = command.stdin(stdin).stdout(stdout).spawn().unwrap();
    drop(command);
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(200));
        input.write_all(format!("{CASES}\n{}", "SC\n..\n".repeat(CASES)).as_bytes())
    });
    thread::sleep(Duration::from_millis(700));
    let mut answers = String::new();
    output.read_to_string(&mut answers).unwrap();
    assert!(child.wait().unwrap().success() && answers == "-1\n".repeat(CASES));
}

#[test]
fn streams_that_do_not_block() {
    without_hanging(|| assert_waits_on_streams_that_do_not_block(Command::new(BINARY)));
}

/// The keyboard and screen, and the terminal that a program sees.
#[cfg(target_os = "linux")]
pub fn open_terminal() -> (File, File) {
    use std::os::raw::c_int;
    use std::os::unix::io::{AsRawFd, FromRawFd};

    extern "C" {
        fn unlockpt(master: c_int) -> c_int;
        fn ptsname_r(master: c_int, name: *mut u8, length: usize) -> c_int;
        fn open(path: *const u8, flags: c_int, ...) -> c_int;
    }
    const READ_WRITE_NOT_CONTROLLING_CLOSE_ON_EXEC: c_int = 0o2_000_402;

    let keyboard = File::options().read(true).write(true).open("/dev/ptmx").unwrap();
    let master = keyboard.as_raw_fd();
    let mut name = [0; 64];
    // SAFETY: `master` is open, `name` is as long as is said, and the new descriptor is ours.
    unsafe {
        assert_eq!((unlockpt(master), ptsname_r(master, name.as_mut_ptr(), name.len())), (0, 0));
        let terminal = open(name.as_ptr(), READ_WRITE_NOT_CONTROLLING_CLOSE_ON_EXEC);
        assert!(terminal >= 0);
        (keyboard, File::from_raw_fd(terminal))
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_line_that_a_terminal_may_have_cut_draws_a_warning() {
    let paste = |text: String| {
        let (mut keyboard, terminal) = open_terminal();
        let mut echo = keyboard.try_clone().unwrap();
        thread::spawn(move || std::io::copy(&mut echo, &mut std::io::sink()));
        thread::spawn(move || keyboard.write_all(text.as_bytes()));
        without_hanging(move || finish(Command::new(BINARY).stdin(terminal)))
    };
    let case = |width: usize| format!("1\nC{0}S\n{0}..\n", ".".repeat(width - 2));
    let warning = "warning: the terminal may have cut a line to 4095 bytes; use a file";
    assert_eq!(paste(case(4094)), solved("2\n"));
    assert_says(&paste(case(5000)), 0, "0\n", warning);
    // One Ctrl-D sends a line with no line end, and a second ends the input.
    assert_says(&paste(format!("{:4095}\x04\x04", "S.C ...")), 0, "2\n", warning);
    assert_eq!(shell(r#"printf 'C%4093sS\n%4095s\n' '' '' | tr ' ' . | "$0""#), solved("2\n"));
}
