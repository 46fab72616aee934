//! `plain.rs`, as it ships and as a contestant edits it.

use crate::support::command::{assert_says, solved};
use crate::support::submission::*;

fn plain() -> Built {
    Built::new(&generated("plain.rs"))
}

fn edited(edits: &[[impl AsRef<str>; 2]]) -> String {
    edits.iter().fold(generated("plain.rs"), |source, [before, after]| {
        replaced(&source, before.as_ref(), after.as_ref())
    })
}

#[test]
fn it_answers_every_shape_in_any_spacing() {
    plain().assert_answers_every_shape_in_any_spacing();
}

#[test]
fn it_serves_a_pipe_that_stays_open() {
    plain().assert_answers_at_once_and_stops_at_the_count();
}

#[test]
fn a_failed_write_is_an_error() {
    for plain in [plain(), Built::new(&edited(&readme_edits()[2..3]))] {
        assert_says(&plain.in_shell(r#"echo 1 S.C ... | "$0" >/dev/full"#), 1, "", "No space left");
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let plain = plain();
    for count in ["", "x", "-1", "1.5", "99999999999999999999"] {
        assert_says(&plain.on(count), 1, "", "bad count");
    }
    for (rows, cause) in [
        ("", "missing row"),
        ("S.C", "missing row"),
        ("S.C ..", "the rows need one width"),
        ("C .", "the rows need one width"),
        ("S.C ..x", "unknown cell"),
        ("s.C ...", "unknown cell"),
        ("S.. ...", "a map needs one castle"),
        ("S.C ..C", "a map needs one castle"),
    ] {
        assert_says(&plain.on(format!("2 S.C ..P {rows}")), 1, "2\n", &format!("case 2: {cause}"));
    }
}

#[test]
fn the_edits_in_the_readme_work() {
    let all = Built::new(&edited(&readme_edits()[..3]));
    assert_eq!(all.on(format!("4\n{}", examples(true))), solved(NUMBERED));
    assert_says(&all.on(format!("5\n{}", examples(true))), 1, NUMBERED, "case 5: missing row");
}

#[test]
fn every_way_of_printing_keeps_its_order() {
    let pasted = "use std::io::*; fn label() { print!(\"Case \") }\n// LeetCode";
    let labels = "label(); write!(stdout().lock(), \"#{}: \", case)?; match min_walls";
    let mixed = Built::new(&edited(&[["// LeetCode", pasted], ["match min_walls", labels]]));
    assert_eq!(mixed.on(format!("4\n{}", examples(false))), solved(NUMBERED));
}

#[test]
fn process_exit_loses_no_answer() {
    let until_zero =
        "1.. { read_word(input, &mut digits)?; if digits == b\"0\" { std::process::exit(0) }";
    let exits = Built::statically(&edited(&[
        ["1..=count {", until_zero],
        ["writeln!(output, \"{}\"", "write!(output, \"{} \""],
    ]));
    assert_eq!(exits.on(format!("0\n{}0\n", examples(true))), solved("3 -1 0 4 "));
}

#[test]
fn a_scoped_thread_loses_no_answer() {
    let threaded = Built::new(&edited(&[
        [
            "let answered =",
            "let mut answered = Ok(()); std::thread::scope(|s| { s.spawn(|| answered =",
        ],
        [";\n    if let Err(error)", "); }); if let Err(error)"],
    ]));
    for _ in 0..100 {
        assert_eq!(threaded.on(format!("4\n{}", examples(false))), solved(ANSWERS));
    }
}
