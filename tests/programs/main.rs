//! The tests that run programs: the command, the files for judges, and the harness.
#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod cleanup;
mod command;
mod expected;
mod harness;
mod show;
mod streams;
mod stress;
mod submissions;
