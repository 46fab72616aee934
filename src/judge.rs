//! LeetCode LCP 38, Guard the Castle, for judges that use stdin and stdout.

#[cfg(target_arch = "x86_64")]
#[path = "solve/avx2.rs"]
mod avx2;
#[path = "solve/backend.rs"]
mod backend;
#[path = "cli/batch.rs"]
mod batch;
#[path = "solve/cpu.rs"]
mod cpu;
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
#[path = "cli/process.rs"]
mod process;
#[path = "read/reader.rs"]
mod reader;
#[path = "read/text.rs"]
mod text;
#[path = "solve/wide.rs"]
mod wide;

fn main() -> std::process::ExitCode {
    let mut input = input::Input::new(process::stdin(), process::stdout());
    let outcome = reader::begin(&mut input)
        .and_then(|()| reader::count(&mut input))
        .and_then(|count| batch::answer(backend::fastest(), reader::case, input, count));
    process::finish(outcome, "stdin")
}
