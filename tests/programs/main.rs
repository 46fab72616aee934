//! The tests that run programs: the command, the files for judges, and the harness.
#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod command;
mod harness;
mod shipped;
mod show;
mod streams;
mod submissions;
