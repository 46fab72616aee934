//! Shared by the tests and the tools, each of which uses only a part.
#![allow(dead_code)]

pub mod grid;
pub mod in_process;
pub mod leetcode;
pub mod oracle;
pub mod random;
pub mod shapes;
pub mod spelling;
pub mod system;
