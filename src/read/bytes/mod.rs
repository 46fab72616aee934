//! From a `source` of bytes, by way of `utf16`, into a `window` of UTF-8.

pub mod source;
mod utf16;
pub mod window;
