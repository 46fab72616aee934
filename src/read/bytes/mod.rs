//! From a source to a window on its bytes.

pub use super::{source, window};
