//! A contestant's own letters for the cells.

use crate::support::command::solved;
use crate::support::submission::{compile_error, examples, generated, replaced, Built, ANSWERS};

/// The file with other letters for the cells, each of which it must have just once.
fn with_letters(file: &str, letters: &str) -> String {
    let marked = ".#SPC".chars().enumerate().fold(generated(file), |source, (index, letter)| {
        replaced(&source, &format!("b'{letter}'"), &format!("<letter {index}>"))
    });
    letters.chars().enumerate().fold(marked, |source, (index, letter)| {
        source.replace(&format!("<letter {index}>"), &format!("b'{letter}'"))
    })
}

#[test]
fn other_letters_work() {
    for (file, letters) in [("plain.rs", "0*CtS"), ("main.rs", ".%SPC")] {
        let new = |old| ".#SPC".find(old).map_or(old, |index| letters.as_bytes()[index].into());
        let input = format!("4\n{}", examples(false).chars().map(new).collect::<String>());
        assert_eq!(Built::new(&with_letters(file, letters)).on(input), solved(ANSWERS));
    }
}

#[test]
fn letters_that_would_not_work_do_not_compile() {
    for (file, letters, error) in [
        ("main.rs", ".*SPC", "lacks the bits that the solver relies on"),
        ("plain.rs", " #SPC", "unreachable pattern"),
        ("plain.rs", ".#SPP", "unreachable pattern"),
    ] {
        assert!(compile_error(&with_letters(file, letters)).contains(error), "{letters}");
    }
}
