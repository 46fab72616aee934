// LeetCode LCP 38, Guard the Castle, for LeetCode's editor. The site declares `Solution`.

#[path = "solve/dp.rs"]
mod guard_castle_dp;

impl Solution {
    pub fn guard_castle(grid: Vec<String>) -> i32 {
        let walls = guard_castle_dp::min_walls(grid[0].as_bytes(), grid[1].as_bytes());
        walls.map_or(-1, |walls| walls as i32)
    }
}
