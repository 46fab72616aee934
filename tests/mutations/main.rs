//! A damaged file never gives a panic, a wrong answer or a needless refusal. `MUTATIONS=N` runs more
//! of them.

#[path = "../support/mod.rs"]
mod support;

mod manual;

use manual::Reading;
use support::grid::input_for;
use support::in_process::{run, show, Run};
use support::random::Random;
use support::spelling::{mutate, paste, respell, some_grids, Reader};
use support::{effort, oracle};

/// Runs a check for many seeds. It returns whether its file was accepted, which some must be.
fn for_many_seeds(check: fn(&mut Random) -> bool) {
    let rounds: usize =
        std::env::var("MUTATIONS").map_or(effort(500, 40_000), |text| text.parse().unwrap());
    let accepted = (0..rounds as u64).filter(|&seed| check(&mut Random::new(seed))).count();
    assert!((rounds / 40..rounds * 3 / 4).contains(&accepted), "{accepted} were accepted");
}

/// Checks what holds for any bytes at all. Returns their result, and what to say if it is wrong.
fn run_damaged(bytes: &[u8]) -> (Run, String) {
    let result = run(bytes);
    let context = format!("{result:?}: {}", bytes.escape_ascii());
    assert!(!matches!(&result.end, Err(why) if why.contains(char::is_control)), "{context}");
    assert_eq!(show(bytes).end, result.end, "{context}");
    (result, context)
}

#[test]
fn a_file_is_answered_up_to_where_the_manual_has_an_error() {
    for_many_seeds(|random| {
        let grids = some_grids(random);
        let mut bytes = match random.one_in(3) {
            true => input_for(&grids).into(),
            false => respell(random, &grids, Reader::Command),
        };
        (0..random.between(1, 2)).for_each(|_| mutate(random, &mut bytes));
        let (result, context) = run_damaged(&bytes);
        manual::read(&bytes).map_or(false, |Reading { grids, is_refused }| {
            assert_eq!(result.output, oracle::output_for(&grids), "{context}");
            assert_eq!(result.end.is_err(), is_refused, "{context}");
            !is_refused
        })
    });
}

#[test]
fn damage_to_one_part_of_pasted_text_costs_no_map_of_another() {
    for_many_seeds(|random| {
        let grids = [(); 3].map(|()| some_grids(random));
        let mut parts = [0, 1, 2].map(|part| paste(random, &grids[part]).into_bytes());
        (0..random.between(1, 2)).for_each(|_| mutate(random, &mut parts[1]));
        let (Run { output, end }, context) = run_damaged(&parts.join(&b"\nand then\n"[..]));
        let rest = output.strip_prefix(&oracle::output_for(&grids[0])).expect(&context);
        assert!(end.is_err() || rest.ends_with(&oracle::output_for(&grids[2])), "{context}");
        end.is_ok()
    });
}
