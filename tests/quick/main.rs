//! The tests of `make test`: the solver and the reader in this process, and the files for judges.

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
mod submissions;
mod words;
