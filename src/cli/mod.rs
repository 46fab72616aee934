//! Joins the reader to the solver and both to the process: arguments, streams and exit codes.
//!
//! `command` is the program, and `judge` the smaller one that goes to judges. Both end up in
//! `cases`, the loop over the cases.

pub mod arguments;
pub mod cases;
pub mod command;
mod exit;
pub mod judge;
pub mod output;
pub mod patient;
pub mod show;
mod stream;
mod terminal;
