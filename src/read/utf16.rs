//! Turns a stream that starts with a UTF-16 byte-order mark into UTF-8. Any other passes through.

use std::collections::VecDeque;
use std::io::{Read, Result};

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<R> {
    source: R,
    encoding: Encoding,
    /// Read, but not yet a whole character.
    raw: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Decoder { source, encoding: Encoding::Unknown, raw: Vec::new(), decoded: VecDeque::new() }
    }

    fn decode(&mut self, ended: bool) {
        if let Encoding::Unknown = self.encoding {
            self.encoding = match self.raw[..] {
                [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
                [0xFF | 0xFE] if !ended => return,
                _ => Encoding::Utf8,
            };
        }
        let unit = match self.encoding {
            Encoding::Utf16(unit) => unit,
            _ => return self.decoded.extend(self.raw.drain(..)),
        };
        let mut whole = self.raw.len() & !1;
        // The first half of a surrogate pair waits for the second.
        if whole > 0 && unit([self.raw[whole - 2], self.raw[whole - 1]]) & 0xFC00 == 0xD800 {
            whole -= 2;
        }
        let units = self.raw[..whole].chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        let cut_short = (ended && whole < self.raw.len()).then_some(0xFFFD);
        for c in char::decode_utf16(units.chain(cut_short)) {
            let c = c.unwrap_or(char::REPLACEMENT_CHARACTER);
            self.decoded.extend(c.encode_utf8(&mut [0; 4]).bytes());
        }
        self.raw.drain(..if ended { self.raw.len() } else { whole });
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        while self.decoded.is_empty() {
            let length = self.source.read(buffer)?;
            if let Encoding::Utf8 = self.encoding {
                return Ok(length);
            }
            self.raw.extend_from_slice(&buffer[..length]);
            self.decode(length == 0);
            if length == 0 {
                break;
            }
        }
        // In one piece, so that all that has arrived counts as buffered.
        self.decoded.make_contiguous();
        self.decoded.read(buffer)
    }
}
