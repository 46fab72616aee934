//! The loop over the cases: borrow as many as the fast path lends, and when it lends none, take
//! one by the slow path.

use super::output::Output;
use crate::read::reader::Reader;
use crate::read::{error::Result, fast::Loan};
use crate::solve::queue::Queue;
use crate::solve::simd::{Backend, Cpu};

/// Writes one answer per case.
pub fn answer_all(backend: Backend, reader: &mut Reader, output: &Output) -> Result<()> {
    let mut queue = Queue::new(backend);
    loop {
        if let Some(mut loan) = reader.lend()? {
            loop {
                loan = on_cpu!(backend, |cpu| fill(cpu, &mut queue, loan));
                let was_full = queue.is_full();
                output.answers(queue.drain())?;
                if !was_full {
                    break;
                }
            }
            let receipt = loan.receipt();
            if reader.settle(receipt) {
                continue;
            }
        }
        match reader.next_map()? {
            Some(map) => queue.push_last(map.rows()).expect("it is valid"),
            None => return Ok(()),
        }
        output.answers(queue.drain())?;
    }
}

/// Moves cases from the loan into the queue, and returns the rest of the loan.
#[inline(always)]
fn fill<'a>(cpu: impl Cpu, queue: &mut Queue, mut loan: Loan<'a>) -> Loan<'a> {
    loop {
        while let Some(rows) = loan.next_short_case(cpu) {
            if queue.is_full() || queue.push(cpu, rows).is_err() {
                return loan;
            }
            loan.accept(rows);
        }
        match loan.next_case(cpu) {
            Some(rows) if !queue.is_full() && queue.push(cpu, rows).is_ok() => loan.accept(rows),
            _ => return loan,
        }
    }
}
