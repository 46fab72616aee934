//! The tests of `make test`: the solver and the reader, in this process.

#[path = "../support/mod.rs"]
mod support;

mod allocations;
mod fast_path;
mod promise;
mod proof;
mod prose;
mod refusals;
mod solvers;
mod spellings;
mod words;
