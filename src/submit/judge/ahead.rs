//! The fast path. Narrow maps are quick only when many are solved together, but `Judge::map` must
//! answer one at a time. So this solves the maps that are already in the buffer, and keeps each
//! answer with its place.
//!
//! It never reads and finds no error: it stops at anything but numbers, maps and ASCII blanks, and
//! leaves that to the slow path. That path copies a map's rows, and then has them solved here too,
//! by `solve_alone`.

use super::super::solve::simd::{Backend, Cpu, BLOCK};
use super::super::solve::{cells::Rows, queue::Queue};
use super::input::{is_ascii_blank, Input, Place};

struct Solved {
    /// The offsets of the blank space before the map, and of its first cell.
    blanks: usize,
    top: usize,
    /// Just after its last cell.
    end: Place,
    walls: i64,
}

pub struct Ahead {
    backend: Backend,
    queue: Queue,
    solved: Vec<Solved>,
    /// How many of `solved` have been given out.
    taken: usize,
    last_width: usize,
}

impl Ahead {
    pub fn new() -> Ahead {
        let backend = Backend::fastest();
        Ahead { backend, queue: Queue::new(backend), solved: Vec::new(), taken: 0, last_width: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.taken == self.solved.len()
    }

    /// If the next thing in the input is the next solved map, moves past it and gives its answer.
    #[inline]
    pub fn take(&mut self, input: &mut Input) -> Option<i64> {
        let stands_before = |map: &&Solved| (map.blanks..=map.top).contains(&input.place.offset);
        let map = self.solved.get(self.taken).filter(stands_before)?;
        self.taken += 1;
        input.place = map.end;
        Some(map.walls)
    }

    /// Solves the next maps in the buffer, and does not move the input.
    #[inline(never)]
    pub fn solve(&mut self, input: &Input) {
        self.solved.clear();
        self.taken = 0;
        on_cpu!(self.backend, |cpu| self.queue_maps(cpu, input.buffer(), input.place));
        for (map, answer) in self.solved.iter_mut().zip(self.queue.drain()) {
            map.walls = answer.number();
        }
    }

    /// Queues the maps from `place` on, until the queue is full or the text holds no whole map.
    /// The result means nothing: it is an `Option` so that `?` can stop the loop.
    #[inline(always)]
    fn queue_maps(&mut self, cpu: impl Cpu, text: &[u8], mut place: Place) -> Option<()> {
        while !self.queue.is_full() {
            let blanks = place.offset;
            let top = place.pass_ascii_blanks(text);
            if top.first()?.is_ascii_digit() {
                place.pass_token(top.iter().take_while(|byte| byte.is_ascii_digit()).count());
                continue;
            }
            // To spare a search of a wide row, guess that it is as wide as the last. If it is
            // narrower, the guess takes in a blank, which the solver turns down as no cell.
            let ends_at = |row: &[u8], width| row.get(width).map_or(false, is_ascii_blank);
            let guess = std::mem::take(&mut self.last_width);
            let is_likely = guess >= BLOCK && ends_at(top, guess);
            let width = if is_likely { guess } else { cpu.visible_length(top) };

            let top_offset = place.offset;
            place.pass_token(width);
            let bottom = place.pass_ascii_blanks(text);
            place.pass_token(width);
            // With no blank after it yet, the row may go on in the next read.
            ends_at(bottom, width).then_some(())?;
            self.queue.push(cpu, Rows { top, bottom, width }).ok()?;
            self.solved.push(Solved { blanks, top: top_offset, end: place, walls: 0 });
            self.last_width = width;
        }
        Some(())
    }

    /// The answer for rows that the slow path has copied, if they are a map.
    pub fn solve_alone(&mut self, top: &[u8], bottom: &[u8]) -> Option<i64> {
        (top.len() == bottom.len()).then_some(())?;
        self.queue.push_last(Rows { top, bottom, width: top.len() }).ok()?;
        self.queue.drain().next().map(|answer| answer.number())
    }
}
