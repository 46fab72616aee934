//! Joins the reader to the solver and both to the process: arguments, streams and exit codes.

pub mod arguments;
pub mod cases;
pub mod command;
pub mod exit;
pub mod output;
pub mod show;
pub mod stream;
mod terminal;
