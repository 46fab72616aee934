// LeetCode LCP 38, Guard the Castle: the fast file, for judges with very large input.
//
// It reads a count and two rows per case from stdin, and writes the fewest new walls, or -1.
// For another format, edit `main`. `solve::gaps` finds the answers, and `judge` reads and writes.

// These two keep what they print in order with `judge.out`. Put your own modules below them.
#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::judge::output::Output::default().print(format_args!($($text)*)) };
}
#[macro_export]
macro_rules! println {
    () => { print!("\n") };
    ($($text:tt)*) => { print!("{}\n", format_args!($($text)*)) };
}

// The calls of a `Judge`. An error ends the program, so they return no `Result` to unwrap.
//
//   judge.count()                     reads the count of cases, if there is one
//   judge.next_case() -> Option<u64>  gives 1, 2 and so on, and `None` after the last case
//   judge.number() -> u64             reads a number, such as a width
//   judge.map() -> i64                reads two rows, and gives their answer
//   judge.out.line(number: i64)       prints a number on a line
//   writeln!(judge.out, "YES");       prints any text, as does `write!`
//
// `judge.out` is buffered while more maps wait, so exit only after the loop. `println!` costs a
// system call per line, which makes it about 20 times as slow on tiny maps.
//
// A `Judge` cannot leave its thread, and while it lives, only that thread may print. If your
// template starts a thread with a large stack, make the `Judge` inside that thread.
fn main() {
    let mut judge = judge::Judge::stdio();
    judge.count();
    while let Some(_case) = judge.next_case() {
        let walls = judge.map();
        judge.out.line(walls);
    }
}

/// The fewest new walls that guard the castle, or -1. Panics if the rows are no map.
#[allow(dead_code)]
fn min_walls(top: &[u8], bottom: &[u8]) -> i64 {
    judge::min_walls(top, bottom)
}

#[macro_use]
#[allow(dead_code)]
#[rustfmt::skip]
#[path = "../solve"]
mod solve {
    //! Rows in, answers out. `cells` checks the bytes, `bitboards` packs them into bits, and `gaps`
    //! sweeps those, for a `single` map or a `group` of narrow ones. `queue` chooses which.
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

#[allow(dead_code)]
mod judge;
