//! Turns a source that starts with a UTF-16 byte-order mark into UTF-8, so that the rest of the
//! reader knows one encoding. Any other source passes through.

use super::source::{Source, Wait, CLEARANCE, READ_SIZE};
use std::io;

/// The units that are tested at once for being ASCII.
const AT_ONCE: usize = 64;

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

    pub fn is_utf16(&self) -> bool {
        matches!(self.encoding, Encoding::LittleEndian | Encoding::BigEndian)
    }

    pub fn read(&mut self, buffer: &mut [u8], wait: Wait) -> io::Result<usize> {
        while self.encoding != Encoding::Utf8 {
            let length = self.source.read(&mut self.raw[CLEARANCE..], wait)?;
            let has_ended = length == 0;
            let end = CLEARANCE + length;
            let raw = &self.raw[CLEARANCE - self.held..end];
            if self.encoding == Encoding::Unknown {
                self.encoding = match raw {
                    [0xFF, 0xFE, ..] => Encoding::LittleEndian,
                    [0xFE, 0xFF, ..] => Encoding::BigEndian,
                    [0xFF | 0xFE] if !has_ended => Encoding::Unknown,
                    _ => Encoding::Utf8,
                };
            }
            let Converted { used, written } = match self.encoding {
                Encoding::Unknown => Converted { used: 0, written: 0 },
                Encoding::LittleEndian => decode(raw, has_ended, buffer, u16::from_le_bytes),
                Encoding::BigEndian => decode(raw, has_ended, buffer, u16::from_be_bytes),
                Encoding::Utf8 => {
                    buffer[..raw.len()].copy_from_slice(raw);
                    Converted { used: raw.len(), written: raw.len() }
                }
            };
            self.held = raw.len() - used;
            self.raw.copy_within(end - self.held..end, CLEARANCE - self.held);
            if written > 0 || has_ended {
                return Ok(written);
            }
        }
        self.source.read(buffer, wait)
    }
}

/// In bytes.
struct Converted {
    used: usize,
    written: usize,
}

/// Converts the whole characters in `raw`.
fn decode(raw: &[u8], has_ended: bool, out: &mut [u8], unit: impl Fn([u8; 2]) -> u16) -> Converted {
    let unit = |pair: &[u8]| unit([pair[0], pair[1]]);
    let mut done = Converted { used: 0, written: 0 };
    loop {
        let ascii = copy_ascii(&raw[done.used..], &mut out[done.written..], unit);
        done.used += 2 * ascii;
        done.written += ascii;
        for _ in 0..AT_ONCE {
            let rest = &raw[done.used..];
            let (c, length) = match char::decode_utf16(rest.chunks_exact(2).map(unit)).next() {
                Some(Ok(c)) => (c, 2 * c.len_utf16()),
                // The first half of a surrogate pair, or of a unit, waits for the second.
                _ if rest.is_empty() || (rest.len() < 4 && !has_ended) => return done,
                _ => (char::REPLACEMENT_CHARACTER, rest.len().min(2)),
            };
            done.used += length;
            done.written += c.encode_utf8(&mut out[done.written..]).len();
        }
    }
}

/// Copies units while they are ASCII, `AT_ONCE` so that the compiler can use vectors. Returns how
/// many.
fn copy_ascii(raw: &[u8], out: &mut [u8], unit: impl Fn(&[u8]) -> u16) -> usize {
    let mut copied = 0;
    for (pairs, bytes) in raw.chunks_exact(2 * AT_ONCE).zip(out.chunks_exact_mut(AT_ONCE)) {
        let mut all_bits = 0;
        for (pair, byte) in pairs.chunks_exact(2).zip(bytes) {
            all_bits |= unit(pair);
            *byte = unit(pair) as u8;
        }
        if all_bits > 0x7F {
            break;
        }
        copied += AT_ONCE;
    }
    copied
}
