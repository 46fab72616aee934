//! How a case is spelled: as two *bare rows*, with blank space between them, or as an *array* of
//! two quoted rows in `[]` or `{}`. Neither parser looks past the end of its case's last line.

use super::report::{Cause, Expected, Parsed};
use super::text::{is_castle, is_ordinary, Text};
use crate::solve::cells::MAX_WIDTH;

/// The statement's own words may come before an array, in this order. The first is "Input:".
pub const LABELS: [&[&str]; 2] = [&["输入："], &["grid", "="]];

pub fn is_quote(c: char) -> bool {
    c == '"' || c == '\''
}

pub fn is_opener(c: char) -> bool {
    c == '[' || c == '{'
}

/// A valid map, in a slice.
#[derive(Clone, Copy, Default)]
pub struct Case {
    /// The offset of each row, and of the end of the case.
    pub starts: [usize; 2],
    pub end: usize,
    pub width: usize,
    has_castle: bool,
}

pub fn bare_rows(text: &mut Text) -> Parsed<Case> {
    let (start, mut case) = (*text, Case::default());
    let end_row = |text: &mut Text, _| text.end_word(Expected::Cell);
    case.read_row(text, 0, end_row)?;
    if text.skip_blanks().is_none() {
        return Err(start.refuse(Cause::NoBottomRow));
    }
    case.read_row(text, 1, end_row)?;
    case.finish(start, *text)
}

/// Skips any labels, and returns whether an array is due.
pub fn skip_labels(text: &mut Text) -> Parsed<bool> {
    let start = text.offset;
    for words in LABELS {
        if text.peek() == words[0].chars().next() && text.line(words[0].len()) == words[0] {
            for word in words {
                word.chars().try_for_each(|c| expect(text, |next| next == c).map(drop))?;
                text.skip_blanks();
            }
        }
    }
    Ok(text.offset > start || text.peek().map_or(false, is_opener))
}

pub fn array(text: &mut Text) -> Parsed<Case> {
    let (start, mut case) = (*text, Case::default());
    let closer = if expect(text, is_opener)? == '[' { ']' } else { '}' };
    let skip_to_more = |text: &mut Text| match text.skip_blanks() == Some(closer) {
        true => Err(text.refuse(Cause::NotTwoRows)),
        false => Ok(()),
    };
    for row in 0..2 {
        if row == 1 {
            skip_to_more(text)?;
            expect(text, |c| c == ',')?;
        }
        skip_to_more(text)?;
        let quote = expect_quote(text, is_quote)?;
        // A row of one cell has the better message for spaces between cells.
        case.read_row(text, row, |text, width| {
            expect_quote(text, |c| c == quote || (width == 1 && c == ' ')).map(drop)
        })?;
    }
    // Formatters put a comma after the last row too.
    text.skip_blanks();
    let comma = *text;
    if text.take(|c| c == ',').is_some() && text.skip_blanks().map_or(false, is_quote) {
        return Err(comma.refuse(Cause::NotTwoRows));
    }
    expect(text, |c| c == closer)?;
    case.finish(start, *text)
}

/// It may have a backslash before it, as inside JSON.
fn expect_quote(text: &mut Text, wanted: impl Fn(char) -> bool) -> Parsed<char> {
    text.take(|c| c == '\\');
    expect(text, wanted)
}

fn expect(text: &mut Text, wanted: impl Fn(char) -> bool) -> Parsed<char> {
    text.take(wanted).ok_or_else(|| text.unexpected(Expected::Array))
}

impl Case {
    /// Takes the cells of row 0 or 1, and lets `end_row` check what follows so many of them.
    fn read_row(
        &mut self,
        text: &mut Text,
        row: usize,
        end_row: impl Fn(&mut Text, usize) -> Parsed<()>,
    ) -> Parsed<()> {
        let start = *text;
        let mut width = text.take_while(MAX_WIDTH + 1, is_ordinary).len();
        while width <= MAX_WIDTH && text.peek().map_or(false, is_castle) {
            if std::mem::replace(&mut self.has_castle, true) {
                return Err(text.refuse(Cause::SecondCastle));
            }
            text.take(is_castle);
            width += 1 + text.take_while(MAX_WIDTH - width, is_ordinary).len();
        }
        if width > MAX_WIDTH {
            return Err(start.refuse(Cause::TooWide));
        }
        end_row(text, width)?;
        let cause = match width {
            0 => Cause::EmptyRow,
            1 => Cause::OneCell,
            _ if row == 1 && width != self.width => {
                Cause::Widths { top: self.width, bottom: width }
            }
            _ => {
                (self.starts[row], self.width) = (start.offset, width);
                return Ok(());
            }
        };
        Err(start.refuse(cause))
    }

    fn finish(self, start: Text, end: Text) -> Parsed<Case> {
        match self.has_castle {
            true => Ok(Case { end: end.offset, ..self }),
            false => Err(start.refuse(Cause::NoCastle)),
        }
    }
}
