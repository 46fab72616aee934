// LeetCode LCP 38, Guard the Castle, for LeetCode's editor. The site declares `Solution`.

impl Solution {
    /// The fewest new walls that guard the castle, or -1. Linear time, constant memory.
    pub fn guard_castle(grid: Vec<String>) -> i32 {
        use self::guard_castle_dp::{step, Side, RUNS, START};

        let run = |&portals: &Side| {
            let mut columns = grid[0].bytes().zip(grid[1].bytes());
            columns.try_fold(START, |state, (upper, lower)| step(state, [upper, lower], portals))
        };
        RUNS.iter().filter_map(run).map(|end| end.both as i32).min().unwrap_or(-1)
    }
}

#[path = "../solve/dp.rs"]
mod guard_castle_dp;
