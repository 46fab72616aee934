//! Every test but the mutations, in one program so that the support code is compiled once.

#[path = "../support/mod.rs"]
mod support;

mod allocations;
mod command;
mod make_targets;
mod refusals;
mod show;
mod solvers;
mod spellings;
