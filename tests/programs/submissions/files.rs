//! What `make submission` writes.

use crate::support::grid::{all_grids, input_for};
use crate::support::harness::{make, make_command, make_with_room_for, path_with};
use crate::support::submission::{generated, leetcode_on_its_site, Built};
use crate::support::system::{finish, Scratch, ROOT};
use crate::support::{command::solved, oracle, shapes};
use std::fs;
use std::os::unix::{io::OwnedFd, net::UnixStream};
use std::process::Command;

fn source(file: &str) -> String {
    fs::read_to_string(format!("{ROOT}/src/{file}")).unwrap()
}

/// The Makefile and `src/`, so that a test leaves the user's `target/submission/` alone.
fn copy_of_the_sources() -> Scratch {
    let copy = Scratch::create();
    let mut cp = Command::new("cp");
    assert_eq!(
        finish(cp.current_dir(ROOT).args(["-R", "Makefile", "src"]).arg(&copy.path)),
        solved("")
    );
    copy
}

fn make_in(project: &Scratch, target: &str) -> String {
    let made = make(&["-C", project.path.to_str().unwrap(), target]);
    assert_eq!((made.code, made.stderr.as_str()), (Some(0), ""));
    made.stdout
}

/// The smallest limit of a judge is 50,000 bytes, and a contestant needs room to edit.
#[test]
fn they_are_ascii_and_fit_every_judge() {
    for name in ["plain.rs", "leetcode.rs", "main.rs"] {
        let as_sent_by_a_browser = generated(name).replace('\n', "\r\n");
        assert!(as_sent_by_a_browser.is_ascii(), "{name}");
        assert!(as_sent_by_a_browser.len() <= 48_500, "{name}: {}", as_sent_by_a_browser.len());
    }
}

#[test]
fn main_rs_keeps_its_top_and_each_modules_summary_and_code() {
    let bundle = generated("main.rs").replace('\t', "    ");
    assert!(bundle.starts_with(source("submit/main.rs").split("#[macro_use]").next().unwrap()));
    for module in ["solve/single.rs", "solve/simd/avx2.rs", "submit/judge/ahead.rs"].map(source) {
        let summary = module.lines().take_while(|line| line.starts_with("//! "));
        let code = module.lines().filter(|line| !line.trim_start().starts_with("//"));
        assert!(bundle.contains(&summary.chain(code).collect::<Vec<_>>().join("\n")), "{module}");
    }
}

#[test]
fn an_edit_is_kept_under_another_name() {
    let project = copy_of_the_sources();
    let read = |name| fs::read_to_string(project.path.join("target/submission").join(name));
    make_in(&project, "submission");
    for (edit, kept) in [("first", "plain-kept-1.rs"), ("second", "plain-kept-2.rs")] {
        project.file("target/submission/plain.rs", edit);
        assert!(make_in(&project, "submission").contains(&format!("is kept as {kept}\n")));
    }
    assert!(!make_in(&project, "submission").contains("kept"));
    make_in(&project, "clean");
    let files = ["plain-kept-1.rs", "plain-kept-2.rs", "plain.rs"].map(|name| read(name).unwrap());
    assert_eq!(files, ["first", "second", &generated("plain.rs")]);
}

/// The name and the text of each file in `target/submission/`, in order.
fn files_in(project: &Scratch) -> Vec<(String, String)> {
    let files = fs::read_dir(project.path.join("target/submission")).unwrap().map(Result::unwrap);
    let name_and_text = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    let mut files: Vec<_> = files.map(name_and_text).collect();
    files.sort();
    files
}

/// A project whose `plain.rs` is edited, and `make submission` for it.
fn with_an_edit() -> (Scratch, Command) {
    let (project, mut make) = (copy_of_the_sources(), make_command());
    project.file("target/submission/plain.rs", "edited");
    make.arg("-C").arg(&project.path).arg("submission");
    (project, make)
}

#[track_caller]
fn assert_all_are_new_and_the_edit_is_kept(project: &Scratch) {
    let mut expected: Vec<_> =
        ["leetcode.rs", "main.rs", "plain.rs"].map(|name| (name.into(), generated(name))).into();
    let files = files_in(project);
    let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
    let kept = names.iter().find(|name| name.starts_with("plain-kept-")).expect("a kept file");
    expected.insert(2, (kept.to_string(), "edited".into()));
    assert!(files == expected, "{names:?}");
}

/// The stand-in for `mv` lets a second run overtake the first, just as that is about to keep the
/// edit. The second either ends, or has moved the edit and not yet written the new file.
#[test]
fn two_runs_at_once_keep_the_edit() {
    for second_run in ["make -s submission", r#"mv "$edit" "${edit%.rs}-kept-2.rs""#] {
        let ((project, mut make), tools) = (with_an_edit(), Scratch::create());
        let mv = format!(
            r#"PATH=${{PATH#*:}} edit=target/submission/plain.rs
            case $* in *-kept-*) {second_run} >/dev/null ;; esac
            exec mv "$@""#
        );
        let made = finish(make.env("PATH", path_with(&tools, "mv", &mv)));
        assert_eq!((made.code, made.stderr.as_str()), (Some(0), ""));
        assert_all_are_new_and_the_edit_is_kept(&project);
    }
}

#[test]
fn an_edit_that_cannot_be_moved_is_not_replaced() {
    let ((project, mut make), tools) = (with_an_edit(), Scratch::create());
    let mv = r#"case $* in *-kept-*) echo busy >&2; exit 1 ;; esac; PATH=${PATH#*:} exec mv "$@""#;
    let made = finish(make.env("PATH", path_with(&tools, "mv", mv)));
    assert!(made.code == Some(2) && made.stderr.starts_with("busy\n"), "{made:?}");
    assert_eq!(files_in(&project)[1..], [("plain.rs".into(), "edited".into())]);
}

#[test]
fn a_closed_pipe_stops_no_file_from_being_written() {
    let (project, mut make) = with_an_edit();
    let (closed, _) = UnixStream::pair().unwrap();
    assert_eq!(finish(make.stdout(OwnedFd::from(closed))), solved(""));
    assert_all_are_new_and_the_edit_is_kept(&project);
}

/// At a terminal, `mv` asks before it replaces a read-only file, unless it has `-f` or runs as root.
/// The stand-in always asks.
#[test]
fn a_read_only_file_draws_no_question() {
    let ((_project, mut make), tools) = (with_an_edit(), Scratch::create());
    let mv = r#"[ "$1" = -f ] || echo 'replace?' >>"$0.asked"; PATH=${PATH#*:} exec mv "$@""#;
    make.env("PATH", path_with(&tools, "mv", mv));
    assert_eq!([finish(&mut make).code, finish(&mut make).code], [Some(0); 2]);
    assert!(!tools.path.join("mv.asked").exists());
}

/// There is room for the two short files.
#[test]
fn a_full_disk_leaves_each_file_whole_or_absent() {
    let project = copy_of_the_sources();
    let made = finish(make_with_room_for(40).arg("-C").arg(&project.path).arg("submission"));
    let short_files = ["leetcode.rs", "plain.rs"].map(|name| (name.into(), generated(name)));
    assert!(made.code == Some(2) && files_in(&project) == short_files, "{made:?}");
}

#[test]
fn the_short_files_have_their_modules_as_they_are_written() {
    for (file, module, depth) in [("plain.rs", "dp", 1), ("leetcode.rs", "gaps", 2)] {
        let indent = "    ".repeat(depth);
        let indented = |line: &str| format!("{indent}{line}").trim_end().to_owned() + "\n";
        let text: String = source(&format!("solve/{module}.rs")).lines().map(indented).collect();
        assert!(generated(file).contains(&format!("mod {module} {{\n{text}")), "{module}");
    }
}

/// The site's wrapper shares the top level, and has imports of its own.
#[test]
fn leetcode_rs_is_safe_and_keeps_to_one_module() {
    let text = generated("leetcode.rs");
    let items: Vec<_> = text.lines().filter(|line| !line.starts_with([' ', '/', '}'])).collect();
    assert_eq!(items.concat(), "impl Solution {mod guard_castle {");
    assert!(!text.contains("unsafe"));
}

#[test]
fn leetcode_rs_agrees_with_the_oracle() {
    let site = leetcode_on_its_site();
    let grids: Vec<_> = (2..=4).flat_map(all_grids).chain(shapes::slid_assortment(4)).collect();
    assert!(Built::new(&site).on(input_for(&grids)) == solved(&oracle::output_for(&grids)));
}
