//! Each file for judges builds with bare `rustc`, and answers the statement's examples.
#![cfg(unix)]

use crate::support::command::solved;
use crate::support::submission::{examples, generated, leetcode_on_its_site, Built, ANSWERS};

#[track_caller]
fn assert_answers_the_examples(source: &str) {
    assert_eq!(Built::new(source).on(format!("4\n{}", examples(false))), solved(ANSWERS));
}

#[test]
fn leetcode_rs() {
    assert_answers_the_examples(&leetcode_on_its_site());
}

#[test]
fn plain_rs() {
    assert_answers_the_examples(&generated("plain.rs"));
}

#[test]
fn main_rs() {
    assert_answers_the_examples(&generated("main.rs"));
}
