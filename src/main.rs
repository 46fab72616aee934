//! The `guard-castle` command.

fn main() -> std::process::ExitCode {
    guard_castle::cli::command::main()
}
