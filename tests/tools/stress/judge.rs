//! One run of the solver, judged by the same two scripts as in `make cases`.

use crate::scratch_file;
use crate::support::grid::{input_for, Grid};
use crate::support::oracle;
use crate::support::system::{finish, ROOT};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

#[derive(PartialEq)]
pub enum Fault {
    WrongAnswer { printed: String },
    Crash,
    Timeout,
    NeverStarted,
}

pub struct Failure {
    pub grids: Vec<Grid>,
    pub fault: Fault,
    /// What the script said.
    pub verdict: String,
}

pub fn script(name: &str) -> Command {
    let mut command = Command::new("sh");
    command.arg(Path::new(ROOT).join("tests/tools").join(name));
    command
}

pub fn failure_on(grids: &[Grid]) -> Option<Failure> {
    let input = scratch_file("stdin");
    let expected = scratch_file("oracle");
    fs::write(&input, input_for(grids)).expect("a scratch file");
    fs::write(&expected, oracle::output_for(grids)).expect("a scratch file");

    let mut last_step = finish(script("run.sh").stdin(File::open(&input).expect("the input")));
    let fault = match last_step.code {
        Some(0) => {
            last_step = finish(script("compare.sh").args([input, expected]));
            if last_step.code == Some(0) {
                return None;
            }
            let printed = fs::read(scratch_file("stdout")).unwrap_or_default();
            Fault::WrongAnswer { printed: String::from_utf8_lossy(&printed).into() }
        }
        Some(2) => Fault::Timeout,
        Some(3) => Fault::NeverStarted,
        _ => Fault::Crash,
    };
    Some(Failure { grids: grids.to_vec(), fault, verdict: last_step.stdout.trim_end().into() })
}
