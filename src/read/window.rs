//! One fixed buffer that slides over the input. It reads only when it is told to.

use super::source::{Source, Wait, CLEARANCE, READ_SIZE};
use super::utf16::Decoder;
use std::io;

/// How far a caller may look ahead or go back.
pub const REACH: usize = 1 << 20;

/// The consumed bytes that are always kept.
pub const BEHIND: usize = 64;

const PAGE: usize = 4096;

pub struct Window<'a> {
    source: Decoder<'a>,
    pub wait: Wait,
    /// Only the pages that are used take up memory.
    buffer: Vec<u8>,
    /// The bytes that have been moved out of the buffer.
    dropped: u64,
    start: usize,
    end: usize,
    /// The bytes from this offset on are kept, for as long as it is within `REACH`.
    pub pin: Option<u64>,
    last_read: LastRead,
}

#[derive(PartialEq)]
enum LastRead {
    Partial,
    Full,
    EndOfInput,
}

impl<'a> Window<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Window {
            source: Decoder::new(source),
            wait: Wait::Forever,
            buffer: vec![0; REACH + READ_SIZE + 4 * PAGE],
            dropped: 0,
            start: CLEARANCE,
            end: CLEARANCE,
            pin: None,
            last_read: LastRead::Partial,
        }
    }

    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn behind(&self) -> [u8; BEHIND] {
        self.buffer[self.start - BEHIND..self.start].try_into().expect("the lengths agree")
    }

    /// A number that rises by one for each byte that is consumed.
    pub fn offset(&self) -> u64 {
        self.dropped + self.start as u64
    }

    #[inline]
    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Goes back to an offset at or after the pin, and returns true, unless that is out of reach.
    pub fn go_back(&mut self, offset: u64) -> bool {
        let is_kept = self.pin_in_reach().is_some();
        if is_kept {
            self.start = (offset - self.dropped) as usize;
        }
        is_kept
    }

    fn pin_in_reach(&self) -> Option<u64> {
        self.pin.filter(|&pin| self.offset() - pin <= REACH as u64)
    }

    pub fn is_utf16(&self) -> bool {
        self.source.is_utf16()
    }

    /// Whether the last read ended within a token only for lack of room, so that more is coming.
    pub fn is_cut_off(&self) -> bool {
        self.last_read == LastRead::Full && self.buffer[self.end - 1] > b' '
    }

    /// Reads once more, asking for `size` bytes. Returns false at the end of the input.
    pub fn refill(&mut self, size: usize) -> io::Result<bool> {
        if self.last_read != LastRead::EndOfInput {
            self.make_room();
            let limit = self.buffer.len().min(self.end + size);
            let length = self.source.read(&mut self.buffer[self.end..limit], self.wait)?;
            self.end += length;
            self.last_read = match length {
                0 => LastRead::EndOfInput,
                _ if self.end == limit => LastRead::Full,
                _ => LastRead::Partial,
            };
        }
        Ok(self.last_read != LastRead::EndOfInput)
    }

    /// Moves what is still needed to the front, by whole pages so as to keep the `CLEARANCE`.
    fn make_room(&mut self) {
        let first = self.pin_in_reach().map_or(self.start, |pin| (pin - self.dropped) as usize);
        let shift = (first - CLEARANCE) / PAGE * PAGE;
        if shift > 0 {
            self.buffer.copy_within(first - BEHIND..self.end, first - BEHIND - shift);
            self.dropped += shift as u64;
            self.start -= shift;
            self.end -= shift;
        }
    }
}
