// LeetCode LCP 38, Guard the Castle. A DP over the columns, taken 64 at a time with a bit for each.
// Start with `gaps`, which explains how walls are counted. `scalar` turns the rows into bits for
// it, and `word` has the two bit tricks that they use.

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
