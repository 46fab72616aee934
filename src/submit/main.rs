// LeetCode LCP 38, Guard the Castle: the fast file, for judges with very large input.
//
// It reads a count and two rows per case from stdin, and writes the fewest new walls, or -1.
// For another format, edit `main`. `solve::gaps` is the algorithm, and `judge` reads and writes.

#![allow(dead_code)]

// These two keep what they print in order with `judge.out`.
#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::judge::output::Output.print(format_args!($($text)*)) };
}
#[macro_export]
macro_rules! println {
    () => { print!("\n") };
    ($($text:tt)*) => { print!("{}\n", format_args!($($text)*)) };
}

// `judge.number()` reads a number. `write!(judge.out, ..)` prints more quickly than `print!`.
fn main() {
    let mut judge = judge::Judge::stdio();
    judge.count();
    while let Some(_case) = judge.next_case() {
        let walls = judge.map();
        judge.out.line(walls);
    }
}

/// The fewest new walls that guard the castle, or -1. Panics if the rows are no map.
fn min_walls(top: &[u8], bottom: &[u8]) -> i64 {
    judge::alone::min_walls(top, bottom)
}

#[macro_use]
#[rustfmt::skip]
#[path = "../solve"]
mod solve {
    //! Rows in, answers out. `cells` checks the bytes, `bitboards` packs them into bits, and `gaps`
    //! sweeps those, for a `single` map or a `group` of narrow ones. `queue` chooses between the two.
    mod gaps;
    mod word;
    #[macro_use]
    pub mod simd;
    mod answer;
    pub mod cells;
    mod bitboards;
    pub mod single;
    mod group;
    pub mod queue;
}

mod judge;
