//! Reads a number or a row at a time, waits for input where it must, and finds errors in the text.
//!
//! A *token* is the text between two blanks.

use super::super::solve::cells::MAX_WIDTH;
use super::super::solve::simd::{Backend, Cpu};
use super::input::{is_blank, Place};
use super::{output::exit, Judge};

impl Judge {
    /// Reads a number, such as a map's width.
    #[inline]
    pub fn number(&mut self) -> u64 {
        const BAD: &str = "bad number: it takes only digits, within 64 bits";
        let start = self.start_token("missing number");
        let mut number: u64 = 0;
        while let Some(next) = self.peek().filter(|&c| !is_blank(c)) {
            let longer = |digit| number.checked_mul(10)?.checked_add(u64::from(digit));
            number = next.to_digit(10).and_then(longer).unwrap_or_else(|| self.refuse(start, BAD));
            self.input.place.pass_token(1);
        }
        number
    }

    /// Copies the next token into one of `rows`, and returns its place.
    pub(super) fn row(&mut self, index: usize) -> Place {
        let start = self.start_token("missing row");
        self.rows[index].clear();
        while let Some('!'..='\x7f') = self.peek() {
            let (unread, row) = (self.input.unread(), &mut self.rows[index]);
            let piece = &unread[..on_cpu!(Backend::fastest(), |cpu| cpu.visible_length(unread))];
            // Growing by an eighth, and not doubling, lets the widest map fit in 256 MiB.
            let has_room = piece.len() <= row.capacity() - row.len()
                || row.try_reserve_exact(piece.len() + row.len() / 8).is_ok();
            if !has_room || row.len() + piece.len() > MAX_WIDTH {
                self.refuse(start, "the row is too wide for the limit or the memory");
            }
            row.extend_from_slice(piece);
            self.input.place.pass_token(piece.len());
        }
        // The blank after it stays unread, as looking further could block.
        if let Some(next) = self.peek().filter(|&c| !is_blank(c)) {
            self.refuse(self.input.place, &format!("unknown character {next:?}"));
        }
        start
    }

    /// Moves to the next token, and returns its place. If there is none, `if_missing` is the error.
    #[inline]
    pub(super) fn start_token(&mut self, if_missing: &str) -> Place {
        if self.is_at_end() {
            self.refuse(self.input.place, if_missing);
        }
        self.input.place
    }

    /// Skips blank space, and returns whether the input ends there.
    #[inline]
    pub(super) fn is_at_end(&mut self) -> bool {
        loop {
            match self.peek() {
                Some(blank) if is_blank(blank) => self.input.place.pass_blank(blank),
                next => return next.is_none(),
            }
        }
    }

    /// The next character, or `None` at the end of the input.
    #[inline]
    pub(super) fn peek(&mut self) -> Option<char> {
        self.input.peek().or_else(|| self.wait())
    }

    #[cold]
    fn wait(&mut self) -> Option<char> {
        while self.input.peek().is_none() && !self.input.has_ended {
            self.input.refill();
        }
        self.input.peek()
    }

    /// Writes the answers so far, and ends the program with this error.
    #[cold]
    pub(super) fn refuse(&mut self, place: Place, cause: &str) -> ! {
        let case = self.maps + 1;
        self.out.flush();
        exit(&format!("case {case}, line {}, column {}: {cause}", place.line, place.column))
    }
}
