//! The bytes that have been read and not yet parsed. It grows to hold the widest case.

use super::report::{Cause, Position, Result};
use super::source::{Files, Source, Wait};
use super::text::{Slice, Text};
use super::utf16::Decoder;
use crate::solve::simd::Backend;

pub const READ_SIZE: usize = 256 * 1024;

/// A large buffer starts just past a page boundary. The kernel's copy is several times as slow
/// when a byte lands so little further into its page than it was in the file, so we add this.
const CLEARANCE: usize = 240;

const PAGE: usize = 4096;

pub struct Window<'a> {
    source: Decoder<'a>,
    backend: Backend,
    files: Files,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Where `start` is in the input.
    pub position: Position,
    last_read: LastRead,
}

#[derive(PartialEq)]
enum LastRead {
    Partial,
    Full,
    EndOfInput,
}

impl<'a> Window<'a> {
    pub fn new(backend: Backend, source: &'a mut dyn Source, files: Files) -> Self {
        Window {
            source: Decoder::new(source),
            backend,
            files,
            // Unlike the zeros that `read` adds, these cost nothing until they are used.
            buffer: vec![0; 2 * READ_SIZE],
            start: CLEARANCE,
            end: CLEARANCE,
            position: Position::START,
            last_read: LastRead::Partial,
        }
    }

    pub fn unparsed(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The bytes that were consumed last, and those after them.
    pub fn around(&mut self, consumed: usize) -> (&mut [u8], &mut [u8]) {
        self.buffer[self.start - consumed..self.end].split_at_mut(consumed)
    }

    pub fn consume(&mut self, length: usize, position: Position) {
        (self.start, self.position) = (self.start + length, position);
    }

    /// Runs a parser as if the whole input had been read, and consumes what it takes.
    pub fn parse<T>(&mut self, wait: Wait, parser: impl Fn(&mut Text) -> T) -> Result<T> {
        loop {
            let slice = self.slice();
            let mut text = slice.start();
            let result = parser(&mut text);
            let mut unfinished = slice.unfinished.get();
            if unfinished.is_none() {
                self.consume(text.offset, text.position());
                return Ok(result);
            }
            // To run the parser after each read of a wide row would take quadratic time.
            while let Some(look) = unfinished {
                self.read(READ_SIZE, wait)?;
                unfinished = self.slice().resume(look);
            }
        }
    }

    fn slice(&self) -> Slice<'_> {
        Slice {
            bytes: self.unparsed(),
            origin: self.position,
            has_ended: self.last_read == LastRead::EndOfInput,
            is_utf16: self.source.is_utf16(),
            files: self.files,
            backend: self.backend,
            unfinished: None.into(),
        }
    }

    /// Whether the last read ended within a word only for lack of room, so that more is coming.
    pub fn is_cut_off(&self) -> bool {
        self.last_read == LastRead::Full && self.unparsed().last() > Some(&b' ')
    }

    /// Reads once, asking for `size` bytes. To get none means that the input has ended.
    pub fn read(&mut self, size: usize, wait: Wait) -> Result<()> {
        debug_assert!(size > 0 && self.last_read != LastRead::EndOfInput);
        // Moving by whole pages keeps the `CLEARANCE`.
        let shift = (self.start - CLEARANCE) / PAGE * PAGE;
        if shift > 0 {
            self.buffer.copy_within(self.start..self.end, self.start - shift);
            (self.start, self.end) = (self.start - shift, self.end - shift);
        }
        let limit = self.end + size;
        // To grow by an eighth, and not to double, lets the widest map fit in 256 MiB.
        if limit > self.buffer.capacity() {
            let more = limit + limit / 8 - self.buffer.len();
            self.buffer.try_reserve_exact(more).or(Err(Cause::OutOfMemory.at(self.position)))?;
        }
        self.buffer.resize(limit.max(self.buffer.len()), 0);
        let length = self.source.read(&mut self.buffer[self.end..limit], wait)?;
        self.end += length;
        self.last_read = match length {
            0 => LastRead::EndOfInput,
            _ if length == size => LastRead::Full,
            _ => LastRead::Partial,
        };
        Ok(())
    }
}
