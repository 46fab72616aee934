//! `plain.rs`, as it ships and as a contestant edits it.

use crate::support::command::{assert_says, solved};
use crate::support::submission::*;

fn plain() -> Built {
    Built::new(&generated("plain.rs"))
}

fn edited(edits: &[[impl AsRef<str>; 2]]) -> Built {
    Built::new(&edits.iter().fold(generated("plain.rs"), |source, [before, after]| {
        replaced(&source, before.as_ref(), after.as_ref())
    }))
}

#[test]
fn it_answers_every_shape_in_any_spacing() {
    plain().assert_answers_every_shape_in_any_spacing();
}

#[test]
fn it_stops_at_the_count() {
    plain().assert_stops_at_the_count_while_stdin_is_open();
}

#[test]
fn a_failed_write_is_an_error() {
    assert_says(&plain().in_shell(r#"echo 1 S.C ... | "$0" >/dev/full"#), 1, "", "No space left");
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
    assert_eq!(edited(&readme_edits()[..2]).on(format!("4\n{}", examples(true))), solved(NUMBERED));
}

#[test]
fn print_and_println_keep_their_order_from_any_module() {
    let module = "mod mine { pub fn lost() { println!(\"IMPOSSIBLE\"); println!() } }\nfn main()";
    let mixed = edited(&[
        ["fn main()", module],
        ["match min_walls", "print!(\"#{} \", case); match min_walls"],
        ["Ok(answer) =>", "Ok(-1) => mine::lost(), Ok(answer) =>"],
    ]);
    let printed = "#1 3\n#2 IMPOSSIBLE\n\n#3 0\n#4 4\n";
    assert_eq!(mixed.on(format!("4\n{}", examples(false))), solved(printed));
}

#[test]
fn process_exit_loses_no_answer() {
    let until_zero =
        "1.. { read_word(input, &mut digits)?; if digits == b\"0\" { std::process::exit(0) }";
    let exits = edited(&[
        ["1..=count {", until_zero],
        ["writeln!(output, \"{}\"", "write!(output, \"{} \""],
    ]);
    for repeats in [1, 5000] {
        let finished = exits.on(format!("0\n{}0\n", examples(true).repeat(repeats)));
        assert!(finished == solved(&"3 -1 0 4 ".repeat(repeats)), "{repeats}");
    }
}

/// This stands in for a system that does not drop the buffer.
#[test]
fn an_early_return_writes_the_answers_by_itself() {
    let returns = edited(&[
        [
            "RefCell<BufWriter<io::Stdout>> =",
            "std::mem::ManuallyDrop<RefCell<BufWriter<io::Stdout>>> =",
        ],
        [
            "RefCell::new(BufWriter::new(io::stdout()))",
            "std::mem::ManuallyDrop::new(RefCell::new(BufWriter::new(io::stdout())))",
        ],
        ["    let flushed =", "    if answered.is_ok() { return; }\n    let flushed ="],
    ]);
    assert_eq!(returns.on(format!("4\n{}", examples(false))), solved(ANSWERS));
}
