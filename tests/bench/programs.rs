//! The programs that are timed. `run.sh` puts their files in the scratch folder.

use super::inputs::Spelling;
use crate::support::system::work_file;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    BareRead,
    Command,
    /// The command without AVX2.
    Portable,
    MainRs,
    /// It gets the sample just once, and its time is scaled up.
    PlainRs,
}

pub struct Program {
    pub heading: &'static str,
    file: &'static str,
    pub kind: Kind,
}

pub const PROGRAMS: [Program; 6] = [
    Program { heading: "bare read", file: "dd", kind: Kind::BareRead },
    Program { heading: "guard-castle", file: "command", kind: Kind::Command },
    Program { heading: "without AVX2", file: "bench", kind: Kind::Portable },
    Program { heading: "main.rs", file: "main", kind: Kind::MainRs },
    Program { heading: "plain.rs", file: "plain", kind: Kind::PlainRs },
    Program { heading: "without -O", file: "unoptimised", kind: Kind::PlainRs },
];

pub struct Run {
    pub seconds: f64,
    pub printed: String,
}

impl Program {
    pub fn takes(&self, spelling: Spelling) -> bool {
        match self.kind {
            Kind::BareRead | Kind::Command => true,
            Kind::Portable | Kind::MainRs => {
                matches!(spelling, Spelling::Rows { .. } | Spelling::LowerCase)
            }
            Kind::PlainRs => matches!(spelling, Spelling::Rows { .. }),
        }
    }

    pub fn run(&self, spelling: Spelling, input: &Path, stdout: Stdio) -> io::Result<Run> {
        let arguments: &[&str] = match self.kind {
            Kind::BareRead => &["of=/dev/null", "bs=128k"],
            Kind::Portable => &["portable"],
            Kind::Command if spelling == Spelling::Shown => &["--show"],
            _ => &[],
        };
        let mut command = Command::new(work_file(self.file));
        command.args(arguments).stdin(File::open(input)?).stdout(stdout);
        let start = Instant::now();
        let output = command.output()?;
        let seconds = start.elapsed().as_secs_f64();
        assert!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(Run { seconds, printed: String::from_utf8_lossy(&output.stdout).into() })
    }
}
