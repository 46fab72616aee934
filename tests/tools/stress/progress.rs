//! One line on a terminal that says how far the run has got. Logs get none of it.

use std::env;
use std::io::{self, Write};

/// Replaces the line. An empty text clears it.
pub fn show(text: &str) {
    if env::var_os("STDERR_IS_A_TERMINAL").is_some() {
        let _ = write!(io::stderr(), "\r{text:60}\r");
    }
}
