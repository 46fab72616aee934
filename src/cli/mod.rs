//! Joins the reader to the solver and both to the process: arguments, streams and exit codes.

pub mod answer;
pub mod command;
pub mod output;
pub mod process;
pub mod show;
mod stream;
