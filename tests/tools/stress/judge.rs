//! One run of the solver, judged by the same scripts as in `make cases`.

use crate::support::grid::{input_for, Grid};
use crate::support::oracle;
use crate::support::system::{finish, work_file};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

#[derive(PartialEq)]
pub enum Fault {
    WrongAnswers {
        printed: String,
    },
    /// The output is not one answer per line, or there is none.
    WrongForm {
        printed: String,
    },
    Crash,
    Timeout,
    NeverStarted,
}

pub struct Failure {
    pub grids: Vec<Grid>,
    pub fault: Fault,
    /// What the scripts said.
    pub verdict: String,
    pub stderr: String,
}

pub fn script(name: &str) -> Command {
    let mut command = Command::new("sh");
    command.arg(Path::new("tests/tools").join(name));
    command
}

pub fn failure_on(grids: &[Grid]) -> Option<Failure> {
    let input = work_file("stdin");
    let expected = work_file("oracle");
    fs::write(&input, input_for(grids)).expect("a scratch file");
    fs::write(&expected, oracle::output_for(grids)).expect("a scratch file");

    let mut last_step = finish(script("run.sh").stdin(File::open(&input).expect("the input")));
    let fault = match last_step.code {
        Some(0) => {
            last_step = finish(script("compare.sh").args([input, expected]));
            let printed = || {
                String::from_utf8_lossy(&fs::read(work_file("stdout")).unwrap_or_default()).into()
            };
            match last_step.code {
                Some(0) => return None,
                Some(1) => Fault::WrongAnswers { printed: printed() },
                _ => Fault::WrongForm { printed: printed() },
            }
        }
        Some(2) => Fault::Timeout,
        Some(3) => Fault::NeverStarted,
        _ => Fault::Crash,
    };
    let verdict = last_step.stdout.trim_end().into();
    Some(Failure {
        grids: grids.to_vec(),
        fault,
        verdict,
        stderr: finish(&mut script("stderr.sh")).stdout,
    })
}
