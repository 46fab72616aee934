//! `--show` draws a placement that works and is as small as the oracle's, or a true reason.

use crate::support::command::{on_a_file, solved, BINARY};
use crate::support::grid::{all_grids, input_for, Grid, Place};
use crate::support::in_process::{run_on, show, Pieces, Run};
use crate::support::random::Random;
use crate::support::{oracle, shapes};
use guard_castle::cli::show::Painter;
use guard_castle::solve::simd::{portable::Portable, Backend};
use std::process::Command;

fn demons_reach_the_castle(grid: &Grid) -> bool {
    let mut flooded = grid.clone();
    let mut pending = grid.places_of(b'S');
    let mut portals = grid.places_of(b'P');
    while let Some(place) = pending.pop() {
        match flooded.at(place) {
            b'C' => return true,
            b'#' | b'X' => continue,
            b'P' => pending.append(&mut portals),
            _ => {}
        }
        flooded.set(place, b'#');
        pending.extend(grid.neighbours(place));
    }
    false
}

fn check_reason(grid: &Grid, reason: &str) {
    let numbers = reason.split([' ', ',']).filter_map(|word| word.parse::<usize>().ok());
    let numbers: Vec<_> = numbers.collect();
    let places: Vec<Place> = numbers.chunks(2).map(|pair| (pair[0] - 1, pair[1] - 1)).collect();
    let cells: Vec<u8> = places.iter().map(|&place| grid.at(place)).collect();
    assert!(cells == b"SC" || cells == b"SPPC", "{reason}\n{grid}");
    for pair in places.chunks(2) {
        assert!(grid.neighbours(pair[0]).any(|place| place == pair[1]), "{reason}\n{grid}");
    }
}

fn check(grids: &[Grid]) {
    let input = input_for(grids);
    let shown = on_a_file(Command::new(BINARY).arg("--show"), &input);
    let whole = Pieces::whole(input.as_bytes());
    let portable = run_on(Backend::Portable(Portable), whole, Some(&mut Painter::default()));
    assert!(shown == solved(&portable.output));
    let blocks: Vec<_> = shown.stdout.split("\n\n").collect();
    assert_eq!(blocks.len(), grids.len());
    for (block, grid) in blocks.iter().zip(grids) {
        let lines = block.lines().collect::<Vec<_>>();
        let answer = oracle::answer(grid);
        assert_eq!(lines[0], answer.to_string());
        assert_eq!(lines.len(), if answer < 0 { 4 } else { 3 });
        let drawn = Grid::new(lines[1], lines[2]);
        assert_eq!(drawn.to_string().replace('X', "."), grid.to_string());
        assert_eq!(drawn.places_of(b'X').len(), answer.max(0) as usize, "{block}");
        assert_eq!(demons_reach_the_castle(&drawn), answer < 0, "{block}");
        if answer < 0 {
            check_reason(grid, lines[3]);
        }
    }
}

#[test]
fn every_narrow_map() {
    check(&(2..=4).flat_map(all_grids).collect::<Vec<_>>());
}

#[test]
fn seeded_maps_of_every_shape() {
    check(&shapes::assortment(7));
}

/// The plan of a very wide map is made a segment at a time.
#[test]
fn a_map_of_several_segments() {
    let segment = 1 << 18;
    let mut random = Random::new(8);
    for shape in [shapes::hard, shapes::comb] {
        let mut grid = shape(&mut random, 2 * segment + 1);
        grid.rows.iter_mut().for_each(|row| drop(row.splice(0..0, vec![b'#'; segment / 2])));
        check(&[grid]);
    }
}

#[test]
fn the_exact_format() {
    let expected = "\
1\nSXC\n#.#\n
-1\nSC\n..\nthe spawn at row 1, column 1 touches the castle at row 1, column 2\n
-1\nS#C\nP#P\nthe spawn at row 1, column 1 touches the portal at row 2, column 1, \
and the portal at row 2, column 3 touches the castle at row 1, column 3\n";
    let input = b"3 s.c #.#\n['SC', '..']\nS#C\nP#P";
    assert_eq!(show(input), Run::clean(expected));
}
