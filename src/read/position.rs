//! A line and a column.

use std::fmt;

/// Counted from 1. A column is a character, and a byte-order mark takes up none.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub line: u64,
    column: u64,
    /// An LF here would complete a CRLF, not end another line.
    is_after_cr: bool,
}

impl Position {
    pub const START: Position = Position { line: 1, column: 1, is_after_cr: false };

    /// The position after this text.
    pub fn after(mut self, mut bytes: &[u8]) -> Position {
        // A plain byte is ASCII from the space up, and takes one column.
        let is_plain = |byte: &u8| *byte as i8 >= 32;
        // With no early exit, the compiler tests many bytes at once.
        let all_are = |chunk: &&[u8]| chunk.iter().fold(true, |all, byte| all & is_plain(byte));
        while !bytes.is_empty() {
            let mut plain = 64 * bytes.chunks_exact(64).take_while(all_are).count();
            plain += bytes[plain..].iter().take_while(|byte| is_plain(byte)).count();
            let end = plain + bytes[plain..].iter().take_while(|byte| !is_plain(byte)).count();
            self = self.after_columns(plain);
            for c in String::from_utf8_lossy(&bytes[plain..end]).chars() {
                match c {
                    '\n' if self.is_after_cr => {}
                    '\n' | '\r' => (self.line, self.column) = (self.line + 1, 1),
                    '\u{feff}' => {}
                    _ => self.column += 1,
                }
                self.is_after_cr = c == '\r';
            }
            bytes = &bytes[end..];
        }
        self
    }

    pub fn after_columns(self, columns: usize) -> Position {
        let is_after_cr = self.is_after_cr && columns == 0;
        Position { column: self.column + columns as u64, is_after_cr, ..self }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
