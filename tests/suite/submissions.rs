//! The files for judges, built with bare `rustc`. `make portability` has the rest.
#![cfg(unix)]

use crate::cases::copy_of_the_shipped;
use crate::command::{assert_says, solved};
use crate::harness::cases_in;
use crate::support::system::{finish, project_command, without_hanging, Finished, Scratch, ROOT};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn generated(name: &str) -> String {
    let folder = Scratch::create();
    let written = finish(project_command("sh").arg("src/submit/submission.sh").arg(&folder.path));
    assert_eq!(written, solved(""));
    fs::read_to_string(folder.path.join(name)).unwrap()
}

pub struct Built {
    folder: Scratch,
}

impl Built {
    /// Warnings are for `make lint` and `make portability` to find.
    pub fn from(root: impl AsRef<Path>) -> Built {
        let built = Built { folder: Scratch::create() };
        let rustc = finish(project_command("rustc").arg("-o").arg(built.path()).arg(root.as_ref()));
        assert!(rustc.code == Some(0), "{}", rustc.stderr);
        built
    }

    pub fn from_text(source: &str) -> Built {
        Built::from(Scratch::create().file("edited.rs", source))
    }

    pub fn passing_the_cases(root: impl AsRef<Path>) -> Built {
        let built = Built::from(root);
        let cases = finish(cases_in(&copy_of_the_shipped()).env("BIN", built.path()));
        assert!(cases.code == Some(0), "{}", cases.stdout);
        built
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path.join("solver")
    }

    pub fn on(&self, input: impl AsRef<[u8]>) -> Finished {
        self.run(Command::new(self.path()), input)
    }

    /// Runs a command with this input in a file.
    pub fn run(&self, mut command: Command, input: impl AsRef<[u8]>) -> Finished {
        finish(command.stdin(File::open(self.folder.file("in", input)).unwrap()))
    }

    /// What both files for stdin promise.
    pub fn assert_reads_stdin(&self) {
        for input in [
            "2\r\nS.C\r\n..P\r\nSC\r\n..",
            "\u{feff}2 S.C\t..P\x0b\x0c\rSC\n\n..\n",
            "\u{feff}\n2\nS.C\n..P\nSC\n..\n",
        ] {
            assert_eq!(self.on(input), solved("2\n-1\n"), "{input:?}");
        }
        let mut command = Command::new(self.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(b"1\nS.C\n..P\n").unwrap();
        assert_eq!(
            without_hanging(move || Finished::from(child.wait_with_output().unwrap())),
            solved("2\n")
        );
    }
}

/// Each datagram is one read, and an empty one is the end of the input.
#[cfg(target_os = "linux")]
pub fn in_reads_of(size: usize, mut command: Command, bytes: &[u8]) -> Finished {
    use std::os::unix::{io::OwnedFd, net::UnixDatagram};

    let (ours, theirs) = UnixDatagram::pair().unwrap();
    command.stdin(OwnedFd::from(theirs)).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn().unwrap();
    drop(command);
    // It stops reading after the last case.
    let _ = bytes.chunks(size).chain([&[][..]]).try_for_each(|piece| ours.send(piece).map(drop));
    child.wait_with_output().unwrap().into()
}

#[test]
fn they_are_ascii_and_within_the_smallest_limit_of_a_judge() {
    for name in ["plain.rs", "leetcode.rs", "main.rs"] {
        let as_sent_by_a_browser = generated(name).replace('\n', "\r\n");
        assert!(as_sent_by_a_browser.is_ascii(), "{name}");
        assert!(as_sent_by_a_browser.len() <= 65_535, "{name}: {}", as_sent_by_a_browser.len());
    }
}

#[test]
fn the_committed_ones_are_up_to_date() {
    for name in ["plain.rs", "leetcode.rs"] {
        let committed = fs::read_to_string(Path::new(ROOT).join("src/submit").join(name));
        assert!(committed.unwrap() == generated(name), "{name} is stale; run `make refresh`");
    }
}

#[test]
fn leetcode() {
    Built::passing_the_cases("tests/tools/leetcode_site.rs");
}

#[test]
fn plain() {
    let plain = Built::passing_the_cases("src/submit/plain.rs");
    plain.assert_reads_stdin();
    for count in ["", "x", "-1", "1.5", "99999999999999999999"] {
        assert_says(&plain.on(count), 1, "", "bad count");
    }
    for (rows, cause) in [
        ("", "missing row"),
        ("S.C", "missing row"),
        ("S.C ..", "the rows need one width"),
        ("C .", "the rows need one width"),
        ("S.C ..x", "unknown cell"),
        ("s.C ...", "unknown cell"),
        ("S.. ...", "a map needs one castle"),
        ("S.C ..C", "a map needs one castle"),
    ] {
        assert_says(&plain.on(format!("2 S.C ..P {rows}")), 1, "2\n", &format!("case 2: {cause}"));
    }
}
