//! The programs that are timed. `build.sh` puts them in the scratch folder, under these names.

use super::inputs::Spelling;
use crate::scratch_file;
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
    pub name: &'static str,
    pub kind: Kind,
}

pub const ALL: [Program; 11] = [
    Program { name: "dd", kind: Kind::BareRead },
    Program { name: "command", kind: Kind::Command },
    Program { name: "command-baseline", kind: Kind::Command },
    Program { name: "portable", kind: Kind::Portable },
    Program { name: "portable-baseline", kind: Kind::Portable },
    Program { name: "main", kind: Kind::MainRs },
    Program { name: "main-baseline", kind: Kind::MainRs },
    Program { name: "plain", kind: Kind::PlainRs },
    Program { name: "plain-baseline", kind: Kind::PlainRs },
    Program { name: "unoptimised", kind: Kind::PlainRs },
    Program { name: "unoptimised-baseline", kind: Kind::PlainRs },
];

pub struct Run {
    pub seconds: f64,
    pub printed: String,
}

impl Program {
    /// Whether it was built, and takes this spelling.
    pub fn is_timed_on(&self, spelling: Spelling) -> bool {
        let takes_it = match self.kind {
            Kind::BareRead | Kind::Command => true,
            Kind::Portable | Kind::MainRs => {
                matches!(spelling, Spelling::Rows { .. } | Spelling::LowerCase)
            }
            Kind::PlainRs => matches!(spelling, Spelling::Rows { .. }),
        };
        takes_it && scratch_file(self.name).exists()
    }

    pub fn run(&self, spelling: Spelling, input: &Path, stdout: Stdio) -> io::Result<Run> {
        let arguments: &[&str] = match self.kind {
            Kind::BareRead => &["of=/dev/null", "bs=128k"],
            Kind::Portable => &["portable"],
            Kind::Command if spelling == Spelling::Shown => &["--show"],
            _ => &[],
        };
        let mut command = Command::new(scratch_file(self.name));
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
