//! Which cases take the fast path, and that it changes no result.

use crate::support::grid::Grid;
use crate::support::in_process::{assert_refused, backends, Pieces};
use crate::support::{effort, oracle, random::Random, shapes};
use guard_castle::cli::{cases::answer_all, output::Output};
use guard_castle::read::Reader;

/// What goes between and after the rows.
type Spacing = [&'static str; 2];

const CLEAN: Spacing = ["\n", "\n"];

fn spell(grids: &[Grid], [between, after]: Spacing) -> String {
    grids.iter().flat_map(|grid| [grid.row(0), between, grid.row(1), after]).collect()
}

#[track_caller]
fn assert_nearly_all_take_it(text: &str, expected: &str) {
    for backend in backends() {
        let (mut source, mut written) = (Pieces::whole(text.as_bytes()), Vec::new());
        let mut reader = Reader::new(backend, &mut source);
        let slow_cases = answer_all(backend, &mut reader, &Output::new(&mut written)).unwrap();
        assert!((1..=3).contains(&slow_cases), "{slow_cases} in {:?}", text.lines().nth(1));
        assert!(written == expected.as_bytes());
    }
}

fn of_many_widths() -> Vec<Grid> {
    let mut random = Random::new(3);
    let widths = [2, 20, 31, 32, 100, 511, 512, 5000].repeat(3);
    widths.into_iter().map(|width| shapes::hard(&mut random, width)).collect()
}

/// The first case shows the spelling, and the last has no other after it.
#[test]
fn evenly_spaced_rows_take_it() {
    let grids = of_many_widths();
    let expected = oracle::output_for(&grids);
    for spelling in [CLEAN, ["\n", "\n\n"], [" \t    \n", " \n"], [" ", "\n"], [" ", " "]] {
        let text = format!("{}\n{}", grids.len(), spell(&grids, spelling));
        assert_nearly_all_take_it(&text, &expected);
        assert_nearly_all_take_it(&text.replace('\n', "\r\n"), &expected);
    }
}

/// If the buffer ran dry, the case that each read cuts in two would take the slow path.
#[test]
fn it_tops_up_the_buffer() {
    for (count, width) in [(40_000, 30), (600, 2000), (9, 150_000)] {
        let ground = ".".repeat(width - 2);
        let text = format!("{count}\n{}", format!("S{ground}C\n..{ground}\n").repeat(count));
        assert_nearly_all_take_it(&text, &"2\n".repeat(count));
    }
}

#[test]
fn it_compares_every_byte_around_the_rows() {
    let grids = vec![Grid::new("S.C", "..P"); 30];
    let spacing = [" \t    \r\n", "\n\n \t    "];
    let (good, case) = (spell(&grids, spacing), spell(&grids[..1], spacing));
    for offset in 0..case.len() {
        let bad = [&case[..offset], "!", &case[offset + 1..]].concat();
        // A stray byte that touches no row is a case of its own.
        let cases = 30 + usize::from(offset > case.trim_end().len());
        let text = format!("99\n{good}{bad}{good}");
        assert_refused(text, &"2\n".repeat(cases), &format!("case {}, ", cases + 1));
    }
}

#[test]
fn it_stops_at_the_count() {
    let text = format!("9\n{}", "S.C\n..P\n".repeat(50));
    assert_refused(text, &"2\n".repeat(9), "line 20, column 1: another map follows");
}

/// Reads of one byte keep to the slow path, and `assert_refused` compares them with the others.
#[test]
fn it_keeps_the_position_in_any_layout() {
    let blanks = [
        "\n",
        "\r",
        "\r\n",
        " ",
        " \n",
        "\n\n",
        "\r\n\r\n\t",
        "\n\r",
        "      \r\n",
        "\x0b",
        "\u{3000}",
    ];
    for (between, after) in blanks.iter().flat_map(|between| blanks.map(|after| (between, after))) {
        for (width, last_blank) in &[(3, ""), (3, "\n"), (40, " "), (600, "")][..effort(2, 4)] {
            let row = ".".repeat(width - 2);
            let case = format!("S{row}C{between}{row}..{after}");
            let bad = case.replacen("..", ".x", 1);
            let text = format!("{}{last_blank}{bad}{}", case.repeat(9), case.repeat(20));
            assert_refused(text, &"2\n".repeat(9), "case 10, ");
        }
    }
}
