//! Linux cuts a long line from a terminal, and says nothing. Both rows of a map are cut alike, so
//! the reader would find nothing wrong. The only sign is a line of exactly the longest length.

use std::fs::FileType;

pub const LONGEST_LINE: usize = 4095;

/// A character device that gives maps is a terminal.
#[cfg(target_os = "linux")]
pub fn cuts_lines(kind: FileType) -> bool {
    std::os::unix::fs::FileTypeExt::is_char_device(&kind)
}

#[cfg(not(target_os = "linux"))]
pub fn cuts_lines(_: FileType) -> bool {
    false
}

#[derive(Default)]
pub struct LineWatch {
    /// The bytes of the current line so far.
    length: usize,
}

impl LineWatch {
    /// Takes what a read gave, and returns whether a line that may have been cut ends in it.
    pub fn sees_a_cut(&mut self, bytes: &[u8]) -> bool {
        // The end of the input ends a line too.
        let bytes = if bytes.is_empty() { b"\n" } else { bytes };
        let mut found = false;
        for &byte in bytes {
            found |= byte == b'\n' && self.length == LONGEST_LINE;
            self.length = if byte == b'\n' { 0 } else { self.length + 1 };
        }
        found
    }
}
