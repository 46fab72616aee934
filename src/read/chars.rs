//! The kinds of character.

/// A zero-width space, a byte-order mark and DOS's Ctrl-Z are invisible, so they count as blank.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\x1a')
}

pub fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// Blank space within a line.
pub fn is_space(c: char) -> bool {
    is_blank(c) && !is_line_end(c)
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn is_castle(c: char) -> bool {
    c == 'C' || c == 'c'
}

/// Any cell but the castle.
pub fn is_ordinary(c: char) -> bool {
    matches!(c, '.' | '#' | 'S' | 'P' | 's' | 'p')
}

pub fn is_cell(c: char) -> bool {
    is_ordinary(c) || is_castle(c)
}

pub fn is_opener(c: char) -> bool {
    c == '[' || c == '{'
}

pub fn is_quote(c: char) -> bool {
    c == '"' || c == '\''
}
