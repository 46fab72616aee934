//! Every test but the mutations, in one program so that the support code is compiled once.

#[path = "../support/mod.rs"]
mod support;

mod allocations;
mod cases;
mod cleanup;
mod command;
mod fast_path;
mod harness;
mod preconditions;
mod promise;
mod proof;
mod prose;
mod refusals;
mod show;
mod solvers;
mod spellings;
mod streams;
mod stress;
mod submissions;
mod words;
