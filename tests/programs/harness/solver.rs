//! How the harness finds a solver, runs it, and tells what became of it.

use crate::support::harness::*;
use crate::support::submission::rustc;
use crate::support::system::{finish, Scratch, ROOT};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

/// It starts as a program for macOS does. Here, the shell runs it as a script.
#[test]
fn a_solver_and_its_stderr_need_not_be_text() {
    let (folder, scratch) = (folder_of(&PAIR), Scratch::create());
    let solver = scratch.program("native", b"\xcf\xfa 2>/dev/null\ncat\n");
    assert_passes(finish(cases_in(&folder).env("BIN", solver)), 1);

    let crash = with_bin(r"printf 'no/file \317\372' >&2; exit 3", &PAIR);
    assert_fails(&crash, &["exit code 3\n    stderr:\n        no/file ??\n"]);
    assert!(!crash.stderr.contains("Illegal"), "{crash:?}");
}

#[test]
fn a_solver_cannot_fill_the_disk() {
    let far_write = r#"ulimit -c 0; exec dd if=/dev/zero of="$0.huge" bs=1 count=1 seek=600000000"#;
    assert_fails(&with_script(far_write, &PAIR), &["(SIGXFSZ)"]);
}

#[test]
fn source_code_as_the_solver_draws_a_command_that_works() {
    let folder = Scratch::create();
    PAIR.iter().for_each(|(name, text)| drop(folder.file(&format!("my set/{name}"), text)));
    let advice = |name: &str, text: &str| {
        let mut command = make_command();
        command.arg("cases").env("CASES", folder.path.join("my set"));
        let finished = finish(command.env("BIN", folder.file(name, text)));
        assert_fails(&finished, &["the solver cannot be run\n"]);
        finished.stdout.lines().nth(3).unwrap().to_owned()
    };
    assert!(advice("mine.py", "").contains("make cases BIN='python3 "));
    assert!(advice("mine.cpp", "").contains("g++ -O2 -o "));
    let compile = advice("it's $ mine/38.name.rs", "fn main() { println!(\"1\") }");
    assert!(paste(&compile).stdout.contains("\n1 passed, 0 failed\n"), "{compile}");
    assert_eq!(paste(&advice("it's mine", "")).code, Some(0));
}

#[test]
fn the_stderr_of_the_same_crash_is_shown_once() {
    let folder = Scratch::create();
    for (name, stderr) in [("a", "bad S.C at 0x1f"), ("b", "bad P# at 0xe20"), ("c", "worse")] {
        folder.file(&format!("{name}.in"), stderr);
        folder.file(&format!("{name}.out"), "");
    }
    let told = "FAIL a: exit code 3\n    stderr:\n        bad S.C at 0x1f\n\
                FAIL b: exit code 3\n    stderr: like that of a\n\
                FAIL c: exit code 3\n    stderr:\n        worse\n";
    assert_fails(&finish(cases_in(&folder).arg("BIN=cat >&2; exit 3")), &[told]);
    assert_fails(&finish(cases_in(&folder).arg("BIN=false")), &["FAIL b: exit code 1\n"]);
}

#[test]
fn a_signal_is_named() {
    for (script, verdict) in [
        ("ulimit -c 0; kill -s SEGV $$", "exit code 139 (SIGSEGV)\n"),
        ("kill -s KILL $$", "exit code 137 (SIGKILL)\n"),
        ("exit 128", "exit code 128\n"),
        ("exit 255", "exit code 255\n"),
    ] {
        assert_fails(&with_script(script, &PAIR), &[verdict]);
    }
}

#[test]
fn the_time_limit_can_be_set() {
    let folder = folder_of(&PAIR);
    let stopped = finish(cases_in(&folder).args(["BIN=sleep 600; cat", "TIME_LIMIT=1"]));
    assert_fails(&stopped, &["FAIL a: over 1 second\nslowest: a, over 1 s\n"]);
    assert_passes(finish(cases_in(&folder).arg("BIN=sleep 6; cat").env("TIME_LIMIT", "600")), 1);

    for target in ["cases", "stress"] {
        for value in ["0", "1.5", "-1", "2s", "99999999999999999999"] {
            let finished = make(&[target, "BIN=cat", &format!("TIME_LIMIT={value}")]);
            assert!(finished.stderr.starts_with("TIME_LIMIT must be"), "{finished:?}");
            assert_eq!((finished.code, finished.stdout.as_str()), (Some(2), ""));
        }
    }
}

#[test]
fn crlf_after_the_interpreter_is_named() {
    let scratch = Scratch::create();
    for (name, interpreter, flags) in
        [("my solver", "/bin/sh", ""), ("mine", "/usr/bin/env sh", " -x")]
    {
        let solver = scratch.program(name, format!("#!{interpreter}\r\ncat\r\n"));
        let solver = format!("{}{flags}", solver.strip_prefix(ROOT).unwrap().display());
        let cause = "cannot be run\n    its #! line ends in CRLF; save it with LF line ends\n0";
        assert_fails(&with_bin(&solver, &PAIR), &[cause]);
    }
}

#[test]
fn a_solver_that_cannot_be_run_is_reported_once() {
    let scratch = Scratch::create();
    let plain_file = scratch.file("not executable", "");
    let orphan = scratch.script("");
    fs::write(&orphan, "#!/no/such/shell\n").unwrap();
    let paths = [&plain_file, &orphan, &scratch.path].map(|path| path.to_str().unwrap());
    for solver in paths.into_iter().chain(["./gone", "gone --fast", "sh gone.sh", "./gone (1)"]) {
        let finished =
            with_bin(solver, &[("0.in", ""), PAIR[0], PAIR[1], ("b.in", ""), ("b.out", "")]);
        assert_fails(&finished, &["the solver cannot be run\n    ", "\n0 passed, 0 failed\n"]);
        assert_eq!(finished.stdout.matches("cannot be run").count(), 1);
        assert!(!finished.stdout.contains("FAIL"), "{finished:?}");
    }
}

#[test]
fn a_folder_in_the_environment_is_no_solver() {
    let folder = folder_of(&[("a.in", "S.C ..."), ("a.out", "2\n")]);
    let finished = finish(cases_in(&folder).env("BIN", &folder.path));
    assert!(finished.stdout.contains("release/guard-castle\n"), "{finished:?}");
    assert_passes(finished, 1);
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
                    .env("HOME", &home.path),
            ),
            1,
        );
    }
}

/// A project of a few lines stands in for ours, which would take long to build again. It draws a
/// warning from the compiler, which must not be shown.
#[test]
fn the_binary_just_built_is_the_one_tested() {
    let project = folder_of(&[
        ("Cargo.toml", "[package]\nname = 'guard-castle'\nversion = '0.1.0'\n[workspace]"),
        ("src/main.rs", "fn main() { let unused = 0; println!(\"1\") }"),
        ("target/release/guard-castle", "stale"),
        ("cases/a.in", ""),
        ("cases/a.out", "1\n"),
    ]);
    symlink(Path::new(ROOT).join("tests"), project.path.join("tests")).unwrap();
    let version = finish(rustc().arg("-vV")).stdout;
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let mut command = make_command();
    command.args(["-f", &format!("{ROOT}/Makefile"), "cases"]).env_remove("CASES");
    let finished = finish(command.current_dir(&project.path).env("CARGO_BUILD_TARGET", host));
    assert!(
        finished.stdout.contains(&format!("target/{host}/release/guard-castle\n")),
        "{finished:?}"
    );
    assert_passes(finished, 1);
}

#[test]
fn a_crash_shows_both_ends_of_stderr() {
    let one_line = "cat; printf 'First%9000s' 'Last' >&2; exit 3";
    assert_fails(&with_script(one_line, &PAIR), &["stderr:\n        First ", " ... ", " Last\n"]);

    let indented = |first: u32, last: u32| -> String {
        (first..=last).map(|number| format!("        {number}\n")).collect()
    };
    for (lines, shown) in [
        (20, indented(1, 20)),
        (21, indented(1, 10) + "        ...\n" + &indented(12, 21)),
        (9000, indented(1, 10) + "        ...\n" + &indented(8991, 9000)),
    ] {
        let finished = with_script(&format!("seq {lines} >&2; exit 124"), &PAIR);
        assert_fails(&finished, &[&format!("FAIL a: exit code 124\n    stderr:\n{shown}0 passed")]);
    }
}

#[test]
fn both_harnesses_show_the_stderr_of_a_wrong_answer_or_no_output() {
    let (folder, scratch) = (folder_of(&PAIR), Scratch::create());
    for solver in ["echo 77; echo Exception >&2", "echo Exception >&2"] {
        for mut command in [cases_in(&folder), stress_in(&scratch)] {
            let finished = finish(command.env("BIN", solver).env("SHRINK_SECONDS", "0"));
            assert_fails(&finished, &["\n    stderr:\n        Exception\n"]);
        }
    }
}

#[test]
fn the_solver_gets_the_users_variables_and_none_of_our_settings() {
    let (folder, scratch) = (folder_of(&PAIR), Scratch::create());
    let solver = scratch.script(r#"env >"$0.env""#);
    let ours = "BIN BIN_ORIGIN CASES SHAPE COUNT WIDTH SEED ROUNDS TIME_LIMIT COMPARE MAKEFLAGS \
                MAKELEVEL CARGO_TARGET_DIR CARGO_MANIFEST_DIR LC_ALL";
    let users =
        ["WORK", "TOOLS", "OUT", "tools", "prefix", "status", "environment", "GREP_OPTIONS"];
    for mut command in [cases_in(&folder), stress_in(&scratch)] {
        command.arg("SEED=4").env_remove("CARGO_TARGET_DIR").env_remove("CARGO_MANIFEST_DIR");
        command.envs(users.map(|name| (name, "-it's \"mine\""))).env("SHRINK_SECONDS", "0");
        assert_fails(&finish(command.env("BIN", &solver)), &["no output"]);
        let listed = fs::read_to_string(scratch.path.join("my solver.env")).unwrap();
        let got =
            |name: &str| listed.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
        ours.split(' ').for_each(|name| assert_eq!(got(name), None, "{name}"));
        users.iter().for_each(|name| assert_eq!(got(name), Some("-it's \"mine\""), "{name}"));
        assert_eq!(got("DOTNET_EnableWriteXorExecute"), Some("0"));
    }
}

/// The stand-in for `grep` obeys the variable, as macOS's does.
#[test]
fn grep_options_have_no_effect() {
    let folder = folder_of(&[("a.in", "S.C ..."), ("a.out", "2\n")]);
    let tools = Scratch::create();
    let grep = r#"printf %s "$GREP_OPTIONS"; PATH=${PATH#*:} exec grep "$@""#;
    let mut make = cases_in(&folder);
    make.env("PATH", path_with(&tools, "grep", grep)).env("GREP_OPTIONS", "--color=always");
    assert_passes(finish(&mut make), 1);
}

/// The stand-in for `head` has no `-c`, as on OpenBSD. Each check needs the start of some file.
#[test]
fn head_needs_no_option_for_bytes() {
    let tools = Scratch::create();
    let head = r#"case $1 in -c*) exit 1 ;; esac; PATH=${PATH#*:} exec head "$@""#;
    let path = path_with(&tools, "head", head);
    let folder = folder_of(&[("a.in", "2 SC .. SC .."), ("a.out", "-1\n")]);
    let solver = "#!/bin/sh\necho -1; echo -1; printf 'First%9000s' Last >&2";
    let mut make = cases_in(&folder);
    make.env("PATH", path).env("BIN", tools.program("mine.py", solver));
    assert_fails(&finish(&mut make), &["it answers 1, not 2", "stderr:\n        First "]);
}

/// Each case's input is the record of its time. The stand-in for `tr` hands that to the harness in
/// place of the real one.
#[test]
fn the_slowest_case_is_named_before_the_summary() {
    let (folder, tools) = (Scratch::create(), Scratch::create());
    let records = ["0m59.00s 0m0.90s", "1m0.25s 0m1,50s", "0m9.99s 0m0.00s"];
    for (name, record) in ["a", "b", "c"].iter().zip(records) {
        folder.file(&format!("{name}.in"), format!("9m9.00s 9m9.00s\n{record}\n"));
        folder.file(&format!("{name}.out"), "");
    }
    let tr = r#"[ "$1" != ms, ] || exec <"$RECORD"; PATH=${PATH#*:} exec tr "$@""#;
    let mut make = cases_in(&folder);
    make.env("PATH", path_with(&tools, "tr", tr)).env("RECORD", tools.path.join("record"));
    let finished = finish(make.env("BIN", tools.script(r#"cat >"$RECORD""#)));
    let end = "ok   c\nslowest: b, 61.75 s\n3 passed, 0 failed\n";
    assert!(finished.stdout.ends_with(end), "{finished:?}");
}

/// The solver runs until it has used a tenth of a second by its own clock. Load can only add to that.
#[test]
fn the_time_shown_is_at_least_the_solvers_cpu_time() {
    let (folder, scratch) = (folder_of(&PAIR), Scratch::create());
    let solver = scratch.script(
        r#"while times >"$0.times" && read -r used _ <"$0.times"; do
            case $used in 0m0[.,]0*) ;; *) exec cat ;; esac
            n=0; while [ $n -lt 5000 ]; do n=$((n + 1)); done
        done"#,
    );
    let finished = finish(cases_in(&folder).env("BIN", solver));
    let (_, rest) = finished.stdout.split_once("slowest: a, ").expect(&finished.stdout);
    let seconds = rest.strip_suffix(" s\n1 passed, 0 failed\n").expect(rest);
    assert!(seconds.parse::<f64>().unwrap() >= 0.1, "{rest}");
}

/// The solver discards the record of its time, so that is zero on any machine.
#[test]
fn no_case_is_the_slowest_with_a_time_of_zero() {
    let (folder, temporary) = (folder_of(&PAIR), Scratch::create());
    let solver = temporary.script(r#"ln -sf /dev/null "$TMPDIR"/*/times && cat"#);
    let finished = finish(cases_in(&folder).env("BIN", solver).env("TMPDIR", &temporary.path));
    assert!(finished.stdout.ends_with("\nok   a\n1 passed, 0 failed\n"), "{finished:?}");
}
