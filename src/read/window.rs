//! The bytes that have been read and not yet parsed. It grows to hold the widest case.
//!
//! A failed read looks like the end of the input, so that no parser has to check for one. The error
//! is kept for `check_end`.

use super::position::Position;
use super::report::{Cause, Error, Refusal, Result};
use super::utf16::Decoder;
use std::io::{self, ErrorKind, Read};

pub const READ_SIZE: usize = 256 * 1024;

/// The input starts this many bytes into the buffer, for speed. The kernel's copy is several times
/// as slow if the destination's offset in its page is just a few bytes more than the source's. That
/// would be so with no clearance: a file starts on a page boundary, and a large buffer just past
/// one.
const CLEARANCE: usize = 240;

const PAGE: usize = 4096;

pub struct Window<'a> {
    source: Decoder<'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The line and column of the byte at `counted`. Counting lines is slow, so `counted` lags
    /// behind `start` until a position is needed.
    position: Position,
    counted: usize,
    /// Whether the last read gave all that it was asked for, and whether it gave nothing.
    was_filled: bool,
    has_ended: bool,
    failure: Option<io::Error>,
}

impl<'a> Window<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Window {
            source: Decoder::new(source),
            // The system zeroes these pages only when they are used. A later `resize` writes zeros.
            buffer: vec![0; 2 * READ_SIZE],
            start: CLEARANCE,
            end: CLEARANCE,
            position: Position::START,
            counted: CLEARANCE,
            was_filled: false,
            has_ended: false,
            failure: None,
        }
    }

    pub fn is_utf16(&self) -> bool {
        self.source.is_utf16()
    }

    pub fn unparsed(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The last `consumed` bytes before the unparsed ones, and the unparsed ones.
    pub fn around(&mut self, consumed: usize) -> (&mut [u8], &mut [u8]) {
        self.buffer[self.start - consumed..self.end].split_at_mut(consumed)
    }

    /// Where the unparsed bytes start.
    pub fn position(&mut self) -> Position {
        self.position = self.position.after(&self.buffer[self.counted..self.start]);
        self.counted = self.start;
        self.position
    }

    pub fn refuse(&mut self, offset: usize, cause: Cause) -> Refusal {
        let position = self.position().after(&self.unparsed()[..offset]);
        Refusal { case: None, position, cause, assumed_form: None }
    }

    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    /// As `consume`, for a caller that knows the position after the bytes, which saves counting
    /// them.
    pub fn consume_up_to(&mut self, length: usize, end: Position) {
        self.consume(length);
        (self.position, self.counted) = (end, self.start);
    }

    /// Whether the last read gave all that it was asked for and stopped within a word. If so, the
    /// rest of the word is likely to be ready.
    pub fn is_cut_off(&self) -> bool {
        self.was_filled && self.unparsed().last() > Some(&b' ')
    }

    /// Reads once, asking for `size` bytes. Returns false if the input has ended.
    pub fn read(&mut self, size: usize) -> bool {
        if !self.has_ended {
            let length = self.try_to_read(size).unwrap_or_else(|error| {
                self.failure = Some(error);
                0
            });
            self.end += length;
            (self.was_filled, self.has_ended) = (length == size, length == 0);
        }
        !self.has_ended
    }

    fn try_to_read(&mut self, size: usize) -> io::Result<usize> {
        debug_assert!(size > 0);
        // Moving by whole pages keeps the `CLEARANCE`.
        let shift = (self.start - CLEARANCE) / PAGE * PAGE;
        if shift > 0 {
            self.position();
            self.buffer.copy_within(self.start..self.end, self.start - shift);
            (self.start, self.end) = (self.start - shift, self.end - shift);
            self.counted = self.start;
        }
        let limit = self.end + size;
        // Growing by an eighth, and not doubling, lets the widest map fit in 256 MiB.
        if limit > self.buffer.capacity() {
            let more = limit + limit / 8 - self.buffer.len();
            self.buffer.try_reserve_exact(more).or(Err(ErrorKind::OutOfMemory))?;
        }
        self.buffer.resize(limit.max(self.buffer.len()), 0);
        self.source.read(&mut self.buffer[self.end..limit])
    }

    /// Fails if the input ended because a read failed or memory ran out.
    pub fn check_end(&mut self) -> Result<()> {
        match self.failure.take() {
            None => Ok(()),
            Some(error) if error.kind() == ErrorKind::OutOfMemory => {
                Err(Error::Refused(self.refuse(0, Cause::OutOfMemory)))
            }
            Some(error) => Err(Error::Read(error)),
        }
    }
}
