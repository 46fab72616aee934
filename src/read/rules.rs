//! What may come next.
//!
//! A count, perhaps under a title, makes an input *strict*: each case is bare rows or an array, and
//! nothing is skipped. With no count the first case decides: bare rows make it strict, and an array
//! makes it pasted text.
//!
//! With `--all`, each further count starts another *batch* of cases, and the last must be complete.
//! After a file with a count, the next must have one too. Text that is skipped may hide the start of
//! a file. No rule can tell, so that draws a warning.

use super::case::{self, Case};
use super::header::{self, LOOKAHEAD};
use super::looks;
use super::pasted::{Found, Pasted};
use super::report::{Cause, Expected, Parsed, Position, Refusal, Warning};
use super::source::Files;
use super::text::{is_blank, Text};

/// Blank space is consumed this much at a time, so that any amount may lie between cases.
pub const BLANKS_PER_STEP: usize = 64;

pub enum Step {
    Case(Case),
    /// It took something else.
    Onward,
    End,
}

#[derive(Clone, Copy)]
enum Format {
    Unknown,
    Strict,
    Pasted,
    /// Text is being skipped, in the hope of an array. If none comes, the fault is on the first
    /// line: it is a slip in a count or a row, or else it is just text.
    Undecided {
        first_line: Position,
        slip: Option<Refusal>,
    },
}

/// It is `Copy`, so that a step can be run again.
#[derive(Clone, Copy)]
pub struct Rules {
    format: Format,
    pasted: Pasted,
    /// With no count, the cases go on until the input ends.
    count: Option<u64>,
    /// The cases of this batch so far, and of those before it.
    done: u64,
    earlier: u64,
    maybe_another_file: Option<Position>,
}

impl Rules {
    pub const START: Rules = Rules {
        format: Format::Unknown,
        pasted: Pasted::START,
        count: None,
        done: 0,
        earlier: 0,
        maybe_another_file: None,
    };

    /// The count, once it is met.
    pub fn met_count(&self) -> Option<u64> {
        self.count.filter(|&count| count == self.done)
    }

    /// How many more cases of bare rows may simply follow.
    pub fn room_for_rows(&self) -> u64 {
        match self.format {
            Format::Strict => self.count.unwrap_or(u64::MAX) - self.done,
            _ => 0,
        }
    }

    pub fn count_off(&mut self, cases: u64) {
        self.done += cases;
    }

    fn next_case(&self) -> u64 {
        self.earlier + self.done + 1
    }

    pub fn warning(&self) -> Option<Warning> {
        let maybe_map = self.pasted.maybe_map.map(Warning::MaybeMap);
        maybe_map.or(self.maybe_another_file.map(Warning::MaybeAnotherFile))
    }

    pub fn step(&mut self, text: &mut Text) -> Parsed<Step> {
        if self.met_count().is_some() && text.slice.files == Files::One {
            return Ok(Step::End);
        }
        let blanks = text.take_while(BLANKS_PER_STEP, is_blank);
        self.pasted.note_blanks(blanks);
        if blanks.len() >= BLANKS_PER_STEP {
            return Ok(Step::Onward);
        }
        let case = match (text.peek(), self.format) {
            (None, _) => return self.check_end(*text).map(|()| Step::End),
            (Some(_), Format::Unknown) => self.start(text).map(|()| None)?,
            (Some(next), Format::Strict) => self.strict(text, next)?,
            (Some(next), _) => self.pasted(text, next)?,
        };
        self.count_off(case.is_some().into());
        Ok(case.map_or(Step::Onward, Step::Case))
    }

    /// Checks that the input, or one of its files, may end here.
    fn check_end(&self, text: Text) -> Parsed<()> {
        match (self.format, self.count) {
            (Format::Unknown, _) => Err(Cause::EmptyInput.at(None)),
            (Format::Undecided { first_line, slip }, _) => {
                Err(slip.unwrap_or(Cause::NoMap.at(first_line)))
            }
            (_, Some(count)) if self.done < count => {
                let cause = Cause::FewerCases { count, found: self.done };
                Err(text.refuse(cause).in_case(self.next_case()))
            }
            _ => Ok(()),
        }
    }

    fn start(&mut self, text: &mut Text) -> Parsed<()> {
        let line = text.line(LOOKAHEAD);
        if text.slice.bytes.starts_with(b"\x1f\x8b") {
            return Err(Cause::Gzip.at(None));
        }
        if !self.take_header(text)? {
            let bad_rows = || case::bare_rows(&mut text.clone()).err().map(|why| why.in_case(1));
            let slip =
                header::bad_count(*text).or_else(|| looks::is_nearly_rows(&line).then(bad_rows)?);
            self.format = Format::Undecided { first_line: text.position(), slip };
        }
        Ok(())
    }

    /// Starts a batch, and returns true, if there is a count.
    fn take_header(&mut self, text: &mut Text) -> Parsed<bool> {
        let (start, count) = (*text, header::read(text)?);
        if let Some(count) = count {
            self.start_batch(count);
            self.doubt_if(start, header::may_hide_a_file);
        }
        Ok(count.is_some())
    }

    fn start_batch(&mut self, count: u64) {
        (self.format, self.count) = (Format::Strict, Some(count));
        (self.earlier, self.done) = (self.earlier + self.done, 0);
    }

    fn doubt_if(&mut self, text: Text, may_hide_a_file: fn(Text) -> bool) {
        if text.slice.files == Files::Joined && may_hide_a_file(text) {
            self.maybe_another_file.get_or_insert_with(|| text.position());
        }
    }

    fn strict(&mut self, text: &mut Text, next: char) -> Parsed<Option<Case>> {
        // A number right after a count is more likely a width than the start of a file.
        let may_start_file =
            text.slice.files == Files::Joined && self.done > 0 && next.is_ascii_digit();
        match self.met_count() {
            Some(_) if self.take_header(text)? => return Ok(None),
            Some(_) if header::may_be_number(*text) => {}
            Some(count) => return Err(text.refuse(Cause::MoreCases { count })),
            None if may_start_file => self.check_end(*text)?,
            None => {
                return strict_case(text).map(Some).map_err(|why| why.in_case(self.next_case()))
            }
        }
        self.start_batch(header::count(text)?);
        Ok(None)
    }

    fn pasted(&mut self, text: &mut Text, next: char) -> Parsed<Option<Case>> {
        let (start, number) = (*text, self.next_case());
        let is_first_word = self.pasted.skipped == 0;
        let found = self.pasted.step(text, next).map_err(|why| why.in_case(number))?;
        match (found, self.format) {
            (Found::Text, _) => {
                self.doubt_if(start, |_| true);
                Ok(None)
            }
            (Found::BareRows(case), Format::Undecided { .. }) if is_first_word => {
                self.format = Format::Strict;
                Ok(Some(case))
            }
            (Found::BareRows(_), Format::Undecided { first_line, slip }) => {
                Err(slip.unwrap_or(Cause::NoTitle.at(first_line)))
            }
            (Found::Stop(_), Format::Undecided { slip: Some(slip), .. }) => Err(slip),
            (Found::Stop(why), _) => Err(why.in_case(number)),
            (Found::Array(case) | Found::BareRows(case), _) => {
                self.format = Format::Pasted;
                Ok(Some(case))
            }
        }
    }
}

fn strict_case(text: &mut Text) -> Parsed<Case> {
    if header::after_number(*text).is_some() {
        return Err(text.refuse(Cause::WidthLine));
    }
    if !case::skip_labels(text)? {
        return case::bare_rows(text);
    }
    let case = case::array(text)?;
    text.end_word(Expected::Array).map(|()| case)
}
