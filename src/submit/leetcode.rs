// LeetCode LCP 38, Guard the Castle. A DP over the columns, taken 64 at a time with a bit for each.
// `gaps` is the algorithm. Our `dp.rs`, at the end of `plain.rs`, is the same a column at a time.

impl Solution {
    pub fn guard_castle(grid: Vec<String>) -> i32 {
        let walls = guard_castle::scalar::min_walls(grid[0].as_bytes(), grid[1].as_bytes());
        walls.map_or(-1, |walls| walls as i32)
    }
}

#[path = "../solve"]
mod guard_castle {
    mod gaps;
    pub mod scalar;
    mod word;
}
