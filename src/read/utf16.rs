//! Turns a source that starts with a UTF-16 byte-order mark into UTF-8, so that the rest of the
//! reader knows one encoding. Any other source passes through.

use std::io::{self, Cursor, Read};

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    LittleEndian,
    BigEndian,
}

pub struct Decoder<'a> {
    source: &'a mut dyn Read,
    encoding: Encoding,
    /// Read, and not yet decoded.
    raw: Vec<u8>,
    /// Decoded, and not yet given out.
    decoded: Cursor<Vec<u8>>,
}

impl<'a> Decoder<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Decoder { source, encoding: Encoding::Unknown, raw: Vec::new(), decoded: Cursor::default() }
    }

    pub fn is_utf16(&self) -> bool {
        matches!(self.encoding, Encoding::LittleEndian | Encoding::BigEndian)
    }

    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.decoded.read(buffer)? {
                0 if self.encoding == Encoding::Utf8 => return self.source.read(buffer),
                0 => {}
                length => return Ok(length),
            }
            let length = self.source.read(buffer)?;
            self.raw.extend_from_slice(&buffer[..length]);
            if self.raw.is_empty() {
                return Ok(0);
            }
            self.decoded = Cursor::new(self.decode(length == 0));
        }
    }

    /// Removes the complete characters from `raw`, and returns them as UTF-8.
    fn decode(&mut self, has_ended: bool) -> Vec<u8> {
        self.encoding = match (self.encoding, &self.raw[..]) {
            (Encoding::Unknown, [0xFF, 0xFE, ..]) => Encoding::LittleEndian,
            (Encoding::Unknown, [0xFE, 0xFF, ..]) => Encoding::BigEndian,
            (Encoding::Unknown, [0xFF | 0xFE]) if !has_ended => return Vec::new(),
            (Encoding::Unknown, _) => Encoding::Utf8,
            (known, _) => known,
        };
        let pairs = self.raw.chunks_exact(2).map(|pair| pair.try_into().expect("two bytes"));
        let mut units: Vec<u16> = match self.encoding {
            Encoding::LittleEndian => pairs.map(u16::from_le_bytes).collect(),
            Encoding::BigEndian => pairs.map(u16::from_be_bytes).collect(),
            _ => return std::mem::take(&mut self.raw),
        };
        // A read may end within a surrogate pair or a 16-bit unit. That part stays in `raw`.
        if !has_ended && matches!(units.last(), Some(0xD800..=0xDBFF)) {
            units.pop();
        }
        self.raw.drain(..2 * units.len());
        if has_ended && self.raw.pop().is_some() {
            units.push(char::REPLACEMENT_CHARACTER as u16);
        }
        String::from_utf16_lossy(&units).into_bytes()
    }
}
