//! What may come next. The start of an input decides which of three forms it has:
//!
//! ```text
//! input = title? (count case*)+     as many cases as each count says, to the end of the input
//!       | rows+                     no count
//!       | prose? (array prose?)+    pasted text
//! case  = rows | label? array
//! title = lines of prose; just one, if an array follows the count
//! ```

use super::case::{self, Case};
use super::chars::{is_blank, is_cell, is_digit, is_line_end, is_space};
use super::prose;
use super::report::{Cause, Expected, Fault, Parsed, Refusal};
use super::text::{Text, MAX_BLANKS};

/// The most digits that are read as one number. Without a limit, an endless stream of zeros would
/// be read for ever.
const MAX_DIGITS: usize = 256;

/// Which of the three forms the input has. `Counted` has the last count, and how many of its cases
/// are `left`.
#[derive(Clone, Copy)]
enum Form {
    Unknown,
    Counted { count: u64, left: u64 },
    Rows,
    Pasted,
}

pub struct Grammar {
    form: Form,
    /// The cases read so far, under all counts.
    cases: u64,
}

impl Grammar {
    pub const START: Grammar = Grammar { form: Form::Unknown, cases: 0 };

    /// How many more cases of bare rows may follow with no new count. The fast path takes no more.
    pub fn room_for_rows(&self) -> u64 {
        match self.form {
            Form::Counted { left, .. } => left,
            Form::Rows => u64::MAX,
            Form::Unknown | Form::Pasted => 0,
        }
    }

    pub fn count_off(&mut self, cases: u64) {
        self.cases += cases;
        if let Form::Counted { left, .. } = &mut self.form {
            *left -= cases;
        }
    }

    /// Consumes all that comes before the next case, and takes the case. `None` is the end.
    pub fn next_case(&mut self, text: &mut Text) -> Parsed<Option<Case>> {
        text.has_met_limit = false;
        let case = loop {
            let next = match self.form {
                Form::Pasted => prose::skip_to_array(text)?,
                _ => text.consume_while(is_blank),
            };
            self.form = match (self.form, next) {
                (Form::Unknown, None) => return Err(text.refuse(Cause::EmptyInput)),
                (Form::Unknown, _) => choose_form(text)?,

                (Form::Counted { left: 0, .. } | Form::Rows, None) => return Ok(None),
                (Form::Counted { left: 0, .. }, Some('0'..='9')) => counted(text)?,
                (Form::Counted { left: 0, count }, _) => return Err(surplus(text, count)),
                (Form::Counted { count, left }, None) => {
                    return Err(text.refuse(Cause::FewerCases { count, found: count - left }));
                }
                (Form::Counted { count, left }, Some('0'..='9')) if text.look(take_number) => {
                    // Some judges put a map's width, its number of columns, above each map. That
                    // would show before the first map, so a later number may be the next count.
                    let cause = if left == count {
                        Cause::NumberBelowCount { count }
                    } else {
                        Cause::NumberAmongCases { count }
                    };
                    return Err(text.refuse(cause));
                }
                (Form::Counted { .. }, _) => break case::either(text)?,
                (Form::Rows, _) if text.look(take_number) || starts_array(text) => {
                    return Err(text.refuse(Cause::NotRows));
                }
                (Form::Rows, _) => break case::bare_rows(text)?,

                (Form::Pasted, Some(_)) => break case::array(text)?,
                (Form::Pasted, None) if self.cases > 0 => return Ok(None),
                (Form::Pasted, None) => return Err(text.refuse(Cause::NoMap)),
            };
        };
        self.count_off(1);
        Ok(Some(case))
    }

    /// Gives a fault its position and the number of its case. The real mistake may lie earlier: a
    /// line of a title may have been read as a count, or as rows. So the refusal names that reading
    /// if the first rows with no count are bad, or if text under a count looks nothing like a map.
    /// Text that looks like a damaged map gets no such hint.
    pub fn refusal(&self, text: &mut Text, (offset, cause): Fault) -> Refusal {
        let cause = if text.has_met_limit { Cause::TooMuchBlank } else { cause };
        let refusal = text.window.refuse(offset, cause);
        text.offset = 0;
        let assumed_form = match self.form {
            Form::Unknown | Form::Counted { left: 0, .. } => return refusal,
            Form::Pasted if !prose::opens_array(text) => return refusal,
            // The message for a number in place of a map already names the count.
            Form::Counted { .. } if text.look(take_number) => None,
            Form::Counted { count, .. } if text.peek().is_some() && !starts_case(text) => {
                Some(Cause::ReadAsCount(count))
            }
            Form::Rows if self.cases == 0 => Some(Cause::ReadAsRows(text.window.position().line)),
            _ => None,
        };
        Refusal { case: Some(self.cases + 1), assumed_form, ..refusal }
    }
}

/// Takes the title and the first count, if there is one.
fn choose_form(text: &mut Text) -> Parsed<Form> {
    if text.look(|text| text.take_word("\x1f") && text.peek() == Some('\u{fffd}')) {
        return Err(text.refuse(Cause::Gzip));
    }
    if prose::starts_rows(text) && !is_count(text) {
        return Ok(Form::Rows);
    }
    // Look for the count, a line at a time. It is a number that is alone on its line or has a case
    // after it, unlike that in `38 Guard the Castle`. Below the first two lines it also needs rows
    // after it, as it may be part of the title, or an answer in pasted text.
    for lines_above in 0.. {
        let line = text.offset;
        if is_count(text) && (lines_above < 2 || text.look(is_above_rows)) {
            return counted(text);
        } else if !prose::take_line(text) {
            break;
        } else if text.look(case::bare_rows).is_ok() {
            // Good rows follow, so this line should have been their count.
            text.offset = line;
            return Err(bad_count(text));
        }
    }
    text.offset = 0;
    Ok(Form::Pasted)
}

/// Whether a number comes next that could be a count: its line ends after it, or goes on with a
/// case.
fn is_count(text: &mut Text) -> bool {
    text.look(|text| {
        take_number(text) && {
            text.take_while(MAX_BLANKS, is_space);
            text.peek().map_or(true, is_line_end) || starts_case(text)
        }
    })
}

/// Takes any digits, and returns whether they were a whole word.
fn take_number(text: &mut Text) -> bool {
    !text.take_while(MAX_DIGITS, is_digit).is_empty() && text.peek().map_or(true, is_blank)
}

/// Whether bare rows, even damaged ones, follow the number that comes next.
fn is_above_rows(text: &mut Text) -> bool {
    take_number(text);
    text.skip_blanks();
    starts_case(text) && !starts_array(text)
}

/// Whether a case comes next, even a damaged one.
fn starts_case(text: &mut Text) -> bool {
    // A typo can join two lower-case rows into a word that passes for prose, such as `scxsp`. It
    // still has the four cells of the smallest map.
    prose::starts_rows(text)
        || prose::cells_in_rows(text, is_cell) >= 4
        || starts_array(text)
        || text.look(case::bare_rows).is_ok()
}

fn starts_array(text: &mut Text) -> bool {
    text.look(|text| {
        case::skip_label(text);
        prose::opens_array(text)
    })
}

/// Takes a count.
fn counted(text: &mut Text) -> Parsed<Form> {
    let start = text.offset;
    let count = String::from_utf8_lossy(text.take_while(MAX_DIGITS, is_digit)).parse();
    case::end_word(text, false, Expected::Count)?;
    let count = count.or(Err((start, Cause::CountOverflows)))?;
    Ok(Form::Counted { count, left: count })
}

/// What is wrong with a line above rows that is no count.
fn bad_count(text: &mut Text) -> Fault {
    if !matches!(text.peek(), Some('0'..='9' | '-' | '+')) {
        return text.refuse(Cause::NoCount);
    }
    text.take_while(MAX_DIGITS, is_digit);
    text.skip_blanks();
    text.unexpected(Expected::Count)
}

/// What is wrong with data after the last counted case.
fn surplus(text: &mut Text, count: u64) -> Fault {
    let cause = if starts_case(text) { Cause::MoreCases { count } } else { Cause::TextAfterCases };
    text.refuse(cause)
}
