//! A damaged file gives the oracle's answers, up to an error where the manual has one. It never
//! gives a panic, a wrong answer or a needless refusal. `MUTATIONS=N` runs more of them.

#[path = "../support/mod.rs"]
mod support;

mod manual;
mod tokens;

use manual::Reading;
use support::grid::input_for;
use support::in_process::{run, show};
use support::random::Random;
use support::spelling::{mutate, respell, some_grids, Reader};
use support::{effort, oracle};

/// Checks one damaged file, and returns whether it was accepted.
fn check(seed: u64) -> bool {
    let mut random = Random::new(seed);
    let grids = some_grids(&mut random);
    let clean = random.one_in(3);
    let mut bytes = if clean {
        input_for(&grids).into()
    } else {
        respell(&mut random, &grids, Reader::Command)
    };
    (0..random.between(1, 3)).for_each(|_| mutate(&mut random, &mut bytes));

    let result = run(&bytes);
    let Reading { grids, is_refused } = manual::read(&bytes);
    let context = format!("seed {seed}: {result:?}: {}", bytes.escape_ascii());
    assert_eq!(result.output, oracle::output_for(&grids), "{context}");
    assert_eq!(result.end.is_err(), is_refused, "{context}");
    assert!(
        !matches!(&result.end, Err(message) if message.contains(char::is_control)),
        "{context}"
    );
    assert_eq!(show(&bytes).end, result.end, "{context}");
    result.end.is_ok()
}

#[test]
fn damaged_files() {
    let rounds: usize =
        std::env::var("MUTATIONS").map_or(effort(2500, 50_000), |text| text.parse().unwrap());
    // Nothing else runs beside this test, so it takes two threads.
    let half = move |first| (first..rounds as u64).step_by(2).filter(|&seed| check(seed)).count();
    let odd = std::thread::spawn(move || half(1));
    let accepted = half(0) + odd.join().unwrap();
    assert!((rounds / 20..rounds / 2).contains(&accepted), "{accepted} were accepted");
}
