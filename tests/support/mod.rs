//! Shared by the tests and the tools, each of which uses only a part.
#![allow(dead_code, unused_macros)]

/// As `println!`, which would panic on a closed pipe, as in `make stress | head`.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

pub mod bit;
pub mod grid;
pub mod in_process;
pub mod oracle;
pub mod plain_dp;
pub mod random;
pub mod shapes;
pub mod shipped;
pub mod spelling;
pub mod system;

#[cfg(all(test, unix))]
pub mod command;
#[cfg(all(test, unix))]
pub mod harness;
#[cfg(all(test, unix))]
pub mod streams;
#[cfg(all(test, unix))]
pub mod submission;

/// The size of a sweep: `quick` if `QUICK` is set, as in `make test`, or else `long`.
pub fn effort<T>(quick: T, long: T) -> T {
    match std::env::var_os("QUICK") {
        Some(value) if !value.is_empty() => quick,
        _ => long,
    }
}
