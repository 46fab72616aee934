//! The cases of one input. Try `repeat` first, and take the `next_map` when that gives none.

use super::bytes::source::Source;
use super::fast::{Repeats, Spelling};
use super::report::{Result, Warning};
use super::rules::format::Rules;
use super::text::cursor::{Files, Text};
use super::tokens::row::Map;
use crate::solve::simd::Backend;

pub struct Reader<'a> {
    text: Text<'a>,
    rules: Rules,
    map: Map,
    spelling: Spelling,
    /// The `spelling` is that of the last case, and the rules allow another like it.
    may_repeat: bool,
}

impl<'a> Reader<'a> {
    /// Reads up to the first case.
    pub fn open(backend: Backend, source: &'a mut dyn Source, files: Files) -> Result<Self> {
        let mut text = Text::new(source, files);
        let rules = Rules::open(&mut text)?;
        let map = Map::new(backend, &text);
        Ok(Reader { text, rules, map, spelling: Spelling::default(), may_repeat: false })
    }

    /// The fast path: offers `answer` the next cases that are spelled like the last. Returns how
    /// many it accepted.
    pub fn repeat(&mut self, answer: impl FnOnce(&mut Repeats)) -> Result<u64> {
        let most = self.rules.batch.most_cases_left();
        if !self.may_repeat || most == 0 {
            return Ok(0);
        }
        self.spelling.top_up(&mut self.text.window)?;
        let cases = self.spelling.repeat(&mut self.text, most, answer);
        self.rules.batch.count_off(cases);
        Ok(cases)
    }

    /// The slow path: the next map, however it is spelled, or `None` after the last.
    pub fn next_map(&mut self) -> Result<Option<&mut Map>> {
        let Reader { text, rules, map, spelling, may_repeat } = self;
        Ok(rules.read_case(text, map)?.map(|case| {
            *may_repeat =
                case.repeats_from.and_then(|start| spelling.learn(start, map, text)).is_some();
            map
        }))
    }

    /// What there is to say, once the last case is answered.
    pub fn close(mut self) -> Option<Warning> {
        self.rules.close(&mut self.text)
    }
}
