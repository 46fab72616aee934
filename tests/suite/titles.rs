//! A first line above a count is a title, unless it holds an array of rows.

use crate::refusals::assert_refused;
use crate::support::effort;
use crate::support::in_process::{run, run_once, Run};

#[test]
fn what_a_title_may_hold() {
    for title in [
        "Cells: [\".\", \"#\", \"S\"]",
        "n in [2, 20)",
        "Sample [",
        "cells {'.', '#',",
        "S.C ..P and three more",
        "C. ## a",
        "2024 CSP-S.",
        "Tests [\"C#\"]",
        "C#",
        "top \"S.C\", bottom \"..P\"",
        "[\"cpp\", \"css\"]",
        "#",
        "cells [.#SPC]",
        "cells [., #, S, P, C]",
    ] {
        for cases in ["2\nS.C\n..P\nSC\n..\n", "2 S.C ..P SC ..", "2 ['S.C', '..P'] ['SC', '..']"] {
            assert_eq!(run(format!("{title}\n{cases}")), Run::clean("2\n-1\n"), "{title}");
        }
    }
}

#[test]
fn a_line_that_holds_an_array_is_no_title() {
    for line in [
        "{\"C#S\", \".#.\"}",
        "Input: ['C#S', '.#.']",
        "Input: [\n'C#S', '.#.']",
        "Input: ['cp', 'pp']",
        r#""[\"C#S\", \".#.\"]""#,
    ] {
        assert_eq!(run(format!("{line}\n0\n")), Run::clean("0\n"), "{line}");
    }
}

#[test]
fn a_broken_array_is_not_lost_as_a_title() {
    for line in ["['S.x', '..C']", "grid = ['S.C',"] {
        assert_refused(format!("{line}\n1\nS.C\n...\n"), "", "case 1, line ");
    }
    // Bare rows below the number show that it is a count, and not the answer to a broken map.
    for line in ["cells [\".#SPC\"]", "x = [S.C, ..P]", "x = ['S.C'.into(), '..P'.into()]"] {
        assert_eq!(run(format!("{line}\n1\nS.C\n...\n")), Run::clean("2\n"), "{line}");
        for rest in ["0\n", "1\n['S.C', '...']\n"] {
            assert_ne!(run(format!("{line}\n{rest}")).end, Ok(None), "{line}");
        }
    }
}

#[test]
fn any_amount_of_blank_space_may_follow_the_first_line() {
    for blank in ["\n", " "].map(|blank| blank.repeat(effort(1_200_000, 5_000_000))) {
        let two = |text: String| {
            assert_eq!(effort(run_once as fn(String) -> Run, run)(text), Run::clean("2\n"))
        };
        two(format!("Title{blank}\n1 S.C ..."));
        two(format!("Words{blank}\n['S.C', '...']"));
        two(format!("S.C{blank}..."));
        // This first line is no title, so it must be gone back to.
        let two_maps = run_once(format!("S.C ... grid{blank}\n= ['SC', '..']"));
        assert_eq!(two_maps, Run::clean("2\n-1\n"));
    }
}

#[test]
fn rows_are_not_read_below_a_count_that_was_skipped() {
    let text = format!("{}\n2 C.P\nSPP .CS\n", "x".repeat(300));
    assert_refused(text, "", "line 1, column 1: text above the rows; a title is");
}
