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
    let status = last_step.code.unwrap_or(1);
    let fault = match status {
        0 => {
            last_step = finish(script("compare.sh").args([&input, &expected]));
            let printed = || {
                String::from_utf8_lossy(&fs::read(work_file("stdout")).unwrap_or_default()).into()
            };
            match last_step.code {
                Some(0) => return Ok(None),
                Some(1) => Fault::WrongAnswers { printed: printed() },
                _ => Fault::WrongForm { printed: printed() },
            }
        }
        2 => Fault::Timeout,
        3 => Fault::NeverStarted,
        _ => Fault::Crash,
    };
    let stderr = finish(&mut script("stderr.sh")).stdout;
    // Only stdout can mark a crash as a runaway, as a right solver's log may fill the disk too.
    finish(script("runaway.sh").arg(status.to_string()).args([expected, work_file("stdout")]));
    check_room()?;
    let verdict = last_step.stdout.trim_end().into();
    Ok(Some(Failure { grids: grids.to_vec(), fault, verdict, stderr }))
}
