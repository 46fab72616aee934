//! However a harness ends, it leaves no process and no file behind.

use crate::support::harness::*;
use crate::support::system::{finish, without_hanging, Finished, Scratch, ROOT};
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// A solver that starts a child. Both hold a named pipe open, so it ends only when they have.
struct Family {
    folder: Scratch,
    solver: PathBuf,
    started: Receiver<()>,
    ended: Receiver<()>,
}

impl Family {
    fn that_then(script: &str) -> Family {
        let folder = Scratch::create();
        let pipe = folder.path.join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let solver = folder
            .script(&format!("exec 4>'{}'; (sleep 600 &); echo >&4\n{script}", pipe.display()));
        let (has_started, started) = mpsc::channel();
        let (has_ended, ended) = mpsc::channel();
        thread::spawn(move || {
            let mut pipe = File::open(pipe).unwrap();
            pipe.read_exact(&mut [0]).unwrap();
            let _ = has_started.send(());
            pipe.read_to_end(&mut Vec::new()).unwrap();
            let _ = has_ended.send(());
        });
        Family { folder, solver, started, ended }
    }

    fn wait_for_its_start(&self) {
        self.started.recv_timeout(Duration::from_secs(60)).expect("the solver starts");
    }

    fn assert_it_ends(&self) {
        self.ended.recv_timeout(Duration::from_secs(60)).expect("the solver and its child end");
    }
}

#[test]
fn a_solver_and_its_children_end_with_its_run() {
    let folder = folder_of(&PAIR);
    let right = Family::that_then("cat");
    assert_passes(finish(cases_in(&folder).env("BIN", &right.solver)), 1);
    right.assert_it_ends();

    let stubborn = Family::that_then("trap '' TERM; cat; sleep 600");
    let finished = finish(cases_in(&folder).env("BIN", &stubborn.solver).env_remove("TIME_LIMIT"));
    assert_fails(&finished, &["FAIL a: over 5 seconds"]);
    stubborn.assert_it_ends();
}

const SIGINT: i32 = 2;
const SIGQUIT: i32 = 3;

/// Makes the command a terminal's foreground job. A background job, such as a CI run, ignores Ctrl-C.
fn in_the_foreground(command: &mut Command) {
    extern "C" {
        fn setsid() -> i32;
        fn signal(number: i32, handler: usize) -> usize;
    }
    const DEFAULT_HANDLER: usize = 0;
    // SAFETY: these calls are safe between fork and exec.
    unsafe {
        command.pre_exec(|| {
            setsid();
            signal(SIGINT, DEFAULT_HANDLER);
            signal(SIGQUIT, DEFAULT_HANDLER);
            Ok(())
        });
    }
}

#[test]
fn ctrl_c_or_ctrl_backslash_leaves_nothing_behind() {
    // Builds the command and the tools, so that no wait below has a build in it.
    assert_eq!(make(&["stress", "ROUNDS=1", "WIDTH=2"]).code, Some(0));
    for (target, key) in
        [("cases", SIGINT), ("stress", SIGINT), ("cases", SIGQUIT), ("stress", SIGQUIT)]
    {
        let family = Family::that_then("sleep 600");
        let (cases, temporary) = (folder_of(&PAIR), Scratch::create());
        let mut command = make_command();
        command.arg(target).env("BIN", &family.solver).env("CASES", &cases.path);
        in_the_foreground(command.env("TMPDIR", &temporary.path));
        let mut make = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        family.wait_for_its_start();
        assert_eq!(fs::read_dir(&temporary.path).unwrap().count(), 1);

        finish(Command::new("sh").args(["-c", &format!("kill -{key} -{}", make.id())]));
        family.assert_it_ends();
        assert!(!make.wait().unwrap().success());
        without_hanging(move || {
            while fs::read_dir(&temporary.path).unwrap().count() > 0 {
                thread::sleep(Duration::from_millis(20));
            }
        });
    }
}

/// The solver's parent is the script that runs it. That calls `ps` while it cleans up, so a stand-in
/// for `ps` can signal it just then. After Ctrl-C nobody reads what it writes, hence the broken pipe.
#[test]
fn neither_an_early_signal_nor_more_of_them_cut_the_cleaning_up_short() {
    let family = Family::that_then(r#"echo $PPID >"$TMPDIR/runner"; kill $PPID; sleep 600"#);
    let more_signals =
        r#"for name in PIPE ALRM TERM; do kill -s $name $(cat "$TMPDIR/runner"); done"#;
    let path = path_with(&family.folder, "ps", more_signals);
    let finished = finish(
        cases_in(&folder_of(&PAIR))
            .env("BIN", &family.solver)
            .env("PATH", path)
            .env("TMPDIR", &family.folder.path),
    );
    assert_fails(&finished, &["\nFAIL a\n"]);
    family.assert_it_ends();
}

#[test]
fn the_scratch_folder_goes_even_while_a_child_writes_to_it() {
    let temporary = Scratch::create();
    let script = r#". tests/tools/setup.sh
        (n=0; while [ $n -lt 20000 ] && echo >"$WORK/$n"; do n=$((n + 1)); done) &
        until [ -e "$WORK/200" ]; do sleep 0.01; done"#;
    let mut command = Command::new("sh");
    let finished =
        finish(command.args(["-c", script]).current_dir(ROOT).env("TMPDIR", &temporary.path));
    assert_eq!((finished.code, fs::read_dir(&temporary.path).unwrap().count()), (Some(0), 0));
}

/// The solver waits until the pipe is closed, so the harness is sure to write after that.
#[test]
fn a_closed_pipe_draws_no_panic_and_leaves_nothing_behind() {
    for target in ["cases", "stress"] {
        let (folder, temporary) = (folder_of(&PAIR), Scratch::create());
        let solver = folder.script(r#"until [ -e "$0.go" ]; do sleep 0.01; done"#);
        let mut command = make_command();
        command.args([target, "SHRINK_SECONDS=0"]).env("BIN", solver).env("CASES", &folder.path);
        command.env("STRESS_FOLDER", &folder.path).env("TMPDIR", &temporary.path);
        let mut make = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        make.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        folder.file("my solver.go", "");
        let finished = Finished::from(make.wait_with_output().unwrap());
        assert!(!finished.stderr.contains("panicked"), "{finished:?}");
        assert_eq!(fs::read_dir(&temporary.path).unwrap().count(), 0, "{target}");
    }
}
