//! The cases of one input. Try `repeat` first, and take the `next_map` when that gives none.

use super::case::Case;
use super::fast::{Repeats, Spacing};
use super::header;
use super::report::{Result, Warning};
use super::rules::{Rules, Step, BLANKS_PER_STEP};
use super::source::{Files, Source, Wait};
use super::text::{is_blank, Text};
use super::window::Window;
use crate::solve::simd::Backend;

pub struct Reader<'a> {
    window: Window<'a>,
    rules: Rules,
    /// That of the last case, if the fast path can repeat it.
    spacing: Option<Spacing>,
}

impl<'a> Reader<'a> {
    pub fn new(backend: Backend, source: &'a mut dyn Source, files: Files) -> Self {
        let window = Window::new(backend, source, files);
        Reader { window, rules: Rules::START, spacing: None }
    }

    /// The fast path: offers `answer` the next cases that are spaced like the last. Returns how
    /// many it accepted.
    pub fn repeat(&mut self, answer: impl FnOnce(&mut Repeats)) -> Result<u64> {
        let most = self.rules.room_for_rows();
        let cases = match &mut self.spacing {
            Some(spacing) if most > 0 => {
                spacing.top_up(&mut self.window)?;
                spacing.repeat(&mut self.window, most, answer)
            }
            _ => 0,
        };
        self.rules.count_off(cases);
        Ok(cases)
    }

    /// The slow path: the rows of the next map, however it is spelled, or `None` after the last.
    /// The caller may write on them.
    pub fn next_map(&mut self) -> Result<Option<[&mut [u8]; 2]>> {
        loop {
            let (step, rules) = self.window.parse(Wait::Forever, |text| {
                let mut rules = self.rules;
                (rules.step(text), rules)
            })?;
            self.rules = rules;
            match step? {
                Step::Case(case) => return Ok(Some(self.lend(case))),
                Step::Onward => {}
                Step::End => return Ok(None),
            }
        }
    }

    fn lend(&mut self, Case { starts: [top, bottom], end, width, .. }: Case) -> [&mut [u8]; 2] {
        let (case, rest) = self.window.around(end);
        self.spacing = Spacing::of(&case[top + width..], rest, width);
        let (before, after) = case.split_at_mut(bottom);
        [&mut before[top..top + width], &mut after[..width]]
    }

    /// What there is to say, once the last case is answered.
    pub fn close(mut self) -> Option<Warning> {
        self.rules.met_count().and_then(|count| self.surplus(count)).or(self.rules.warning())
    }

    /// Some runners leave stdin open, so this cannot wait for the end of the input.
    fn surplus(&mut self, count: u64) -> Option<Warning> {
        let take_blanks = |text: &mut Text| !text.take_while(BLANKS_PER_STEP, is_blank).is_empty();
        while self.window.parse(Wait::Briefly, take_blanks).ok()? {}
        self.window.unparsed().first()?;
        let line = self.window.position.line;
        Some(match self.window.parse(Wait::Briefly, |text| header::after_number(*text).is_some()) {
            Ok(true) => Warning::AnotherCount { line },
            _ => Warning::Surplus { line, count },
        })
    }
}
