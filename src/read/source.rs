//! Where bytes come from, and how they are asked for.

use std::io;

/// What an input is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Files {
    One,
    /// Any number, one after another, as `cat` joins them.
    Joined,
}

/// What a read is worth, if it would block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// A case is due.
    Forever,
    /// The count is met, and only a warning is at stake. The read may fail instead.
    Briefly,
}

pub trait Source {
    /// As `Read::read`.
    fn read(&mut self, buffer: &mut [u8], wait: Wait) -> io::Result<usize>;
}
