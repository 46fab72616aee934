//! `make cases` and `make NAME.out`, with solvers that are right and wrong.
#![cfg(unix)]

use crate::command::BINARY;
use crate::support::grid::grids_in;
use crate::support::oracle;
use crate::support::system::{
    finish, make, make_command, without_hanging, Finished, Scratch, ROOT,
};
use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

const PAIR: [(&str, &str); 2] = [("a.in", "1\n"), ("a.out", "1\n")];
const RUNNER: &str = include_str!("../tools/run.sh");

fn folder_of(files: &[(&str, &str)]) -> Scratch {
    let folder = Scratch::create();
    files.iter().for_each(|(name, contents)| drop(folder.file(name, contents)));
    folder
}

fn with_bin(solver: &str, files: &[(&str, &str)]) -> Finished {
    let folder = folder_of(files);
    make(&["cases", &format!("BIN={solver}"), &format!("CASES={}", folder.0.display())])
}

fn with_script(script: &str, files: &[(&str, &str)]) -> Finished {
    with_bin(Scratch::create().script(script).to_str().unwrap(), files)
}

#[track_caller]
pub fn assert_fails(finished: &Finished, parts: &[&str]) {
    assert_ne!(finished.code, Some(0), "{finished:?}");
    assert!(parts.iter().all(|part| finished.stdout.contains(part)), "{}", finished.stdout);
}

#[track_caller]
fn assert_passes(finished: Finished, cases: usize) {
    assert_eq!((finished.code, finished.stderr.as_str()), (Some(0), ""), "{finished:?}");
    assert!(finished.stdout.ends_with(&format!("\n{cases} passed, 0 failed\n")), "{finished:?}");
}

fn inputs_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let paths = visible.map(|entry| entry.path());
    let paths = paths.flat_map(|path| if path.is_dir() { inputs_under(&path) } else { vec![path] });
    paths.filter(|path| path.extension() == Some("in".as_ref())).collect()
}

#[test]
fn the_cases_have_spawns_and_the_oracle_agrees_with_them() {
    let inputs = inputs_under(&Path::new(ROOT).join("cases"));
    assert!(inputs.len() >= 15);
    for path in inputs {
        let read = |extension| fs::read_to_string(path.with_extension(extension));
        let grids = grids_in(&read("in").unwrap());
        assert_eq!(
            read("out").or_else(|_| read("ans")).unwrap(),
            oracle::output_for(&grids),
            "{path:?}"
        );
        let has_spawns = !path.ends_with("no-spawn.in");
        assert!(grids.iter().all(|grid| grid.places_of(b'S').is_empty() != has_spawns), "{path:?}");
    }
    let with_hidden_files =
        folder_of(&[PAIR[0], (".DS_Store", ""), ("._a.in", ""), (".git/b.in", "")]);
    assert_eq!(inputs_under(&with_hidden_files.0).len(), 1);
}

#[test]
fn only_carriage_returns_and_a_missing_final_newline_are_ignored() {
    let files = [("a b.in", "1\r\n2"), ("a b.out", "1\n2\n"), ("c.in", "3\n"), ("c.out", "3\r")];
    assert_eq!(
        with_bin("cat", &files).stdout,
        "solver: cat\nok   a b\nok   c\n2 passed, 0 failed\n"
    );

    for (printed, verdict) in [
        ("", "no output"),
        ("1 \n", "only in blank space\n    line 1: expected \"1\\n\", got \"1 \\n\"\n"),
        ("\t1\n", "only in blank space\n    line 1: expected \"1\\n\", got \"<tab>1\\n\"\n"),
        ("1\n\n", "only in blank space\n    line 2: expected nothing, got \"\\n\"\n"),
        ("01\n", "case 1: expected 1, got 01\n"),
        ("1\n1\n", "case 2: expected nothing, got 1\n"),
        ("1\0", "got 1?\n"),
        ("Wrong:\x1b\u{9b}\n", "got Wrong:???\n"),
    ] {
        let finished = with_bin("cat", &[("a.in", printed), PAIR[1]]);
        assert_fails(&finished, &["FAIL a: ", verdict, "\n0 passed, 1 failed\n"]);
    }
}

#[test]
fn a_wrong_answer_is_shown_with_its_map() {
    let wide = format!("S{}C", ".".repeat(98));
    let input = format!("6\r\nS.C\r\n...\r\nSC ..\n{wide}\n{wide}\n{}", "CS\n##\n".repeat(3));
    let files = [("a.in", input.as_str()), ("a.out", "3\n-1\n0\n4\n5\n6\n")];
    let cut = format!("        {} (cut)\n", &wide[..66]);
    let expected = format!(
        "FAIL a: wrong answer\n    case 1: expected 3, got 4\n        S.C\n        ...\n    \
         case 3: expected 0, got -1\n{cut}{cut}    case 4: expected 4, got 9\n        CS\n        ##\n    \
         and 2 more differ\n0 passed, 1 failed\n"
    );
    assert_fails(&with_script("printf '%s\\n' 4 -1 -1 9 9", &files), &[&expected]);

    let titled = [("a.in", "Sample\n1\nSC\n..\nS.C\n...\n"), ("a.out", "1\n2\n")];
    assert_fails(&with_bin("echo 1 3", &titled), &["case 2: expected 2, got 3\n0 passed"]);
}

#[test]
fn a_crash_shows_the_end_of_stderr() {
    let noisy = "cat; seq 1000 >&2; printf '%9000s' 'The Cause' >&2; exit 3";
    assert_fails(&with_script(noisy, &PAIR), &["FAIL a: exit code 3\n", " The Cause\n"]);
    let finished = with_script("seq 1000 >&2; exit 124", &PAIR);
    assert_fails(&finished, &["FAIL a: exit code 124\n    991\n", "    1000\n"]);
    assert_fails(&with_script("cat; kill -s KILL $$", &PAIR), &["exit code 137"]);
}

#[test]
fn a_solver_that_cannot_be_run_is_reported_once() {
    let scratch = Scratch::create();
    let plain_file = scratch.file("not executable", "");
    let orphan = scratch.script("");
    fs::write(&orphan, "#!/no/such/shell\n").unwrap();
    let paths = [&plain_file, &orphan, &scratch.0].map(|path| path.to_str().unwrap());
    for solver in paths.into_iter().chain(["./gone", "gone --fast", "sh gone.sh", "./gone (1)"]) {
        let finished =
            with_bin(solver, &[("0.in", ""), PAIR[0], PAIR[1], ("b.in", ""), ("b.out", "")]);
        assert_fails(&finished, &["the solver cannot be run\n    ", "\n0 passed, 0 failed\n"]);
        assert_eq!(finished.stdout.matches("cannot be run").count(), 1);
        assert!(!finished.stdout.contains("FAIL"), "{finished:?}");
    }
}

#[test]
fn every_file_is_run_or_named() {
    let files = [
        PAIR[0],
        ("a.ans", "1\n"),
        ("deep/er/b.in", "1\n"),
        ("deep/er/b.out", "2\n"),
        ("deep/er/b.ans", ""),
        ("c.in", ""),
        ("d.ans", ""),
        ("deep/notes\x1b.txt", ""),
        (".DS_Store", ""),
        (".old/e.in", ""),
    ];
    let finished = with_bin("cat", &files);
    let lines = [
        "ok   a\n",
        "FAIL deep/er/b: wrong answer",
        "skip deep/er/b.ans",
        "FAIL c: no .out file; `make ",
        "/c.out`",
        "FAIL d: no .in file",
        "skip deep/notes?.txt",
        "\n1 passed, 3 failed\n",
    ];
    assert_fails(&finished, &lines);
    assert!(!finished.stdout.contains("DS_Store") && !finished.stdout.contains(".old"));
    assert_fails(&with_bin("cat", &[]), &["no cases", "0 passed, 0 failed"]);
}

#[test]
fn settings_come_from_the_environment_too() {
    let finished =
        finish(make_command().arg("cases").env("BIN", "false").env("CASES", "cases/examples.in"));
    assert_fails(&finished, &["solver: false\nFAIL examples: exit code 1\n0 passed, 1 failed\n"]);
}

#[test]
fn the_solver_may_be_a_command_or_a_path_from_home() {
    let home = folder_of(&[("set/a.in", "1\n"), ("set/a.out", "1\n")]);
    home.script("cat");
    for solver in ["~/my solver", "sh ~/'my solver'", "X=1 cat - | cat"] {
        let mut command = make_command();
        assert_passes(
            finish(
                command
                    .args(["cases", &format!("BIN={solver}"), "CASES=~/set/"])
                    .env("HOME", &home.0),
            ),
            1,
        );
    }
}

/// A project of a few lines stands in for ours, which would take long to build again.
#[test]
fn the_binary_just_built_is_the_one_tested() {
    let project = folder_of(&[
        ("Cargo.toml", "[package]\nname = 'guard-castle'\nversion = '0.1.0'\n[workspace]"),
        ("src/main.rs", "fn main() { println!(\"1\") }"),
        ("target/release/guard-castle", "stale"),
        ("cases/a.in", ""),
        ("cases/a.out", "1\n"),
    ]);
    std::os::unix::fs::symlink(Path::new(ROOT).join("tests"), project.0.join("tools")).unwrap();
    let version = finish(Command::new("rustc").arg("-vV")).stdout;
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let mut command = make_command();
    command.args(["-f", &format!("{ROOT}/Makefile"), "TOOLS=tools/tools", "cases"]);
    let finished = finish(command.current_dir(&project.0).env("CARGO_BUILD_TARGET", host));
    assert!(
        finished.stdout.contains(&format!("target/{host}/release/guard-castle\n")),
        "{finished:?}"
    );
    assert_passes(finished, 1);
}

fn wait_until(condition: impl Fn() -> bool + Send + 'static) {
    without_hanging(move || {
        while !condition() {
            thread::sleep(Duration::from_millis(20))
        }
    });
}

/// A script that leaves a child behind, and a check that waits for that child to end.
fn with_a_child(scratch: &Scratch, then: &str) -> (String, impl FnOnce()) {
    let noted = scratch.0.join("pid");
    let script = format!("sleep 600 & echo $! >'{}'; {then}", noted.display());
    (script, move || {
        let pid = fs::read_to_string(noted).unwrap();
        // Nobody may be there to reap it, and a zombie has no command line.
        wait_until(move || {
            fs::read(format!("/proc/{}/cmdline", pid.trim())).unwrap_or_default().is_empty()
        });
    })
}

#[test]
fn a_solver_and_its_children_end_with_its_run() {
    let scratch = Scratch::create();
    let (script, child_ends) = with_a_child(&scratch, "cat");
    assert_passes(with_script(&script, &PAIR), 1);
    child_ends();
    let (script, child_ends) = with_a_child(&scratch, "trap '' TERM; cat; sleep 60");
    assert_fails(&with_script(&script, &PAIR), &["FAIL a: over 5 seconds"]);
    child_ends();
}

#[test]
fn ctrl_c_leaves_nothing_behind() {
    for target in ["cases", "stress"] {
        let (scratch, temporary) = (Scratch::create(), Scratch::create());
        let (script, child_ends) = with_a_child(&scratch, "sleep 60");
        let mut command = make_command();
        command.arg(target).env("BIN", scratch.script(&script)).env("TMPDIR", &temporary.0);
        // A background job of a shell, such as a CI run, inherits an ignored SIGINT.
        // SAFETY: both calls are safe between fork and exec.
        unsafe {
            extern "C" {
                fn setsid() -> i32;
                fn signal(number: i32, handler: usize) -> usize;
            }
            command.pre_exec(|| {
                setsid();
                signal(2, 0);
                Ok(())
            });
        }
        let mut make = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let (noted, folder) = (scratch.0.join("pid"), temporary.0.clone());
        wait_until(move || matches!(fs::metadata(&noted), Ok(file) if file.len() > 0));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        finish(Command::new("sh").args(["-c", &format!("kill -2 -{}", make.id())]));
        assert!(!make.wait().unwrap().success());
        wait_until(move || fs::read_dir(&folder).unwrap().count() == 0);
        child_ends();
    }
}

/// Runs `run.sh` with `fault` put in at byte `at`, on a solver with an orphan, and gives its exit
/// code once every process that it started has ended.
fn run_with_a_fault(at: usize, fault: &str) -> Option<i32> {
    let work = Scratch::create();
    let (before, after) = RUNNER.split_at(at);
    // Each descendant inherits descriptor 4, so the output ends only when they all have.
    let script = format!("exec 4>&1\n{before}{fault}\n{after}");
    let mut command = Command::new("sh");
    command.args(["-c", &script]).env("WORK", &work.0).env("BIN", "(sleep 90 &); echo; sleep 90");
    without_hanging(move || finish(&mut command)).code
}

/// A busy machine can hold `run.sh` back just after it starts a job. A pause there does the same.
#[test]
fn a_signal_just_after_a_job_starts_still_ends_the_solver() {
    let starts: Vec<usize> = RUNNER.match_indices(" &\n").map(|(at, end)| at + end.len()).collect();
    assert_eq!(starts.len(), 2, "the solver and its watchdog");
    for at in starts {
        assert_eq!(run_with_a_fault(at, "sleep 0.2; kill $$"), Some(130));
    }
}

/// After Ctrl-C, `make stress` no longer reads what `run.sh` writes, hence the broken pipe.
#[test]
fn more_signals_do_not_cut_the_cleaning_up_short() {
    let signals = r#"kill_tree() { kill -s PIPE $$; kill -s ALRM $$; }
        until [ -s "$WORK/stdout" ]; do sleep 0.05; done; kill $$"#;
    assert_eq!(run_with_a_fault(RUNNER.rfind("\nwait ").unwrap() + 1, signals), Some(130));
}

#[test]
fn the_scratch_folder_goes_even_while_a_child_writes_to_it() {
    let temporary = Scratch::create();
    let script = r#". tests/tools/setup.sh
        (n=0; while [ $n -lt 20000 ] && echo >"$WORK/$n"; do n=$((n + 1)); done) &
        until [ -e "$WORK/200" ]; do sleep 0.01; done"#;
    let mut command = Command::new("sh");
    let finished =
        finish(command.args(["-c", script]).current_dir(ROOT).env("TMPDIR", &temporary.0));
    assert_eq!((finished.code, fs::read_dir(&temporary.0).unwrap().count()), (Some(0), 0));
}

#[test]
fn a_missing_out_file_comes_from_the_oracle_and_none_is_replaced() {
    let folder = folder_of(&[
        ("a b.in", "Input: ['s.c', '...']\nSC .."),
        ("bad.in", "2 S.C ..."),
        ("more.in", "1 SC .. SC .."),
        ("kept.in", "SC .."),
        ("kept.out", "7\n"),
    ]);
    for (name, succeeds, contents) in [
        ("a b", true, Some("2\n-1\n")),
        ("bad", false, None),
        ("more", false, None),
        ("gone", false, None),
        ("kept", false, Some("7\n")),
    ] {
        let path = folder.0.join(format!("{name}.out"));
        let finished = make(&["--always-make", path.to_str().unwrap()]);
        assert_eq!(finished.code == Some(0), succeeds, "{finished:?}");
        assert_eq!(fs::read_to_string(path).ok().as_deref(), contents);
    }
    let one = format!("CASES={}/a b.in", folder.0.display());
    assert_passes(make(&["cases", &format!("BIN={BINARY}"), &one]), 1);
}
