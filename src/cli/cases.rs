//! The loop over the cases: borrow as many as the fast path lends, and when it lends none, take
//! one by the slow path.

use super::output::Output;
use crate::read::reader::{Grammar, Reader};
use crate::read::{error::Result, fast::Loan};
use crate::solve::group::{Group, WIDE};
use crate::solve::simd::{Backend, Cpu};
use crate::solve::single::Solver;

/// Writes one answer per case.
pub fn answer_all(
    backend: Backend,
    reader: &mut Reader<impl Grammar>,
    output: &Output,
) -> Result<()> {
    let mut solver = Solver::<true>::new(backend);
    let mut group = Group::new(backend);
    loop {
        if let Some(mut loan) = reader.lend()? {
            on_cpu!(backend, |cpu| answer_loan(cpu, &mut loan, &mut solver, &mut group, output))?;
            let receipt = loan.receipt();
            if reader.settle(receipt) {
                continue;
            }
        }
        match reader.next_map()? {
            Some(map) => output.answers([solver.solve(map.rows()).expect("it is valid")])?,
            None => return Ok(()),
        }
    }
}

/// Answers lent cases until there are no more, or one is no map.
#[inline(always)]
fn answer_loan(
    cpu: impl Cpu,
    loan: &mut Loan,
    solver: &mut Solver<true>,
    group: &mut Group,
    output: &Output,
) -> Result<()> {
    while let Some(rows) = loan.next_case(cpu) {
        if rows.width >= WIDE {
            match solver.solve(rows) {
                Some(answer) => output.answers([answer])?,
                None => break,
            }
            loan.accept(rows);
        } else {
            *loan = fill(cpu, group, *loan);
            if group.is_empty() {
                break;
            }
            output.answers(group.solve())?;
        }
    }
    Ok(())
}

/// Moves cases from the loan into the group, and returns the rest of the loan. As a function of
/// its own, with its own copy of the loan, this loop keeps its values in registers.
#[inline(always)]
#[rustfmt::skip]
fn fill<'a>(cpu: impl Cpu, group: &mut Group, loan: Loan<'a>) -> Loan<'a> {
    cpu.call(#[inline(always)] || {
        let mut loan = loan;
        loop {
            while let Some(rows) = loan.next_short_case(cpu) {
                if group.add(cpu, rows).is_none() {
                    return loan;
                }
                loan.accept(rows);
            }
            match loan.next_case(cpu) {
                Some(rows) if group.add(cpu, rows).is_some() => loan.accept(rows),
                _ => return loan,
            }
        }
    })
}
