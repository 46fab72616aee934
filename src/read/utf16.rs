//! Turns a source that starts with a UTF-16 byte-order mark into UTF-8. Any other passes through.

use super::error::Result;
use super::input::{Source, Wait, CLEARANCE, READ_SIZE};

/// The units that are tested at once for being ASCII.
const RUN: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    LittleEndian,
    BigEndian,
}

pub struct Decoder<'a> {
    source: &'a mut dyn Source,
    encoding: Encoding,
    /// Half a read, so that it fits in one however much it grows.
    raw: Vec<u8>,
    /// The bytes just before it that are not yet a whole character.
    held: usize,
}

impl<'a> Decoder<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Decoder {
            source,
            encoding: Encoding::Unknown,
            raw: vec![0; CLEARANCE + READ_SIZE / 2],
            held: 0,
        }
    }
}

impl Source for Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8], wait: Wait) -> Result<usize> {
        while self.encoding != Encoding::Utf8 {
            let length = self.source.read(&mut self.raw[CLEARANCE..], wait)?;
            let (raw, ended) = (&self.raw[CLEARANCE - self.held..CLEARANCE + length], length == 0);
            self.encoding = match (self.encoding, raw) {
                (Encoding::Unknown, [0xFF, 0xFE, ..]) => Encoding::LittleEndian,
                (Encoding::Unknown, [0xFE, 0xFF, ..]) => Encoding::BigEndian,
                (Encoding::Unknown, [0xFF | 0xFE]) if !ended => Encoding::Unknown,
                (Encoding::Unknown, _) => Encoding::Utf8,
                (known, _) => known,
            };
            let (used, written) = match self.encoding {
                Encoding::Unknown => (0, 0),
                Encoding::LittleEndian => decode(raw, ended, buffer, u16::from_le_bytes),
                Encoding::BigEndian => decode(raw, ended, buffer, u16::from_be_bytes),
                Encoding::Utf8 => {
                    buffer[..raw.len()].copy_from_slice(raw);
                    (raw.len(), raw.len())
                }
            };
            self.held = raw.len() - used;
            let end = CLEARANCE + length;
            self.raw.copy_within(end - self.held..end, CLEARANCE - self.held);
            if written > 0 || ended {
                return Ok(written);
            }
        }
        self.source.read(buffer, wait)
    }
}

/// Converts the whole characters, and returns the bytes used and written.
fn decode(
    raw: &[u8],
    ended: bool,
    out: &mut [u8],
    unit: impl Fn([u8; 2]) -> u16,
) -> (usize, usize) {
    let unit = |pair: &[u8]| unit([pair[0], pair[1]]);
    let (mut used, mut written) = (0, 0);
    loop {
        for (run, out) in
            raw[used..].chunks_exact(2 * RUN).zip(out[written..].chunks_exact_mut(RUN))
        {
            let mut all = 0;
            for (pair, byte) in run.chunks_exact(2).zip(out) {
                all |= unit(pair);
                *byte = unit(pair) as u8;
            }
            if all > 0x7F {
                break;
            }
            (used, written) = (used + 2 * RUN, written + RUN);
        }
        for _ in 0..RUN {
            let next = char::decode_utf16(raw[used..].chunks_exact(2).map(unit)).next();
            let (c, length) = match (next, raw.len() - used) {
                (Some(Ok(c)), _) => (c, 2 * c.len_utf16()),
                (_, 0) => return (used, written),
                // The first half of a surrogate pair, or of a unit, waits for the second.
                (_, 1..=3) if !ended => return (used, written),
                (_, left) => (char::REPLACEMENT_CHARACTER, left.min(2)),
            };
            (used, written) = (used + length, written + c.encode_utf8(&mut out[written..]).len());
        }
    }
}
