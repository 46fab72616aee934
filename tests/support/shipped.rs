//! The cases that ship in `cases/`. They go by a list, since a user's own cases lie among them and
//! are for the diff alone to judge.

use super::system::{Scratch, ROOT};
use std::fs;

const SHIPPED: &str = include_str!("shipped-cases.txt");

pub fn read(file: &str) -> String {
    fs::read_to_string(format!("{ROOT}/cases/{file}"))
        .unwrap_or_else(|error| panic!("cannot read cases/{file}: {error}"))
}

pub fn number_shipped() -> usize {
    SHIPPED.lines().count()
}

pub fn copy_of_the_shipped() -> Scratch {
    let folder = Scratch::create();
    for file in SHIPPED.lines().flat_map(|name| [format!("{name}.in"), format!("{name}.out")]) {
        folder.file(&file, read(&file));
    }
    folder
}
