//! The loop over the cases. The reader's fast path gives cases for as long as they are spaced like
//! the last one. When it stops, the slow path reads one case, and the fast path is tried again.

use super::output::Output;
use crate::read::{Reader, Repeats, Result};
use crate::solve::simd::{Backend, Cpu};
use crate::solve::{cells::Rows, queue::Queue};

/// Writes one answer per case. Returns how many took the slow path.
pub fn answer_all(backend: Backend, reader: &mut Reader, output: &Output) -> Result<u64> {
    let mut queue = Queue::new(backend);
    let mut slow_cases = 0;
    loop {
        while reader.repeat(|cases| answer_repeats(backend, cases, &mut queue, output)) > 0 {}
        match reader.next_map()? {
            Some([top, bottom]) => {
                let rows = Rows { top, bottom, width: top.len() };
                on_cpu!(backend, |cpu| queue.push(cpu, rows)).expect("it is a map");
            }
            None => return Ok(slow_cases),
        }
        output.answers(queue.drain());
        slow_cases += 1;
    }
}

fn answer_repeats(backend: Backend, cases: &mut Repeats, queue: &mut Queue, output: &Output) {
    on_cpu!(backend, |cpu| loop {
        fill_with_short_cases(cpu, queue, cases);
        let mut rest = *cases;
        while !queue.is_full() {
            match rest.peek(cpu) {
                Some(rows) if queue.push(cpu, rows).is_ok() => rest.accept(rows),
                _ => break,
            }
        }
        *cases = rest;
        let may_have_more = queue.is_full();
        output.answers(queue.drain());
        if !may_have_more {
            return;
        }
    })
}

/// Queues cases for as long as their rows are under a block wide.
///
/// Only the first test is inlined into the caller. `cpu.call` puts the loop in a separate function,
/// where the compiler can keep the copy `rest` in registers.
#[inline(always)]
#[rustfmt::skip]
fn fill_with_short_cases(cpu: impl Cpu, queue: &mut Queue, cases: &mut Repeats) {
    if cases.peek_short(cpu).is_some() {
        cpu.call(#[inline(always)] || {
            let mut rest = *cases;
            while !queue.is_full() {
                match rest.peek_short(cpu) {
                    Some(rows) if queue.push(cpu, rows).is_ok() => rest.accept(rows),
                    _ => break,
                }
            }
            *cases = rest;
        });
    }
}
