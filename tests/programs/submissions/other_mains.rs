//! `main.rs` with a contestant's own `main`.

use crate::support::command::{assert_says, on_a_file, solved, start};
use crate::support::grid::Grid;
use crate::support::spelling::{mutate, respell, some_grids, Reader};
use crate::support::streams::{in_reads_of, writes_of};
use crate::support::submission::*;
use crate::support::system::{without_hanging, Finished};
use crate::support::{random::Random, shapes};
use std::io::{Read, Write};
use std::process::Command;

/// `main.rs` with all that is in `mains.rs`, and with a switch that turns off solving ahead.
struct Mains(Built);

impl Mains {
    fn build() -> Mains {
        Mains(Built::statically(&Mains::source()))
    }

    fn source() -> String {
        let above_the_macros = "fn label(case: u64) { print!(\"#{case} \") }\n// These two";
        let source = replaced(&generated("main.rs"), "// These two", above_the_macros);
        let start = source.find("fn main() {").unwrap();
        let main = source[start..].split_inclusive("\n}\n").next().unwrap();
        let named = |main: &str, name: &str| main.replace("fn main", &format!("fn {name}"));
        let mut mains = named(main, "as_shipped") + include_str!("mains.rs");
        for (name, [before, after]) in ["numbered", "widths"].iter().zip(&readme_edits()[3..]) {
            mains += &named(&replaced(main, before, after), name);
        }
        let ahead = "self.ahead.solve(&self.input);";
        let switched = format!("if std::env::var_os(\"SLOW\").is_none() {{ {ahead} }}");
        replaced(&replaced(&source, main, &mains), ahead, &switched)
    }

    fn command(&self, main: &str) -> Command {
        let mut command = self.0.command();
        command.arg(main).env_remove("SLOW");
        command
    }

    fn on(&self, main: &str, input: &str) -> Finished {
        on_a_file(&mut self.command(main), input)
    }
}

#[track_caller]
fn assert_prints(main: &str, input: &str, output: &str) {
    let mains = Mains::build();
    for size in 1..=input.len() {
        let finished = in_reads_of(size, mains.command(main), input.as_bytes());
        assert_eq!(finished, solved(output), "{main}, in reads of {size}");
    }
}

#[test]
fn the_edits_in_the_readme_work() {
    assert_prints("numbered", &format!("4\n{}", examples(false)), NUMBERED);
    assert_prints("widths", &format!("\u{feff}{}", examples(true)), ANSWERS);
    assert_eq!(Mains::build().on("widths", ""), solved(""));
}

#[test]
fn a_missing_or_extra_number_is_refused() {
    let mains = Mains::build();
    let no_width = mains.on("widths", "3 S.C ..P\nSC ..\n");
    assert_says(&no_width, 1, "2\n", "case 2, line 2, column 1: bad number");
    let two_numbers = mains.on("widths", "3 S.C ..P\n2 2\nSC ..\n");
    assert_says(&two_numbers, 1, "2\n", "case 2, line 2, column 3: unknown cell '2'");
}

#[test]
fn a_number_before_each_map_can_be_used() {
    let budgets = format!("3\n0 {0}9 {0}0 {0}", "S.C.P#P. .....#.S\n");
    assert_prints("budgets", &budgets, "NO\nYES\nNO\n");
}

#[test]
fn print_and_println_keep_their_order_from_any_module() {
    let input = format!("4\n{}", examples(false));
    assert_prints("println", &input, NUMBERED);
    assert_prints("mixed", &input, "#1 3\n#2 IMPOSSIBLE\n\n#3 0\n#4 4\n");
}

#[test]
fn an_early_return_is_silent() {
    assert_prints("return", &format!("{}0\nSC ..\n", examples(true)), ANSWERS);
}

#[test]
fn a_failed_write_at_an_early_return_is_an_error() {
    let full = Mains::build().0.in_shell(r#"echo 3 S.C ..P 0 SC .. | "$0" return >/dev/full"#);
    assert_says(&full, 1, "", "cannot write");
}

#[test]
fn process_exit_loses_no_answer() {
    assert_prints("exit", &format!("{}0\n", examples(true)), "3 -1 0 4 ");
    let large = Mains::build().on("exit", &(examples(true).repeat(5000) + "0\n"));
    assert!(large == solved(&"3 -1 0 4 ".repeat(5000)));
    let counted = format!("4\n{}", examples(false));
    assert_prints("exit at the end", &counted, &format!("{NUMBERED}end"));
}

#[cfg(target_env = "gnu")]
#[test]
fn the_destructor_serves_an_exit_with_maps_unread() {
    let dynamic = Mains(Built::new(&Mains::source()));
    assert_eq!(dynamic.on("exit", "3 S.C ..P 0 SC ..\n"), solved("2 "));
}

/// The build is dynamic, as a static one drops no variable of the main thread.
#[cfg(target_env = "gnu")]
#[test]
fn a_thread_local_may_outlive_the_buffer_and_print() {
    let dynamic = Mains(Built::new(&Mains::source()));
    for (main, last_words) in [
        ("thread-local judge", ""),
        ("out as main ends", "end 7\n"),
        ("println as main ends", "end 7\n"),
        ("print as a thread ends", "at end 7\njoined\n"),
    ] {
        let finished = dynamic.on(main, &format!("4\n{}", examples(false)));
        assert_eq!(finished, solved(&format!("{NUMBERED}{last_words}")), "{main}");
    }
}

#[test]
fn text_after_the_count_is_out_before_a_read_blocks() {
    let mut child = start(&mut Mains::build().command("numbered"));
    without_hanging(move || {
        let (mut stdin, mut label) = (child.stdin.take().unwrap(), [0; 9]);
        stdin.write_all(b"1\n").unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut label).unwrap();
        assert_eq!(&label, b"Case #1: ");
        stdin.write_all(b"S.C ...\n").unwrap();
        assert_eq!(Finished::from(child.wait_with_output().unwrap()), solved("2\n"));
    });
}

#[test]
fn a_scoped_thread_loses_no_answer() {
    let mains = Mains::build();
    for _ in 0..100 {
        assert_eq!(mains.on("thread", &format!("4\n{}", examples(false))), solved(NUMBERED));
    }
}

#[test]
fn nothing_is_held_once_the_count_is_met() {
    let with_a_map_too_many = "1\nS.C\n...\nS.C\n.#.\n";
    assert_prints("exit at the end", with_a_map_too_many, "Case #1: 2\nend");
    let mains = Mains::build();
    for _ in 0..100 {
        assert_eq!(mains.on("thread", with_a_map_too_many), solved("Case #1: 2\n"));
    }
}

#[test]
fn a_thread_with_its_own_judge_may_end_at_any_case() {
    let mains = Mains::build();
    for before in (0..10).cycle().take(100) {
        let input = format!("10\n{}{}", "S.C ...\n".repeat(before), "SC ..\n".repeat(10 - before));
        assert_eq!(
            mains.on("thread that stops", &input),
            solved(&("2\n".repeat(before) + "end\n"))
        );
    }
}

#[test]
fn a_judge_or_its_output_on_another_thread_does_not_compile() {
    let (source, answer) = (generated("main.rs"), "judge.out.line(walls);");
    for (work, refusal) in [
        ("|| judge.map()", "cannot be sent between threads"),
        ("|| writeln!(judge.out)", "cannot be shared between threads"),
        ("move || out.line(walls)", "cannot be sent between threads"),
    ] {
        let on_a_thread =
            format!("let out = judge.out; std::thread::scope(|scope| {{ scope.spawn({work}); }});");
        let error = compile_error(&replaced(&source, answer, &on_a_thread));
        assert!(error.contains(refusal), "{work}: {error}");
    }
}

#[test]
fn answers_under_one_count_share_their_writes() {
    let input = format!("4000\n{}", examples(false).repeat(1000));
    let writes = writes_of(Mains::build().command("as shipped"), &input);
    assert!(writes.concat() == ANSWERS.repeat(1000));
    assert!(writes.len() <= 50, "{} writes", writes.len());
}

#[test]
fn a_group_takes_about_one_write() {
    let input = format!("1000\n{}", format!("4\n{}", examples(false)).repeat(1000));
    for main in ["groups", "nested groups"] {
        let writes = writes_of(Mains::build().command(main), &input);
        assert!(writes.concat() == NUMBERED.repeat(1000));
        assert!(writes.len() <= 1050, "{main}: {} writes", writes.len());
    }
}

#[test]
fn each_count_starts_its_cases_afresh() {
    let input = format!("4\n4\n{0}0\n1 SC ..\n4\n{0}", examples(false));
    for main in ["groups", "nested groups", "numbered groups"] {
        assert_prints(main, &input, &format!("{NUMBERED}Case #1: -1\n{NUMBERED}"));
    }
}

/// Inside the shipped loop, it would replace that loop's count.
#[test]
fn a_loop_over_count_does_not_compile() {
    let map = "let walls = judge.map();";
    let inner_loop = format!("for _ in 0..judge.count() {{}} {map}");
    let error = compile_error(&replaced(&generated("main.rs"), map, &inner_loop));
    assert!(error.contains("mismatched types"), "{error}");
}

#[test]
fn solving_ahead_changes_nothing() {
    let mains = Mains::build();
    for seed in 0..5000 {
        let mut random = Random::new(seed);
        let grids = some_grids(&mut random);
        let with_width = |grid: &Grid| format!("{}\n{grid}", grid.width()).into_bytes();
        let (main, mut bytes) = match seed % 3 {
            0 => ("widths", grids.iter().flat_map(with_width).collect()),
            _ => ("as shipped", respell(&mut random, &grids, Reader::MainRs)),
        };
        (0..random.below(3)).for_each(|_| mutate(&mut random, &mut bytes));
        let size = random.between(1, 3 * bytes.len() + 1);
        let mut slow = mains.command(main);
        slow.env("SLOW", "");
        let [ahead, slow] = [mains.command(main), slow].map(|run| in_reads_of(size, run, &bytes));
        assert_eq!(ahead, slow, "{main}, in reads of {size}: {}", bytes.escape_ascii());
    }
}

/// The input fits in one read, so no map lies across two.
#[test]
fn nearly_every_map_is_solved_ahead() {
    let mains = Mains::build();
    let mut random = Random::new(1);
    let mut grids: Vec<_> = (0..1000).map(|_| shapes::varied_up_to(&mut random, 70)).collect();
    grids.extend([600, 600, 10_000, 10_000, 600].map(|width| shapes::hard(&mut random, width)));
    let mut input = format!("{}\n", grids.len());
    for grid in &grids {
        for word in ["7", grid.row(0), grid.row(1)] {
            input += word;
            input += random.pick(&["\n", " ", " \n", "\r\n", "\t", "\x0b\x0c\r", " \r\n\r\n"]);
        }
    }
    let slow_maps: usize = mains.on("slow maps", &input).stdout.trim().parse().unwrap();
    // A wrong guess at a width sends a map the slow way.
    assert!(slow_maps < 20, "{slow_maps} maps were not solved ahead");
    // The first map is never solved ahead.
    assert_eq!(mains.on("slow maps", "3 0 SC .. 0 SC\u{a0}.. 0 SC ..\n"), solved("2\n"));
}

#[test]
fn min_walls_can_be_called() {
    let mains = Mains::build();
    assert_eq!(mains.on("min_walls", "S.C.P#P.\n.....#.S"), solved("3\n"));
    assert_eq!(mains.on("min_walls", "SC\n.."), solved("-1\n"));
    for (rows, cause) in [
        ("S.C\n..", "the rows need one width"),
        ("C\n.", "the rows need one width"),
        ("S.C\n..x", "unknown cell"),
        ("s.C\n...", "unknown cell"),
        ("S..\n...", "no castle"),
        ("S.C\n..C", "more than one castle"),
    ] {
        let finished = mains.on("min_walls", rows);
        assert!(finished.code == Some(101) && finished.stderr.contains(cause), "{finished:?}");
    }
}
