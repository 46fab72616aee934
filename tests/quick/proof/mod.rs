//! The DP equals the problem's definition, and so do its table and the per-gap step, on
//! every map of every width.
//!
//! Each of them is a finite machine, once the walls that it is sure of are taken out of its costs.
//! So try every column from every pair of states that two machines reach together, until no new
//! pair turns up. If at each move both fail, or both add as many walls, they always agree.

mod definition;
mod machines;

use definition::Definition;
use guard_castle::solve::dp::{self, Side, State, RUNS};
use guard_castle::solve::gaps::{Run, Terrain};
use guard_castle::solve::table::{self, Table};
use machines::{ByTable, Dp, PerGap};

type Column = [u8; 2];

/// One run over a map, a column at a time.
trait Machine: Copy + PartialEq {
    /// Returns what the run's result rises by, or `None` if the run fails.
    fn cross(&mut self, column: Column, portals: Side) -> Option<u64>;
}

fn columns() -> impl Iterator<Item = Column> {
    b".#SPC".iter().flat_map(|&top| b".#SPC".map(|bottom| [top, bottom]))
}

/// The number of pairs reached from these, or the shortest map on which the two machines differ.
fn search<A: Machine, B: Machine>(
    starts: impl IntoIterator<Item = (A, B)>,
    portals: Side,
) -> Result<usize, [String; 2]> {
    let mut pairs = Vec::new();
    for start in starts {
        if !pairs.contains(&start) {
            pairs.push(start);
        }
    }
    // The map that leads to each pair.
    let mut maps = vec![[String::new(), String::new()]; pairs.len()];
    let mut next = 0;
    while let Some(&pair) = pairs.get(next) {
        for column in columns() {
            let map = [0, 1].map(|row| format!("{}{}", maps[next][row], char::from(column[row])));
            let (mut one, mut other) = pair;
            let walls = one.cross(column, portals);
            if walls != other.cross(column, portals) {
                return Err(map);
            }
            if walls.is_some() && !pairs.contains(&(one, other)) {
                pairs.push((one, other));
                maps.push(map);
            }
        }
        next += 1;
        assert!(pairs.len() < 10_000, "the search does not end");
    }
    Ok(pairs.len())
}

#[track_caller]
fn assert_always_agree<A: Machine, B: Machine>(starts: &[(A, B)]) {
    for portals in RUNS {
        match search(starts.iter().copied(), portals) {
            Ok(pairs) => println!("the search ended after {pairs} pairs"),
            Err([top, bottom]) => panic!("they differ in the last column of\n{top}\n{bottom}"),
        }
    }
}

#[test]
fn the_dp_equals_the_definition() {
    assert_always_agree(&[(Dp::starting(&dp::step), Definition::START)]);
}

#[test]
fn the_table_equals_the_definition() {
    let by_table = ByTable { table: &Table::build(), progress: table::START };
    assert_always_agree(&[(by_table, Definition::START)]);
}

/// Bitboards are not cleared, so anything may lie left of a map's first column.
#[test]
fn the_per_gap_step_equals_the_dp() {
    let step = &dp::step;
    let start = |left| PerGap { terrain: Terrain::START, run: Run::START, left };
    let starts: Vec<_> = columns().map(|left| (start(left), Dp::starting(step))).collect();
    assert_always_agree(&starts);
}

/// This is what lets a group of maps be swept as one.
#[test]
fn a_column_of_walls_starts_a_new_map_whatever_came_before() {
    let step = &dp::step;
    let mut starts = Vec::new();
    for (bits, left) in (0..32).flat_map(|bits| columns().map(move |left| (bits, left))) {
        let [walled, sealed, pinched, from_demons, phase] =
            [0, 1, 2, 3, 4].map(|bit| (bits >> bit) & 1 != 0);
        let terrain = Terrain { walled, sealed, pinched };
        let mut machine = PerGap { terrain, run: Run { from_demons, phase }, left };
        assert_eq!(machine.cross(*b"##", Side::Castle), Some(0));
        starts.push((machine, Dp::starting(step)));
    }
    assert_always_agree(&starts);
}

#[test]
fn the_search_finds_a_map_on_which_a_broken_rule_is_wrong() {
    // Where the side changes, this takes `top` from `top` and `bottom` from `bottom`.
    let broken = |state: State, column: Column, portals| {
        let next = dp::step(state, column, portals)?;
        if next.last == state.last {
            return Some(next);
        }
        let [t, b] = column.map(dp::wall_cost);
        Some(State { top: state.top + b, bottom: state.bottom + t, ..next })
    };
    let found = search([(Dp::starting(&broken), Definition::START)], Side::Castle);
    let [top, bottom] = found.expect_err("the rule is wrong");
    assert_eq!(top.len(), 3, "\n{top}\n{bottom}");
}
