//! The shipped per-gap step equals the plain DP on every map of every width.
//!
//! Both are finite machines, once the DP's costs are counted from what the step has billed. So try
//! every column from every pair of states that they reach together, until no new pair turns up.
//! The step runs on words of one column here. `words` checks that the real ones act alike.

use guard_castle::solve::dp::{self, DEMONS, NEVER};
use guard_castle::solve::gaps::{Cells, Run, Terrain};
use guard_castle::solve::simd::Word;
use std::ops::{BitAnd, BitOr, BitXor, Not};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Bit(pub bool);

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Bit {
            type Output = Bit;

            fn $method(self, other: Bit) -> Bit {
                Bit(self.0.$method(other.0))
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl Not for Bit {
    type Output = Bit;

    fn not(self) -> Bit {
        Bit(!self.0)
    }
}

impl Word for Bit {
    fn left_neighbours(self, earlier: Bit) -> Bit {
        earlier
    }

    fn latch(set: Bit, keep: Bit, carry: &mut bool) -> Bit {
        Bit(std::mem::replace(carry, set.0 || (keep.0 && *carry)))
    }
}

/// In one run, each portal is an `S` or a `C`.
fn columns() -> impl Iterator<Item = [u8; 2]> {
    b".#SC".iter().flat_map(|&top| b".#SC".map(|bottom| [top, bottom]))
}

#[derive(Clone, Copy, PartialEq)]
struct Kernel {
    terrain: Terrain,
    run: Run,
    left: [u8; 2],
}

impl Kernel {
    /// The walls billed for a column, or `None` if the sides touch.
    fn cross(&mut self, column: [u8; 2]) -> Option<u64> {
        let cells =
            |cell: u8| Cells { marks: Bit(b"SC".contains(&cell)), walls: Bit(cell == b'#') };
        let gaps = self.terrain.step(column.map(cells), self.left.map(cells));
        let bill = self.run.step(gaps, column.map(|cell| Bit(cell == b'S')));
        self.left = column;
        (!bill.touches.0).then_some(u64::from(bill.first.0) + u64::from(bill.second.0))
    }
}

/// Returns the number of joint states, or panics with the shortest map on which the two differ.
fn search(starts: impl Iterator<Item = Kernel>) -> usize {
    let mut seen: Vec<(Kernel, dp::State)> = Vec::new();
    starts.for_each(|start| {
        seen.extend(Some((start, dp::START)).filter(|joint| !seen.contains(joint)))
    });
    let mut maps = vec![[String::new(), String::new()]; seen.len()];
    let mut next = 0;
    while let Some(&(kernel, state)) = seen.get(next) {
        for column in columns() {
            let map = [0, 1].map(|row| format!("{}{}", maps[next][row], char::from(column[row])));
            let (mut kernel, state) = (kernel, dp::step(state, column, DEMONS));
            let (billed, least) =
                (kernel.cross(column), state.and_then(|state| state.1.into_iter().min()));
            assert!(
                billed == least,
                "in the last column the step bills {billed:?}, but the DP {least:?}:\n{}\n{}",
                map[0],
                map[1]
            );
            if let (Some((side, costs)), Some(billed)) = (state, billed) {
                assert_eq!(costs[3], billed, "the DP's result is its least cost");
                let joint = (
                    kernel,
                    (side, costs.map(|cost| if cost < NEVER { cost - billed } else { NEVER })),
                );
                if !seen.contains(&joint) {
                    seen.push(joint);
                    maps.push(map);
                }
            }
        }
        next += 1;
        assert!(seen.len() < 10_000, "the search does not end");
    }
    println!("{} joint states", seen.len());
    seen.len()
}

/// A tape is not cleared, so anything may lie left of a map's first column.
#[test]
fn the_step_equals_the_dp_at_every_width() {
    let start = |left| Kernel { terrain: Terrain::START, run: Run::START, left };
    assert!(search(columns().map(start)) > 16);
}

/// This is what lets small maps share a tape.
#[test]
fn a_column_of_walls_starts_a_new_map_whatever_came_before() {
    let every_state = (0..32).flat_map(|bits| columns().map(move |left| (bits, left)));
    let starts = every_state.map(|(bits, left)| {
        let [walled, sealed, pinched, from_demons, phase] =
            [0, 1, 2, 3, 4].map(|bit| (bits >> bit) & 1 != 0);
        let mut kernel = Kernel {
            terrain: Terrain { walled, sealed, pinched },
            run: Run { from_demons, phase },
            left,
        };
        assert_eq!(kernel.cross(*b"##"), Some(0));
        kernel
    });
    assert!(search(starts) > 16);
}
