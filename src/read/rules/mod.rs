//! Which token may stand where.
//!
//! `header` reads a title and a count, and `batch` counts off the cases. Each case is read by
//! `strict` or by `pasted`, and `format` picks between them. For `--all`, `joined` goes
//! from one file to the next, and `watch` notices where that may have been missed.

mod batch;
pub mod format;
mod joined;
mod strict;
pub mod watch;

use super::{header, pasted};
