//! The cases of one input. Ask for a loan first, and for the next map when there is none.

use super::error::{Error, Result, Surplus};
use super::fast::{self, Loan, Receipt};
use super::format::Format;
use super::text::{at_end, skip_blanks};
use super::{batch::Batch, input::Input, map::Map};
use crate::solve::simd::Backend;

pub struct Reader<'a> {
    backend: Backend,
    input: Input<'a>,
    grammar: Format,
    batch: Batch,
    map: Map,
    /// The width of a recent case, and its other bytes. The next is likely to have the same.
    width: usize,
    overhead: usize,
}

impl<'a> Reader<'a> {
    /// The `input` must be at its first case.
    pub(super) fn new(backend: Backend, input: Input<'a>, grammar: Format, batch: Batch) -> Self {
        Reader { backend, input, grammar, batch, map: Map::new(backend), width: 0, overhead: 2 }
    }

    /// The fast path: some of the next cases, if they are plainly spelled.
    pub fn lend(&mut self) -> Result<Option<Loan<'_>>> {
        let cases = self.batch.most_cases_left();
        if cases == 0 || skip_blanks(&mut self.input)?.is_none() {
            return Ok(None);
        }
        fast::top_up(&mut self.input, 2 * self.width + self.overhead)?;
        let text = self.input.buffered();
        let layout = self.grammar.layout(self.backend, text, self.width);
        Ok(layout.map(|layout| Loan::new(text, layout, cases)))
    }

    /// Moves past the cases of the loan that were accepted, and returns whether there were any.
    pub fn settle(&mut self, receipt: Receipt) -> bool {
        let cases = self.batch.most_cases_left() - receipt.cases_left;
        if cases > 0 {
            receipt.consume(&mut self.input, cases);
            self.batch.count_off(cases);
            self.width = receipt.layout.width;
            self.overhead = receipt.layout.overhead();
        }
        cases > 0
    }

    /// The slow path: the next map, however it is spelled, or `None` after the last.
    pub fn next_map(&mut self) -> Result<Option<&mut Map>> {
        let Reader { input, grammar, batch, map, .. } = self;
        if !grammar.read_case(input, map, batch)? {
            return batch.check_complete(input.position()).map(|()| None);
        }
        batch.count_off(1);
        self.width = map.rows().width;
        Ok(Some(map))
    }

    /// Any data after the last case. Some runners leave stdin open, so this cannot
    /// wait for the end of the input.
    pub fn surplus(&mut self) -> Option<Surplus> {
        let count = self.batch.finished()?;
        self.input.stop_waiting();
        let has_more = matches!(at_end(&mut self.input), Ok(false) | Err(Error::Refused(_)));
        has_more.then_some(Surplus { line: self.input.position().line, count })
    }

    pub(super) fn into_parts(self) -> (Format, Input<'a>) {
        (self.grammar, self.input)
    }
}
