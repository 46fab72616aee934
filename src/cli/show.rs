//! `--show`: each answer with its map, and either the new walls or the reason that no walls help.
//! The walls are drawn on the rows that the reader lends, so a picture takes no more memory.

use super::output::Output;
use crate::read::{Reader, Result};
use crate::solve::answer::Answer;
use crate::solve::cells::Rows;
use crate::solve::plan::Planner;
use crate::solve::simd::Backend;
use crate::solve::single::Solver;
use std::fmt;

#[derive(Default)]
pub struct Painter {
    planner: Planner,
    /// A blank line goes between pictures, from one file to the next too.
    has_drawn: bool,
}

impl Painter {
    pub(super) fn draw_all(
        &mut self,
        backend: Backend,
        reader: &mut Reader,
        output: &Output,
    ) -> Result<()> {
        let mut solver = Solver::new(backend);
        while let Some([top, bottom]) = reader.next_map()? {
            let answer = solver.solve(Rows { top, bottom, width: top.len() }).expect("it is a map");
            self.draw([top, bottom], answer, output);
        }
        Ok(())
    }

    fn draw(&mut self, [top, bottom]: [&mut [u8]; 2], answer: Answer, output: &Output) {
        top.make_ascii_uppercase();
        bottom.make_ascii_uppercase();
        if let Answer::Walls(walls @ 1..) = answer {
            self.planner.draw_walls(top, bottom, walls);
        }
        if self.has_drawn {
            output.write(b"\n");
        }
        self.has_drawn = true;
        output.answers([answer]);
        for row in [&top, &bottom] {
            output.write(row);
            output.write(b"\n");
        }
        if answer == Answer::Lost {
            explain([top, bottom], output);
        }
    }
}

/// Says why a map is lost. Any path over open ground can be walled, so the demons must have one
/// with none. Then either a spawn touches the castle, or a spawn and the castle each touch a
/// portal.
fn explain(rows: [&[u8]; 2], output: &Output) {
    if let Some((castle, spawn)) = touching(rows, b'C', b'S') {
        return writeln!(output, "the spawn at {spawn} touches the castle at {castle}");
    }
    let (spawn, way_in) = touching(rows, b'S', b'P').expect("a spawn touches a portal");
    let (castle, way_out) = touching(rows, b'C', b'P').expect("a portal touches the castle");
    writeln!(
        output,
        "the spawn at {spawn} touches the portal at {way_in}, \
         and the portal at {way_out} touches the castle at {castle}"
    )
}

/// The places of the leftmost cell `mark` that touches a cell `neighbour`, and of that neighbour.
fn touching(rows: [&[u8]; 2], mark: u8, neighbour: u8) -> Option<(Place, Place)> {
    let holds = |place: Place, cell: u8| rows[place.row].get(place.column) == Some(&cell);
    for column in 0..rows[0].len() {
        for row in 0..2 {
            let place = Place { row, column };
            if holds(place, mark) {
                if let Some(beside) = place.neighbours().find(|&beside| holds(beside, neighbour)) {
                    return Some((place, beside));
                }
            }
        }
    }
    None
}

/// Counted from 0.
#[derive(Clone, Copy)]
struct Place {
    row: usize,
    column: usize,
}

impl Place {
    /// From left to right. The last may be off the map.
    fn neighbours(self) -> impl Iterator<Item = Place> {
        let Place { row, column } = self;
        let left = column.checked_sub(1).map(|column| Place { row, column });
        left.into_iter().chain([Place { row: 1 - row, column }, Place { row, column: column + 1 }])
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}
