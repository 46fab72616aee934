//! Times a function alone: `min_walls` if there is an argument, or else that of `leetcode.rs`. It
//! reads a clean file, prints the answers, and writes the seconds of the calls to stderr.

use std::io::{self, Read};
use std::time::Instant;

struct Solution;

include!("../../src/submit/leetcode.rs");

fn min_walls(rows: &[&str]) -> i32 {
    let walls = ::guard_castle::min_walls(rows[0].as_bytes(), rows[1].as_bytes());
    walls.expect("a map").map_or(-1, |walls| walls as i32)
}

fn time<Map>(maps: Vec<Map>, function: impl Fn(Map) -> i32) {
    let start = Instant::now();
    let answers: Vec<_> = maps.into_iter().map(function).collect();
    eprint!("{}", start.elapsed().as_secs_f64());
    print!("{}", answers.iter().fold(String::new(), |text, answer| text + &format!("{answer}\n")));
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).expect("text");
    let rows: Vec<_> = text.lines().skip(1).collect();
    if std::env::args().len() > 1 {
        time(rows.chunks(2).collect(), min_walls);
    } else {
        let grid = |rows: &[&str]| vec![rows[0].to_owned(), rows[1].to_owned()];
        time(rows.chunks(2).map(grid).collect(), Solution::guard_castle);
    }
}
