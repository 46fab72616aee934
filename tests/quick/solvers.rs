//! The DP and every fast path, each called directly, against the oracle.

use crate::support::grid::{all_grids, Grid, EXAMPLES};
use crate::support::in_process::backends;
use crate::support::random::Random;
use crate::support::{effort, oracle, plain_dp, shapes};
use guard_castle::solve::answer::Answer;
use guard_castle::solve::cells::Rows;
use guard_castle::solve::group::WIDE;
use guard_castle::solve::queue::Queue;
use guard_castle::solve::scalar;
use guard_castle::solve::simd::{Backend, Cpu};
use guard_castle::solve::single::Solver;

/// Maps that tell whether a gap may use both of its ends, with their answers.
const BOTH_ENDS: [(&str, &str, i32); 2] = [("C.S..S", "P...P.", 5), ("C..P.", "P.S.S", 4)];

/// The answers of maps that all go through one queue.
fn queued(cpu: impl Cpu, backend: Backend, grids: &[Grid]) -> Vec<i64> {
    let mut queue = Queue::new(backend);
    let mut answers = Vec::new();
    for (index, grid) in grids.iter().enumerate() {
        // What follows a row must make no difference, nor whether anything does.
        let after = b"CS\n#".repeat(index % 3 * 5);
        let [top, bottom] = [0, 1].map(|row| [&grid.rows[row][..], &after].concat());
        queue.push(cpu, Rows { top: &top, bottom: &bottom, width: grid.width() }).unwrap();
        if queue.is_full() {
            let full: Vec<_> = queue.drain().map(Answer::number).collect();
            assert!(grid.width() >= WIDE || full.len() >= 7, "a group of {}", full.len());
            answers.extend(full);
        }
    }
    answers.extend(queue.drain().map(Answer::number));
    answers
}

fn check(grids: impl IntoIterator<Item = Grid>) {
    let grids: Vec<_> = grids.into_iter().collect();
    let mut solvers = backends().map(Solver::new);
    let mut answers = Vec::new();
    for grid in &grids {
        let answer = oracle::answer(grid);
        let [top, bottom] = &grid.rows;
        assert_eq!(plain_dp::answer(grid), answer, "\n{grid}");
        let walls = usize::try_from(answer).ok();
        assert_eq!(scalar::min_walls(top, bottom), walls, "\n{grid}");
        assert_eq!(guard_castle::min_walls(top, bottom), Ok(walls), "\n{grid}");
        for solver in &mut solvers {
            let rows = Rows { top, bottom, width: grid.width() };
            assert_eq!(solver.solve(rows).unwrap().number(), answer.into(), "\n{grid}");
        }
        answers.push(i64::from(answer));
    }
    for backend in backends() {
        let found = match backend {
            Backend::Portable(cpu) => queued(cpu, backend, &grids),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(cpu) => queued(cpu, backend, &grids),
        };
        assert_eq!(found, answers);
    }
}

#[test]
fn the_oracle_gives_the_known_answers() {
    for (top, bottom, answer) in EXAMPLES.into_iter().chain(BOTH_ENDS) {
        assert_eq!(oracle::answer(&Grid::new(top, bottom)), answer, "{top}");
    }
}

#[test]
fn every_narrow_map() {
    check((2..=effort(3, 4)).flat_map(all_grids));
}

#[test]
fn seeded_maps_of_every_shape() {
    check(shapes::assortment(1));
    check(shapes::slid_assortment(2).step_by(effort(5, 1)));
    let mut random = Random::new(2);
    check((0..effort(2000, 30_000)).map(|_| shapes::tiny(&mut random, 0)));
    check((0..effort(2000, 30_000)).map(|_| shapes::varied_up_to(&mut random, 33)));
}

#[test]
fn small_maps_slid_across_every_boundary() {
    let mut random = Random::new(3);
    let known =
        EXAMPLES.into_iter().chain(BOTH_ENDS).map(|(top, bottom, _)| Grid::new(top, bottom));
    for grid in known.chain((0..effort(0, 30)).map(|_| shapes::hard(&mut random, 9))) {
        for (filler, after) in [(b'.', 0), (b'.', 70), (b'#', 1)] {
            check(
                (0..=530).step_by(effort(11, 1)).map(|before| grid.padded(filler, before, after)),
            );
        }
    }
}

#[test]
fn small_maps_stretched_so_that_carries_cross_whole_words() {
    let mut random = Random::new(4);
    check((0..effort(500, 3000)).map(|_| {
        let mut grid = shapes::tiny(&mut random, 0);
        for _ in 0..2 {
            let column = random.below(grid.width());
            let length = random.below(600);
            for row in &mut grid.rows {
                row.splice(column..column, vec![b'.'; length]);
            }
        }
        grid
    }));
}

#[test]
fn gaps_and_chains_that_cross_stretches() {
    let mut random = Random::new(6);
    check((0..effort(40, 300)).map(|round| {
        // The end of a stretch falls within the map, in every other one after a very long gap.
        let mut grid = if round % 3 == 0 {
            shapes::tiny(&mut random, 0)
        } else {
            shapes::hard(&mut random, 12)
        };
        let column = if round % 2 == 0 { 0 } else { random.below(grid.width()) };
        let length = 4096 * random.between(1, 2) - random.below(grid.width());
        grid.rows.iter_mut().for_each(|row| drop(row.splice(column..column, vec![b'.'; length])));
        grid
    }));
}

#[test]
fn the_library_validates_every_cell_of_a_wide_map() {
    for shape in [shapes::hard, shapes::uniform] {
        let valid = shape(&mut Random::new(7), 4200);
        for place in valid.places().filter(|&place| valid.at(place) != b'C').step_by(7) {
            for cell in [b's', b'C', b'\n'] {
                let mut grid = valid.clone();
                grid.set(place, cell);
                assert!(
                    guard_castle::min_walls(&grid.rows[0], &grid.rows[1]).is_err(),
                    "{place:?}"
                );
            }
        }
    }
}

#[test]
fn the_library_takes_only_cells_on_both_sides_of_its_change_of_solver() {
    for (width, byte) in [2, 64, 65].into_iter().flat_map(|w| (0..=255).map(move |byte| (w, byte)))
    {
        for row in 0..2 {
            let mut grid = Grid::new("C", ".").padded(b'.', 0, width - 1);
            grid.set((row, width - 1), byte);
            let answer = guard_castle::min_walls(&grid.rows[0], &grid.rows[1]);
            assert_eq!(answer.is_ok(), b".#SP".contains(&byte), "{byte} in {width} columns");
        }
    }
}

#[test]
fn the_library_refuses_what_is_not_a_map() {
    for (top, bottom, message) in [
        ("S.C", "....", "the rows need one width of at least 2, but have 3 and 4"),
        ("C", ".", "the rows need one width of at least 2, but have 1 and 1"),
        ("S.C", ".\x1b.", "row 2, column 2: unknown cell '\\x1b'"),
        ("S.C", "C..", "row 2, column 1: more than one castle"),
        ("S..", "...", "no castle"),
        ("", "", "the rows need one width of at least 2, but have 0 and 0"),
        ("S.c", "...", "row 1, column 3: unknown cell 'c'"),
    ] {
        let error = guard_castle::min_walls(top.as_bytes(), bottom.as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn the_widest_narrow_map_joins_a_group_at_every_level_of_filling() {
    let mut random = Random::new(1);
    let widest = shapes::hard(&mut random, WIDE - 1);
    // Each takes one block, and a bitboard has 128.
    let tiny: Vec<_> = (0..=130).map(|_| shapes::tiny(&mut random, 0)).collect();
    for level in effort(100, 0)..tiny.len() {
        check(tiny[..level].iter().chain([&widest, &tiny[level]]).cloned());
    }
}
