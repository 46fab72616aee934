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

fn check_room() -> Result<(), String> {
    let room = finish(&mut script("room.sh"));
    (room.code == Some(0)).then_some(()).ok_or_else(|| room.stderr.trim_end().into())
}

/// An error is no fault of the solver's, such as a full disk.
pub fn failure_on(grids: &[Grid]) -> Result<Option<Failure>, String> {
    let input = work_file("stdin");
    let expected = work_file("oracle");
    for (path, text) in [(&input, input_for(grids)), (&expected, oracle::output_for(grids))] {
        if let Err(error) = fs::write(path, text) {
            check_room()?;
            return Err(format!("cannot write the maps to TMPDIR: {error}"));
        }
    }

    let mut last_step = finish(script("run.sh").stdin(File::open(&input).expect("the input")));
    let run_code = last_step.code;
    if run_code == Some(0) {
        last_step = finish(script("compare.sh").args([&input, &expected]));
    }
    check_room()?;

    let printed =
        || String::from_utf8_lossy(&fs::read(work_file("stdout")).unwrap_or_default()).into();
    let fault = match (run_code, last_step.code) {
        (Some(0), Some(0)) => return Ok(None),
        (Some(0), Some(1)) => Fault::WrongAnswers { printed: printed() },
        (Some(0), _) => Fault::WrongForm { printed: printed() },
        (Some(2), _) => Fault::Timeout,
        (Some(3), _) => Fault::NeverStarted,
        _ => Fault::Crash,
    };
    let stderr = finish(&mut script("stderr.sh")).stdout;
    let verdict = last_step.stdout.trim_end().into();
    Ok(Some(Failure { grids: grids.to_vec(), fault, verdict, stderr }))
}
