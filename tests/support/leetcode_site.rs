//! A stand-in for LeetCode's hidden wrapper, which brings `Solution`, `main` and its own imports.
//! It reads a clean input file, so that `cases/` can test the pasted text.

use std::io::{self, Read};

struct Solution;

include!("../../src/submit/leetcode.rs");

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let rows: Vec<String> = text.split_whitespace().skip(1).map(String::from).collect();
    for grid in rows.chunks(2) {
        println!("{}", Solution::guard_castle(grid.to_vec()));
    }
}
