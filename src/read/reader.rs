//! The cases of one input. Try `repeat` first, and take the `next_map` when that gives none.

use super::case::Case;
use super::fast::{Repeats, Spacing};
use super::grammar::Grammar;
use super::report::{Error, Result};
use super::text::Text;
use super::window::Window;
use crate::solve::simd::Backend;
use std::io::Read;

pub struct Reader<'a> {
    text: Text<'a>,
    grammar: Grammar,
    /// The blanks in the last case, if they are of a kind that the fast path can match.
    spacing: Option<Spacing>,
}

impl<'a> Reader<'a> {
    pub fn new(backend: Backend, source: &'a mut dyn Read) -> Self {
        let text = Text::new(backend, Window::new(source));
        Reader { text, grammar: Grammar::START, spacing: None }
    }

    /// The fast path: offers `answer` the next cases that are spaced like the last. Returns how
    /// many it accepted.
    pub fn repeat(&mut self, answer: impl FnOnce(&mut Repeats)) -> u64 {
        let most = self.grammar.room_for_rows();
        let cases = match &mut self.spacing {
            Some(spacing) if most > 0 => {
                spacing.top_up(&mut self.text.window);
                spacing.repeat(&mut self.text.window, most, answer)
            }
            _ => 0,
        };
        self.grammar.count_off(cases);
        cases
    }

    /// The slow path: the rows of the next map, however it is spelled, or `None` after the last.
    /// They are lent from the input's buffer, and the caller may change them.
    pub fn next_map(&mut self) -> Result<Option<[&mut [u8]; 2]>> {
        let case = self.grammar.next_case(&mut self.text);
        let case = case.map_err(|fault| self.grammar.refusal(&mut self.text, fault));
        // To the parsers, a failed read looks like the end of the input. If one of them got that
        // far, its case or its fault may be wrong, so report the failed read instead.
        if self.text.has_met_end {
            self.text.window.check_end()?;
        }
        Ok(case.map_err(Error::Refused)?.map(|case| self.lend(case)))
    }

    fn lend(&mut self, Case { starts: [top, bottom], width, .. }: Case) -> [&mut [u8]; 2] {
        let length = self.text.offset;
        self.text.consume();
        let (case, rest) = self.text.window.around(length);
        self.spacing = Spacing::of(&case[top + width..], rest, width);
        let (before, after) = case.split_at_mut(bottom);
        [&mut before[top..top + width], &mut after[..width]]
    }
}
