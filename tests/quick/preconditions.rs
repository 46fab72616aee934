//! A broken precondition stops a build that has assertions on, as in `.ci/run`.
#![cfg(debug_assertions)]

use guard_castle::solve::cells::Rows;
use guard_castle::solve::group::{Group, WIDE};
use guard_castle::solve::queue::Queue;
use guard_castle::solve::simd::{known_below, portable::Portable, Backend};

const BACKEND: Backend = Backend::Portable(Portable);
const MAP: Rows = Rows { top: b"S.C", bottom: b"...", width: 3 };

#[test]
#[should_panic(expected = "number < limit")]
fn a_number_is_known_below_only_if_it_is() {
    known_below(8, 8);
}

#[test]
#[should_panic(expected = "is_full")]
fn a_waiting_answer_is_not_overwritten() {
    let mut queue = Queue::new(BACKEND);
    (0..2).for_each(|_| queue.push_last(MAP).unwrap());
}

#[test]
#[should_panic(expected = "is_full")]
fn a_waiting_answer_is_not_overtaken() {
    let mut queue = Queue::new(BACKEND);
    queue.push_last(MAP).unwrap();
    queue.push(Portable, MAP).unwrap();
}

#[test]
#[should_panic(expected = "WIDE")]
fn a_group_takes_no_wide_map() {
    let row = &[b'.'; WIDE];
    let _ = Group::new(BACKEND).add(Portable, Rows { top: row, bottom: row, width: WIDE });
}
