//! The programs that are timed. `run.sh` puts their files in the scratch folder.

use super::inputs::{Spelling, CLEAN};
use crate::support::system::{finish, work_file, Finished};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    BareRead,
    Command,
    /// The command without AVX2.
    Portable,
    MainRs,
    PlainRs,
    /// These two are functions, which `functions.rs` times.
    LeetcodeRs,
    Library,
}

pub struct Program {
    pub heading: &'static str,
    file: &'static str,
    pub kind: Kind,
}

pub const PROGRAMS: [Program; 8] = [
    Program { heading: "bare read", file: "dd", kind: Kind::BareRead },
    Program { heading: "guard-castle", file: "command", kind: Kind::Command },
    Program { heading: "without AVX2", file: "bench", kind: Kind::Portable },
    Program { heading: "main.rs", file: "main", kind: Kind::MainRs },
    Program { heading: "plain.rs", file: "plain", kind: Kind::PlainRs },
    Program { heading: "without -O", file: "unoptimised", kind: Kind::PlainRs },
    Program { heading: "leetcode.rs", file: "functions", kind: Kind::LeetcodeRs },
    Program { heading: "min_walls", file: "functions", kind: Kind::Library },
];

impl Program {
    pub fn takes(&self, spelling: Spelling) -> bool {
        let is_rows = matches!(spelling, Spelling::Rows { .. } | Spelling::Uneven);
        match self.kind {
            Kind::BareRead | Kind::Command => true,
            Kind::Portable | Kind::MainRs => is_rows || spelling == Spelling::LowerCase,
            Kind::PlainRs => is_rows,
            Kind::LeetcodeRs | Kind::Library => spelling == CLEAN,
        }
    }

    /// The others get the sample just once, and their time is scaled up.
    pub fn gets_a_large_file(&self) -> bool {
        !matches!(self.kind, Kind::PlainRs | Kind::LeetcodeRs | Kind::Library)
    }

    /// Returns the seconds. The output goes to a file, as `/dev/null` hides the cost of a write.
    pub fn run(&self, spelling: Spelling, input: &Path, output: &Path) -> io::Result<f64> {
        let arguments: &[&str] = match self.kind {
            Kind::BareRead => &["of=/dev/null", "bs=128k"],
            Kind::Portable => &["portable"],
            Kind::Library => &["min_walls"],
            Kind::Command if spelling == Spelling::Shown => &["--show"],
            _ => &[],
        };
        // ext4 writes out a file that was truncated as soon as it is closed.
        let _ = fs::remove_file(output);
        let mut command = Command::new(work_file(self.file));
        command.args(arguments).stdin(File::open(input)?).stdout(File::create(output)?);
        let start = Instant::now();
        let Finished { code, stderr, .. } = finish(&mut command);
        let seconds = start.elapsed().as_secs_f64();
        assert_eq!(code, Some(0), "{command:?}: {stderr}");
        Ok(match self.kind {
            Kind::LeetcodeRs | Kind::Library => stderr.parse().expect("seconds"),
            _ => seconds,
        })
    }
}
