//! The solvers never allocate, and a run's allocations do not depend on its number of cases.

use crate::support::grid::input_for;
use crate::support::in_process::{backends, Pieces};
use crate::support::random::Random;
use crate::support::shapes;
use guard_castle::cli::{command, output::Output};
use guard_castle::solve::simd::Backend;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io;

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

fn allocations_of_a_run(backend: Backend, text: &str) -> usize {
    allocations(|| {
        let mut source = Pieces::whole(text.as_bytes());
        let mut sink = io::sink();
        command::answer_input(backend, &mut source, &Output::new(&mut sink), None).unwrap();
    })
}

#[test]
fn the_solver_does_not_allocate_at_any_width() {
    for width in [2, 33, 10_000, 1_000_000] {
        for shape in [shapes::hard, shapes::open, shapes::uniform] {
            let [top, bottom] = shape(&mut Random::new(1), width).rows;
            assert_eq!(allocations(|| assert!(guard_castle::min_walls(&top, &bottom).is_ok())), 0);
        }
    }
}

#[test]
fn a_run_makes_no_allocation_per_case() {
    let mut random = Random::new(2);
    let mut grids: Vec<_> = (0..50).map(|_| shapes::hard(&mut random, 10_000)).collect();
    grids.extend((0..2000).map(|_| shapes::varied_up_to(&mut random, 100)));
    let cases = input_for(&grids) + "1\ngrid = ['s.c', '...']\n";
    for backend in backends() {
        let few = allocations_of_a_run(backend, &cases.repeat(2));
        assert!((1..40).contains(&few), "{few} allocations");
        assert_eq!(allocations_of_a_run(backend, &cases.repeat(20)), few);

        let pasted = "Input: ['S.C', '...']\nOutput: f(x[i], {})\n";
        let few = allocations_of_a_run(backend, &pasted.repeat(2));
        assert_eq!(allocations_of_a_run(backend, &pasted.repeat(200)), few);
    }
}
