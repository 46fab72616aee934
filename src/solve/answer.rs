//! What a run or a map comes to.

/// Ordered from best to worst, so a map's answer is the `min` of its two runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    Walls(usize),
    /// The sides meet, wherever the walls go.
    Lost,
}

impl Answer {
    /// As the problem wants it written.
    pub fn number(self) -> i64 {
        match self {
            Answer::Walls(walls) => walls as i64,
            Answer::Lost => -1,
        }
    }
}
