//! `make cases`, with solvers that are right and wrong.

use crate::support::harness::*;
use crate::support::shipped::copy_of_the_shipped;
use crate::support::system::{finish, Scratch, ROOT};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

#[test]
fn only_carriage_returns_at_line_ends_and_a_missing_final_newline_are_ignored() {
    let files = [("a b.in", "1\r\n2"), ("a b.out", "1\n2\n"), ("c.in", "3\n"), ("c.out", "3\r")];
    assert_eq!(
        with_bin("cat", &files).stdout,
        "solver: cat\nok   a b\nok   c\n2 passed, 0 failed\n"
    );

    for (printed, verdict) in [
        ("", "no output"),
        ("1 \n", "COMPARE=words ignores\n    line 1: expected \"1\\n\", got \"1 \\n\"\n"),
        ("\t1\n", "COMPARE=words ignores\n    line 1: expected \"1\\n\", got \"<tab>1\\n\"\n"),
        ("1\n\n", "COMPARE=words ignores\n    line 2: expected nothing, got \"\\n\"\n"),
        ("\r1\n", "COMPARE=words ignores\n    line 1: expected \"1\\n\", got \"<cr>1\\n\"\n"),
        ("01\n", "case 1: expected 1, got 01\n"),
    ] {
        let finished = with_bin("cat", &[("a.in", printed), PAIR[1]]);
        assert_fails(&finished, &["FAIL a: ", verdict, "\n0 passed, 1 failed\n"]);
    }
    let split = with_bin("cat", &[("a.in", "1\r2\n"), ("a.out", "12\n")]);
    assert_fails(&split, &["line 1: 1<cr>2\n"]);
}

#[test]
fn comparing_words_ignores_the_blank_space_between_them() {
    let by_words = |printed, expected| {
        let folder = folder_of(&[("a.in", printed), ("a.out", expected)]);
        finish(cases_in(&folder).args(["BIN=cat", "COMPARE=words"]))
    };
    for printed in ["1 \n2 \n", "1 2", "\n\t1\r\n\n2\n\n"] {
        assert_passes(by_words(printed, "1\n2\n"), 1);
    }
    for (printed, expected, verdict) in [
        ("1 3 ", "1\n2\n", "wrong answer\n    case 2: expected 2, got 3\n"),
        ("-12", "-1 2", "case 1: expected -1, got -12\n"),
        (" \n", "1\n", "no output\n"),
        ("1 two", "1\n2\n", "not one integer per word\n    word 2: two\n"),
        ("Case  1: 2", "Case 1: 3", "word 3: expected \"3\", got \"2\"\n"),
    ] {
        assert_fails(&by_words(printed, expected), &[verdict]);
    }
    for target in ["cases", "stress"] {
        let finished = make(&[target, "BIN=cat", "COMPARE=word"]);
        assert!(finished.stderr.starts_with("COMPARE must be exact or words\n"), "{finished:?}");
        assert_eq!((finished.code, finished.stdout.as_str()), (Some(2), ""));
    }
}

#[test]
fn an_expected_file_that_does_not_fit_the_count_is_blamed() {
    let stale = "FAIL a: the expected file does not fit the input's count: it answers 2, not";
    for (input, solver, verdict) in [
        ("1\nSC\n..\n", "echo -1", format!("{stale} 1; if it is stale, delete it\n0 passed")),
        ("\u{feff}\r\n3 SC .. SC .. SC ..", "seq 3", format!("{stale} 3;")),
        ("0\n", "true", format!("{stale} 0;")),
        ("2\nSC\n..\nSC\n..\n", "echo -1", "case 2: expected -1, got nothing".into()),
        ("1\nSC\n..\n1\nSC\n..\n", "echo -1; echo 0", "case 2: expected -1, got 0".into()),
        ("1 title\n2\nSC\n..\nSC\n..\n", "echo -1", "case 2: expected -1, got nothing".into()),
    ] {
        assert_fails(&with_bin(solver, &[("a.in", input), ("a.out", "-1\n-1\n")]), &[&verdict]);
    }
}

#[test]
fn output_of_another_form_is_shown_and_no_case_is_made_up() {
    let not_integers = "wrong answer: the output is not one integer per line\n    line";
    let long = "a long line ".repeat(20);
    for (printed, verdict) in [
        ("width is 3\n1\n", format!("{not_integers} 1: width is 3")),
        ("1\nCase #1: 2\nmore\n", format!("{not_integers} 2: Case #1: 2")),
        ("1 2\n", format!("{not_integers} 1: 1 2")),
        (&long, format!("{not_integers} 1: {long}")),
        (&"x".repeat(3_000_000), format!("{not_integers} 1: {} (cut)", "x".repeat(2000))),
        ("1\0", format!("{not_integers} 1: 1?")),
        ("Wrong:\x1b\u{9b}\n", format!("{not_integers} 1: Wrong:???")),
        ("1\n7\n8\n", "wrong answer\n    more answers than cases: expected 1, got 3; the first extra one is 7".into()),
    ] {
        let finished = with_bin("cat", &[("a.in", printed), PAIR[1]]);
        assert_eq!(finished.stdout, format!("solver: cat\nFAIL a: {verdict}\n0 passed, 1 failed\n"));
    }
    let own_format = with_bin("cat", &[("a.in", "Case #1: 2"), ("a.out", "Case #1: 3")]);
    assert_fails(&own_format, &["wrong answer\n    line 1: expected \"Case #1: 3\\n\", got"]);
}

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
fn the_command_for_a_missing_out_file_can_be_pasted() {
    for name in ["a b", "it's $HOME", "n=2"] {
        let folder = folder_of(&[(&format!("{name}.in"), "1\nSC\n..\n")]);
        let finished = finish(cases_in(&folder).arg("BIN=cat"));
        assert_eq!(paste(finished.stdout.split('`').nth(1).unwrap()).stderr, "", "{finished:?}");
        assert_eq!(fs::read_to_string(folder.path.join(format!("{name}.out"))).unwrap(), "-1\n");
    }
}

#[test]
fn a_byte_order_mark_is_ignored_on_expected_output_and_else_named() {
    assert_passes(with_bin("cat", &[PAIR[0], ("a.out", "\u{feff}1\r\n")]), 1);

    let in_utf16 = "FAIL a: the expected output is in UTF-16; save it as UTF-8\n";
    for (printed, expected, verdict) in [
        (&b"1\n"[..], &b"\xff\xfe1\0\r\0\n\0"[..], in_utf16),
        (b"1\n", b"\xfe\xff\x001\0\n", in_utf16),
        (b"1\n", b"1\0\n\0", in_utf16),
        (b"\xef\xbb\xbf1\n", b"1\n", "the output starts with a UTF-8 byte-order mark\n"),
        (b"\xff\xfe1\0\n\0", b"1\n", "the output starts with a UTF-16 byte-order mark\n"),
    ] {
        let folder = Scratch::create();
        folder.file("a.in", printed);
        folder.file("a.out", expected);
        assert_fails(&finish(cases_in(&folder).arg("BIN=cat")), &[verdict]);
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
    assert_fails(&with_bin("echo 1; echo 3", &titled), &["case 2: expected 2, got 3\n0 passed"]);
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
fn every_file_is_run_or_named() {
    let files = [
        PAIR[0],
        ("a.ans", "1\n"),
        ("deep/er/b.in", "1\n"),
        ("deep/er/b.out", "2\n"),
        ("deep/er/b.ans", ""),
        ("c.in", ""),
        ("d.ans", ""),
        ("d.out", ""),
        ("deep/notes\x1b.txt", ""),
        (".DS_Store", ""),
        (".old/e.in", ""),
    ];
    let finished = with_bin("cat", &files);
    let lines = [
        "ok   a\n",
        "FAIL deep/er/b: wrong answer",
        "skip deep/er/b.ans",
        "FAIL c: no .out file; `make expected CASES=",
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
    let folder = folder_of(&PAIR);
    let one_case = folder.path.join("a.in");
    let finished = finish(make_command().arg("cases").env("BIN", "false").env("CASES", one_case));
    assert_fails(&finished, &["solver: false\nFAIL a: exit code 1\n", "0 passed, 1 failed"]);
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
    let version = finish(Command::new("rustc").arg("-vV")).stdout;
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
fn a_case_counts_once_whatever_links_there_are() {
    let folder =
        folder_of(&[PAIR[0], PAIR[1], ("sub/b.in", "1"), ("sub/b.out", "1"), ("c.out", "")]);
    let elsewhere = folder_of(&PAIR);
    for (target, link) in [(".", "self"), ("..", "sub/up"), ("sub", "twin"), ("gone", "c.in")] {
        symlink(target, folder.path.join(link)).unwrap();
    }
    symlink(&elsewhere.path, folder.path.join("more")).unwrap();
    let told = ["ok   a\nok   more/a\nok   sub/b\nFAIL c: cannot read", "\n3 passed, 1 failed\n"];
    assert_fails(&finish(cases_in(&folder).arg("BIN=cat")), &told);
}

#[test]
fn a_solver_whose_infinity_is_10000_fails_the_shipped_cases() {
    let finished = finish(cases_in(&copy_of_the_shipped()).env("BIN", with_infinity_of_10000()));
    assert_fails(&finished, &["case 1: expected 10000, got -1\n", " 1 failed\n"]);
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
    tools.program(
        "grep",
        "#!/bin/sh\nprintf %s \"$GREP_OPTIONS\"; PATH=${PATH#*:} exec grep \"$@\"\n",
    );
    let path = format!("{}:{}", tools.path.display(), std::env::var("PATH").unwrap());
    assert_passes(
        finish(cases_in(&folder).env("PATH", path).env("GREP_OPTIONS", "--color=always")),
        1,
    );
}

#[test]
fn the_slowest_case_is_named_before_the_summary() {
    let folder = Scratch::create();
    for (name, seconds) in [("a", "1"), ("b", "2"), ("c", "1")] {
        folder.file(&format!("{name}.in"), seconds);
        folder.file(&format!("{name}.out"), "");
    }
    // Each case runs until it has used this much CPU time.
    let solver = r#"(ulimit -c 0; ulimit -t "$(cat)"; while :; do :; done); :"#;
    let finished = finish(cases_in(&folder).env("BIN", solver));
    let (_, rest) = finished.stdout.split_once("ok   c\nslowest: b, ").expect(&finished.stdout);
    let seconds = rest.strip_suffix(" s\n3 passed, 0 failed\n").expect(rest);
    assert!(seconds.len() == 4 && (1.5..3.0).contains(&seconds.parse::<f64>().unwrap()), "{rest}");
}

/// The solver discards the record of its time, so that is zero on any machine.
#[test]
fn no_case_is_the_slowest_with_a_time_of_zero() {
    let (folder, temporary) = (folder_of(&PAIR), Scratch::create());
    let solver = temporary.script(r#"ln -sf /dev/null "$TMPDIR"/*/times && cat"#);
    let finished = finish(cases_in(&folder).env("BIN", solver).env("TMPDIR", &temporary.path));
    assert!(finished.stdout.ends_with("\nok   a\n1 passed, 0 failed\n"), "{finished:?}");
}

#[test]
fn help_names_every_target() {
    let help = make(&["help"]).stdout;
    let makefile =
        include_str!("../../Makefile").lines().filter(|line| !line.starts_with(['\t', '#', '.']));
    let targets = makefile.filter_map(|line| line.split_once(':')).map(|(name, _)| name);
    for target in targets.filter(|name| !name.contains(' ')) {
        assert!(help.contains(&format!("{:13}", target.replace('%', "NAME"))), "{target}");
    }
}
