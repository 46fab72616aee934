//! Reads a word at a time, waits for input where it must, and finds every error in the text.

use super::super::solve::cells::MAX_WIDTH;
use super::super::solve::simd::{Backend, Cpu};
use super::input::{ends_word, Place, CTRL_Z};
use super::{output::exit, Judge};

const BYTE_ORDER_MARK: char = '\u{feff}';

impl<F> Judge<F> {
    /// Reads a number, such as a map's width.
    #[inline]
    pub fn number(&mut self) -> u64 {
        const BAD: &str = "bad number: it takes only digits, within 64 bits";
        let start = self.start_word("missing number");
        let mut number: u64 = 0;
        while let Some(next) = self.peek(0).filter(|&c| !ends_word(c)) {
            let longer = |digit| number.checked_mul(10)?.checked_add(u64::from(digit));
            number = next.to_digit(10).and_then(longer).unwrap_or_else(|| self.refuse(start, BAD));
            self.input.place.pass_word(1);
        }
        self.end_word();
        number
    }

    /// Copies the next word into one of `rows`, and returns its place.
    pub(super) fn row(&mut self, index: usize) -> Place {
        let start = self.start_word("missing row");
        self.rows[index].clear();
        while let Some('!'..='\x7f') = self.peek(0) {
            let (unread, row) = (self.input.unread(), &mut self.rows[index]);
            let piece = &unread[..on_cpu!(Backend::fastest(), |cpu| cpu.visible_length(unread))];
            // To grow by an eighth, and not to double, lets the widest map fit in 256 MiB.
            let has_room = piece.len() <= row.capacity() - row.len()
                || row.try_reserve_exact(piece.len() + row.len() / 8).is_ok();
            if !has_room || row.len() + piece.len() > MAX_WIDTH {
                self.refuse(start, "the row is too wide for the limit or the memory");
            }
            row.extend_from_slice(piece);
            self.input.place.pass_word(piece.len());
        }
        self.end_word();
        start
    }

    #[inline]
    pub(super) fn start_word(&mut self, if_missing: &str) -> Place {
        if self.is_at_end() {
            self.refuse(self.input.place, if_missing);
        }
        self.input.place
    }

    /// The blank after a word stays unread, as to look further could block. A Ctrl-Z counts as
    /// one only if it is not inside the word.
    #[inline]
    fn end_word(&mut self) {
        let next = self.peek(0).unwrap_or(' ');
        if !self.peek(usize::from(next == CTRL_Z)).map_or(true, ends_word) {
            self.refuse(self.input.place, &format!("unknown character {next:?}"));
        }
    }

    /// Skips blank space. A Ctrl-Z there must end the input.
    #[inline]
    pub(super) fn is_at_end(&mut self) -> bool {
        if self.input.is_untouched() && self.peek(0) == Some(BYTE_ORDER_MARK) {
            self.input.place.offset += BYTE_ORDER_MARK.len_utf8();
        }
        let mut ctrl_z = None;
        while let Some(next) = self.peek(0) {
            match ctrl_z {
                None if next == CTRL_Z => ctrl_z = Some(self.input.place),
                _ if ends_word(next) => self.input.place.pass_blank(next),
                Some(place) => self.refuse(place, "a Ctrl-Z before the end"),
                None => return false,
            }
        }
        true
    }

    /// The character this many bytes ahead, or `None` at the end of the input.
    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> Option<char> {
        self.input.peek(ahead).or_else(|| self.wait_for(ahead))
    }

    #[cold]
    fn wait_for(&mut self, ahead: usize) -> Option<char> {
        while self.input.peek(ahead).is_none() && !self.input.has_ended {
            // Whoever writes the input may be waiting for the answers.
            self.out.flush();
            self.ahead.clear();
            self.input.refill();
        }
        self.input.peek(ahead)
    }

    #[cold]
    pub(super) fn refuse(&mut self, place: Place, cause: &str) -> ! {
        let case = if self.case > 0 { self.case } else { self.maps + 1 };
        self.out.flush();
        exit(&format!("case {case}, line {}, column {}: {cause}", place.line, place.column))
    }
}
