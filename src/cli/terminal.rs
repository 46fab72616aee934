//! Linux cuts a long line from a terminal, and says nothing. Both rows of a map are cut alike, so
//! the reader would find nothing wrong. The only sign is a line of exactly the longest length.

use std::fs::FileType;
use std::io::{self, ErrorKind, Read};

const LONGEST_LINE: usize = 4095;

/// Takes any character device for a terminal, as no other kind would give maps.
#[cfg(target_os = "linux")]
pub fn cuts_lines(kind: FileType) -> bool {
    std::os::unix::fs::FileTypeExt::is_char_device(&kind)
}

#[cfg(not(target_os = "linux"))]
pub fn cuts_lines(_: FileType) -> bool {
    false
}

/// Reads from a terminal, and fails at the end of a line that may have been cut. So a case that
/// ends on that line is never answered.
pub struct Terminal<R> {
    typed: R,
    line: u64,
    /// The bytes of that line so far.
    length: usize,
}

impl<R> Terminal<R> {
    pub fn new(typed: R) -> Self {
        Terminal { typed, line: 1, length: 0 }
    }

    fn end_line(&mut self) -> io::Result<()> {
        if self.length == LONGEST_LINE {
            let place = format!("line {}, column {}", self.line, LONGEST_LINE + 1);
            let message = format!("{place}: the terminal may have cut this line; use a file");
            return Err(io::Error::new(ErrorKind::InvalidData, message));
        }
        (self.line, self.length) = (self.line + 1, 0);
        Ok(())
    }
}

impl<R: Read> Read for Terminal<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.typed.read(buffer)?;
        // The end of the input ends a line too.
        for &byte in if length == 0 { b"\n" } else { &buffer[..length] } {
            match byte {
                b'\n' => self.end_line()?,
                _ => self.length += 1,
            }
        }
        Ok(length)
    }
}
