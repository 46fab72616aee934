//! The plain DP, by way of the file that goes to LeetCode.

use super::grid::Grid;

struct Solution;

include!("../../src/submit/leetcode.rs");

pub fn answer(grid: &Grid) -> i32 {
    Solution::guard_castle(vec![grid.row(0).to_owned(), grid.row(1).to_owned()])
}
