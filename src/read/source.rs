//! Where bytes come from, and how they are asked for.

use std::io;

/// The least that is asked of a source at a time.
pub const READ_SIZE: usize = 256 * 1024;

/// A large buffer starts just past a page boundary. The kernel's copy is several times as slow
/// when a byte lands so little further into its page than it was in the file, so we add this.
pub const CLEARANCE: usize = 240;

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
