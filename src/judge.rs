//! LeetCode LCP 38, Guard the Castle, for judges that use stdin and stdout.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod backend;
mod batch;
mod cpu;
mod error;
mod gaps;
mod input;
mod map;
mod narrow;
mod output;
mod process;
mod reader;
mod text;
mod wide;

fn main() -> std::process::ExitCode {
    let mut input = input::Input::new(process::stdin(), process::stdout());
    let outcome = reader::begin(&mut input)
        .and_then(|()| reader::count(&mut input))
        .and_then(|count| batch::answer(backend::fastest(), reader::case, input, count));
    process::finish(outcome, "stdin")
}
