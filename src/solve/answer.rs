//! The result of a map, or of one of its two *runs*: with portals as castles, or as spawns.

/// Ordered from best to worst, so a map's answer is the `min` of its two runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    Walls(usize),
    /// Demons reach the castle, wherever the walls go.
    Lost,
}

impl Answer {
    /// The number to print: the walls, or -1.
    pub fn number(self) -> i64 {
        match self {
            Answer::Walls(walls) => walls as i64,
            Answer::Lost => -1,
        }
    }
}
