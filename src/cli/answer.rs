//! The read, solve, write loop.

use super::output::{write_answers, Output};
use crate::read::error::{Error, Result};
use crate::read::fast::Layout;
use crate::read::reader::Reader;
use crate::solve::cells::Rows;
use crate::solve::group::{Solver, WIDE};
use crate::solve::simd::backend::Backend;
use crate::solve::simd::Cpu;
use std::cell::RefCell;
use std::io;

/// Writes one answer per case. The output is shared with the reader's source, which flushes it
/// before it waits.
pub fn answer(backend: Backend, reader: &mut Reader, output: &RefCell<Output>) -> Result<()> {
    let solver = &mut Solver::new(backend);
    loop {
        let due = reader.open_lane()?;
        if due > 0 {
            on_cpu!(backend, |cpu| quick(cpu, reader, due, solver, &mut output.borrow_mut()))
                .map_err(Error::Write)?;
            if reader.top_up()? {
                continue;
            }
        }
        let answer = match reader.next_map()? {
            Some(rows) => solver.solve(rows).expect("the careful lane gives only maps"),
            None => return Ok(()),
        };
        write_answers(&mut output.borrow_mut(), &[answer as i32]).map_err(Error::Write)?;
    }
}

/// Answers as many cases as the quick lane can give, up to `due`.
#[inline(always)]
fn quick(
    cpu: impl Cpu,
    reader: &mut Reader,
    due: u64,
    solver: &mut Solver<true>,
    output: &mut Output,
) -> io::Result<()> {
    let mut rest = reader.input.buffered();
    let (layout, mut left) = match Layout::of_first_case(cpu, rest, reader.last_width) {
        Some(layout) => (layout, due),
        None => return Ok(()),
    };
    while left > 0 {
        let solve_wide = |rows: Rows| (rows.width >= WIDE).then(|| solver.solve(rows)).flatten();
        let wide = layout.offer(cpu, &mut rest, solve_wide).map(|answer| [answer as i32]);
        let answers = match &wide {
            Some(answer) => answer,
            None => solve_group(cpu, &layout, &mut rest, left, solver),
        };
        if answers.is_empty() {
            break;
        }
        write_answers(output, answers)?;
        left -= answers.len() as u64;
    }
    reader.pass(&layout, due - left, rest.len());
    Ok(())
}

/// Answers up to `limit` small maps from the start of `rest`, and moves past them.
#[inline(always)]
#[rustfmt::skip]
fn solve_group<'a>(
    cpu: impl Cpu, layout: &Layout, rest: &mut &[u8], limit: u64, solver: &'a mut Solver<true>,
) -> &'a [i32] {
    // As a function of its own, this loop has the registers to itself.
    *rest = cpu.run(#[inline(always)] || {
        let mut rest = *rest;
        while solver.has_room(limit)
            && layout.offer(cpu, &mut rest, #[inline(always)] |rows| solver.add(cpu, rows)).is_some()
        {}
        rest
    });
    solver.answers()
}
