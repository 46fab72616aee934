//! The `guard-castle` command. The README has a map of these modules.

#[path = "read/array.rs"]
mod array;
#[cfg(target_arch = "x86_64")]
#[path = "solve/avx2.rs"]
mod avx2;
#[path = "solve/backend.rs"]
mod backend;
#[path = "cli/batch.rs"]
mod batch;
#[path = "cli/cli.rs"]
mod cli;
#[path = "solve/cpu.rs"]
mod cpu;
#[allow(dead_code)] // `dp::min_walls` is for the library; `--show` uses the rest.
#[path = "solve/dp.rs"]
mod dp;
#[path = "read/error.rs"]
mod error;
#[path = "solve/gaps.rs"]
mod gaps;
#[path = "read/input.rs"]
mod input;
#[path = "solve/map.rs"]
mod map;
#[path = "solve/narrow.rs"]
mod narrow;
#[path = "cli/output.rs"]
mod output;
#[path = "solve/plan.rs"]
mod plan;
#[path = "cli/process.rs"]
mod process;
#[path = "read/reader.rs"]
mod reader;
#[path = "cli/show.rs"]
mod show;
#[path = "read/text.rs"]
mod text;
#[path = "read/title.rs"]
mod title;
#[path = "read/utf16.rs"]
mod utf16;
#[path = "solve/wide.rs"]
mod wide;

fn main() -> std::process::ExitCode {
    cli::main()
}
