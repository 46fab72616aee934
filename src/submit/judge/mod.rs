//! Joins stdin to the solver, and that to stdout. Bad input ends the run with its position.

use super::cells::{Rows, MAX_WIDTH};
use super::output::{exit, say, Output};
use super::simd::{Backend, Cpu, BLOCK};
use super::{input::Input, queue::Queue};

const CTRL_Z: char = '\x1a';

fn ends_word(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}' || c == CTRL_Z
}

pub struct Judge<F> {
    backend: Backend,
    input: Input,
    count: Option<u64>,
    words: [Vec<u8>; 2],
    /// The length of the next line.
    guess: usize,
    queue: Queue,
    answered: u64,
    print: F,
    out: Output,
}

impl<F: FnMut(&mut Output, u64, i64)> Judge<F> {
    /// `print` gets each case's number and its answer.
    pub fn new(print: F) -> Self {
        let (backend, words) = (Backend::fastest(), Default::default());
        let (input, queue, out) = (Input::new(), Queue::new(backend), Output::new());
        Judge { backend, input, count: None, words, guess: 0, queue, answered: 0, print, out }
    }

    /// The number of cases. If it is left out, they go on until the input ends.
    pub fn count(&mut self) -> u64 {
        if self.peek(0) == Some('\u{feff}') {
            self.input.skip(3, '\n');
        }
        if self.is_at_end() || matches!(self.peek(0), Some('0'..='9' | '-' | '+')) {
            self.count = Some(self.number());
        }
        self.count.unwrap_or(u64::MAX)
    }

    pub fn number(&mut self) -> u64 {
        let start = self.word(0, "missing number");
        match String::from_utf8_lossy(&self.words[0]).parse() {
            Ok(number) if self.words[0][0] != b'+' => number,
            _ => self.refuse(start, "bad number: it takes only digits, within 64 bits"),
        }
    }

    /// Reads and answers this many maps.
    pub fn maps(&mut self, mut left: u64) {
        while left > 0 && !(self.is_at_end() && self.count.is_none()) {
            let clean = on_cpu!(self.backend, |cpu| self.clean_maps(cpu, left));
            if clean == 0 {
                self.any_map();
            }
            left -= clean.max(1);
            if self.queue.is_full() {
                self.drain();
            }
        }
    }

    /// Some runners leave stdin open, so this warns only of data that has already come.
    pub fn finish(mut self) {
        self.flush();
        while let Some(next) = self.input.peek(0).filter(|&c| ends_word(c)) {
            self.input.take(next);
        }
        if let (Some(_), Some(count)) = (self.input.peek(0), self.count) {
            let line = self.input.at.0;
            say(&format!("warning: line {line}: more data; the count {count} is too small"));
        }
    }

    /// The fast path: queues up to `most` pairs of lines from the buffer, and counts them. It
    /// guesses that a row is as wide as the last, and the solver's check catches a wrong guess.
    #[inline(always)]
    fn clean_maps(&mut self, cpu: impl Cpu, most: u64) -> u64 {
        let text = self.input.buffered();
        let (mut top, mut maps, mut length) = (text, 0, std::mem::take(&mut self.guess));
        while self.input.previous == '\n' && maps < most && !self.queue.is_full() {
            if length < BLOCK || top.get(length) != Some(&b'\n') {
                length = cpu.find(top, b'\n').unwrap_or(0);
            }
            if top.get(2 * length + 1) != Some(&b'\n') {
                break;
            }
            let width = length - usize::from(top[..length].ends_with(b"\r"));
            let bottom = &top[length + 1..];
            let rows = Rows { top, bottom, width };
            if top[width] != bottom[width] || self.queue.push(cpu, rows).is_err() {
                break;
            }
            (top, maps, self.guess) = (&bottom[length + 1..], maps + 1, length);
        }
        self.input.skip(text.len() - top.len(), self.input.previous);
        self.input.at.0 += 2 * maps as usize;
        maps
    }

    /// The slow path: one map, however it is spelled, or else the error.
    fn any_map(&mut self) {
        let starts = [self.word(0, "fewer cases than the count"), self.word(1, "missing row")];
        let [top, bottom] = &self.words;
        let rows = Rows { top, bottom, width: top.len() };
        if top.len() != bottom.len() || self.queue.push_last(rows).is_err() {
            let (row, offset, cause) = fault(top, bottom, b".#SPCspc");
            self.refuse((starts[row].0, starts[row].1 + offset), &cause);
        }
    }

    /// Copies the next word into a slot, and returns its position. The blank after it stays unread,
    /// as to look further could block.
    fn word(&mut self, slot: usize, if_missing: &str) -> (usize, usize) {
        if self.is_at_end() {
            self.refuse(self.input.at, if_missing);
        }
        let start = self.input.at;
        self.words[slot].clear();
        while let Some('!'..='~') = self.peek(0) {
            let (text, word) = (self.input.buffered(), &mut self.words[slot]);
            // With no early exit, the compiler tests many bytes at once.
            let is_visible = |byte: &u8| *byte as i8 > 32;
            let all_are = |bytes: &&[u8]| bytes.iter().fold(true, |all, b| all & is_visible(b));
            let mut length = 64 * text.chunks_exact(64).take_while(all_are).count();
            length += text[length..].iter().take_while(|b| is_visible(b)).count();
            if word.len() + length > MAX_WIDTH || word.try_reserve(length).is_err() {
                self.refuse(start, "the row is too wide for the limit or the memory");
            }
            word.extend_from_slice(&text[..length]);
            self.input.skip(length, '.');
            self.input.at.1 += length;
        }
        let next = self.peek(0).unwrap_or(' ');
        if !self.peek(usize::from(next == CTRL_Z)).map_or(true, ends_word) {
            self.refuse(self.input.at, &format!("unknown character {next:?}"));
        }
        start
    }

    /// Skips blank space. A Ctrl-Z there must end the input.
    fn is_at_end(&mut self) -> bool {
        let mut ctrl_z = None;
        while let Some(next) = self.peek(0).filter(|&c| ends_word(c)) {
            ctrl_z = ctrl_z.or((next == CTRL_Z).then_some(self.input.at));
            self.input.take(next);
        }
        match (self.peek(0), ctrl_z) {
            (Some(_), Some(at)) => self.refuse(at, "a Ctrl-Z before the end"),
            (next, _) => next.is_none(),
        }
    }

    /// Whoever writes the input may be waiting for the answers, so they go out before each read.
    fn peek(&mut self, offset: usize) -> Option<char> {
        while self.input.peek(offset).is_none() && !self.input.has_ended {
            self.flush();
            self.input.refill();
        }
        self.input.peek(offset)
    }

    fn drain(&mut self) {
        for answer in self.queue.drain() {
            self.answered += 1;
            (self.print)(&mut self.out, self.answered, answer.number());
        }
    }

    fn flush(&mut self) {
        self.drain();
        self.out.flush();
    }

    fn refuse(&mut self, (line, column): (usize, usize), cause: &str) -> ! {
        self.flush();
        exit(&format!("case {}, line {line}, column {column}: {cause}", self.answered + 1))
    }
}

/// Where and why two rows are no map.
pub fn fault(top: &[u8], bottom: &[u8], alphabet: &[u8]) -> (usize, usize, String) {
    let mut castles = 0;
    for (row, cells) in [top, bottom].iter().enumerate() {
        for (offset, &cell) in cells.iter().enumerate() {
            castles += usize::from(b"Cc".contains(&cell));
            if !alphabet.contains(&cell) {
                return (row, offset, format!("unknown cell {:?}", char::from(cell)));
            } else if castles > 1 {
                return (row, offset, "more than one castle".into());
            }
        }
        if cells.len() != top.len().max(2) {
            return (row, 0, "the rows need one width of at least 2".into());
        }
    }
    (0, 0, "no castle".into())
}
