//! The solvers never allocate, and a run's allocations do not depend on its number of cases.

mod support;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io;
use support::grid::input_for;
use support::in_process::backends;
use support::product::backend::Backend;
use support::product::cli;
use support::product::input::Source;
use support::product::map::Map;
use support::product::output::Output;
use support::random::Random;
use support::shapes;

thread_local! {
    // Per thread, since tests run in parallel.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call is passed on to `System` unchanged. The default `realloc` calls these two.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.with(|count| count.set(count.get() + 1));
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        System.dealloc(pointer, layout)
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.with(Cell::get);
    work();
    ALLOCATIONS.with(Cell::get) - before
}

fn allocations_of_a_run(backend: &dyn Backend, text: &str) -> usize {
    allocations(|| {
        let source = Source { bytes: Box::new(text.as_bytes()), may_block: true };
        assert_eq!(
            cli::run(backend, source, Output::new(Box::new(io::sink())), false).unwrap(),
            None
        );
    })
}

#[test]
fn the_solvers_do_not_allocate() {
    let grid = shapes::hard(&mut Random::new(1), 10_000);
    let dp = || assert!(guard_castle::min_walls(&grid.0[0], &grid.0[1]).unwrap() > Some(1000));
    assert_eq!(allocations(dp), 0);
    for backend in backends() {
        let mut map = Map::default();
        for row in 0..2 {
            backend.pack(&mut map, row, format!("{:20000}", grid.row(row)).as_bytes());
        }
        assert_eq!(allocations(|| assert!(backend.solve(&map, map.castle.unwrap()) > 1000)), 0);
    }
}

#[test]
fn a_run_makes_no_allocation_per_case() {
    let mut random = Random::new(2);
    let mut grids: Vec<_> = (0..50).map(|_| shapes::hard(&mut random, 10_000)).collect();
    grids.extend((0..2000).map(|_| shapes::varied_up_to(&mut random, 100)));
    let cases =
        input_for(&grids).split_once('\n').unwrap().1.to_owned() + "grid = ['s.c', '...']\n";
    for backend in backends() {
        let few = allocations_of_a_run(backend, &cases.repeat(2));
        assert!((1..40).contains(&few), "{few} allocations");
        assert_eq!(allocations_of_a_run(backend, &cases.repeat(20)), few);
    }
}
