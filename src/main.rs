//! The `guard-castle` command. The README has a map of these modules.

mod array;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod backend;
mod batch;
mod cli;
mod cpu;
#[allow(dead_code)] // `dp::min_walls` is for the library; `--show` uses the rest.
mod dp;
mod error;
mod gaps;
mod input;
mod map;
mod narrow;
mod output;
mod plan;
mod process;
mod reader;
mod show;
mod text;
mod title;
mod utf16;
mod wide;

fn main() -> std::process::ExitCode {
    cli::main()
}
