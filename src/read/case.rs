//! How a case is spelled: as two *bare rows*, with blank space between them, or as an *array* of
//! two quoted rows in `[]` or `{}`. No parser here looks past the end of its case's last line.

use super::chars::{is_blank, is_castle, is_digit, is_opener, is_quote};
use super::report::{Cause, Expected, Parsed};
use super::text::Text;
use crate::solve::cells::MAX_WIDTH;

/// Where a valid map lies in the reader's buffer.
#[derive(Default)]
pub struct Case {
    /// The offset of each row.
    pub starts: [usize; 2],
    pub width: usize,
    has_castle: bool,
}

/// Bare rows, or an array with any label.
pub fn either(text: &mut Text) -> Parsed<Case> {
    if !text.peek().map_or(false, is_opener) && !skip_label(text) {
        return bare_rows(text);
    }
    let case = array(text)?;
    end_word(text, true, Expected::Array).map(|()| case)
}

pub fn bare_rows(text: &mut Text) -> Parsed<Case> {
    let (start, mut case) = (text.offset, Case::default());
    case.read_row(text, 0, |text, _| end_word(text, false, Expected::Cell))?;
    if text.skip_blanks().is_none() {
        return Err((start, Cause::NoBottomRow));
    }
    let top_width = case.width;
    case.read_row(text, 1, |text, width| end_word(text, width == top_width, Expected::Cell))?;
    case.finish(start)
}

/// Checks that a word ends here, at a blank or at the end of the input. After a complete case a
/// digit will do too: if a file with no final newline is joined to another, that one's count comes
/// next.
pub fn end_word(text: &mut Text, completes_case: bool, expected: Expected) -> Parsed<()> {
    let ends = |next| is_blank(next) || (completes_case && is_digit(next));
    text.peek().map_or(true, ends).then_some(()).ok_or_else(|| text.unexpected(expected))
}

/// Skips a label such as `Input: grid =`, which the problem's statement puts before an array.
/// Returns whether there was one.
pub fn skip_label(text: &mut Text) -> bool {
    let start = text.offset;
    if text.take_word("输入：") || text.take_word("Input:") {
        text.skip_blanks();
    }
    let grid = text.offset;
    if text.take_word("grid") && text.skip_blanks().is_some() && text.take_word("=") {
        text.skip_blanks();
    } else {
        text.offset = grid;
    }
    text.offset > start
}

pub fn array(text: &mut Text) -> Parsed<Case> {
    let (start, mut case) = (text.offset, Case::default());
    let closer = if expect(text, is_opener)? == '[' { ']' } else { '}' };
    for row in 0..2 {
        text.skip_blanks();
        let quote = expect_quote(text, is_quote)?;
        // A space after the first cell, as in "S . C", is let through. `read_row` then refuses the
        // row as too narrow, and its message says that cells take no spaces between them.
        case.read_row(text, row, |text, width| {
            expect_quote(text, |c| c == quote || (width == 1 && c == ' ')).map(drop)
        })?;
        text.skip_blanks();
        // Formatters put a comma after the last row too.
        if !text.take_word(",") && row == 0 {
            return Err(text.unexpected(Expected::Array));
        }
    }
    text.skip_blanks();
    expect(text, |c| c == closer)?;
    case.finish(start)
}

/// Takes a quote, which may have a backslash before it, as inside JSON.
fn expect_quote(text: &mut Text, wanted: impl Fn(char) -> bool) -> Parsed<char> {
    text.take(|c| c == '\\');
    expect(text, wanted)
}

fn expect(text: &mut Text, wanted: impl Fn(char) -> bool) -> Parsed<char> {
    text.take(wanted).ok_or_else(|| text.unexpected(Expected::Array))
}

impl Case {
    /// Takes the cells of row 0 or 1. `end_row` gets their number, and checks what follows them.
    fn read_row(
        &mut self,
        text: &mut Text,
        row: usize,
        end_row: impl Fn(&mut Text, usize) -> Parsed<()>,
    ) -> Parsed<()> {
        let start = text.offset;
        let too_far = start + MAX_WIDTH + 1;
        text.take_ordinary(too_far);
        while text.offset < too_far && text.peek().map_or(false, is_castle) {
            if std::mem::replace(&mut self.has_castle, true) {
                return Err(text.refuse(Cause::SecondCastle));
            }
            text.take(is_castle);
            text.take_ordinary(too_far);
        }
        let width = text.offset - start;
        if width > MAX_WIDTH {
            return Err((start, Cause::TooWide));
        }
        end_row(text, width)?;
        if width < 2 {
            return Err((start, Cause::TooNarrow));
        } else if row == 1 && width != self.width {
            return Err((start, Cause::Widths { top: self.width, bottom: width }));
        }
        (self.starts[row], self.width) = (start, width);
        Ok(())
    }

    fn finish(self, start: usize) -> Parsed<Case> {
        self.has_castle.then_some(self).ok_or((start, Cause::NoCastle))
    }
}
