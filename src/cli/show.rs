//! `--show`: each answer with its map, and either the new walls or the reason that none can do.

use super::output::{write_answers, Output};
use crate::read::error::{Error, Result};
use crate::read::reader::Reader;
use crate::solve::group::Solver;
use crate::solve::plan::Planner;
use crate::solve::simd::backend::Backend;
use std::cell::RefCell;
use std::fmt;
use std::io::{self, Write};

#[derive(Default)]
pub struct Painter {
    /// A blank line goes between pictures, from one file to the next too.
    separator: &'static str,
    planner: Planner,
}

impl Painter {
    pub fn draw_all(
        &mut self,
        backend: Backend,
        reader: &mut Reader,
        output: &RefCell<Output>,
    ) -> Result<()> {
        let mut solver = Solver::<true>::new(backend);
        while let Some(rows) = reader.next_map()? {
            let answer = solver.solve(rows).expect("the careful lane gives only maps") as i32;
            let [top, bottom] = &mut reader.rows;
            top.make_ascii_uppercase();
            bottom.make_ascii_uppercase();
            if answer > 0 {
                self.planner.draw_walls(top, bottom, answer as usize);
            }
            self.write(&mut output.borrow_mut(), [top, bottom], answer).map_err(Error::Write)?;
        }
        Ok(())
    }

    fn write(&mut self, out: &mut Output, rows: [&[u8]; 2], answer: i32) -> io::Result<()> {
        out.write_all(std::mem::replace(&mut self.separator, "\n").as_bytes())?;
        write_answers(out, &[answer])?;
        for row in rows {
            out.write_all(row)?;
            out.write_all(b"\n")?;
        }
        if answer < 0 {
            explain(out, rows)?;
        }
        Ok(())
    }
}

/// Walls on all open ground would stop any demon that has to cross some, so a map is lost only
/// through letters that touch. Any such path has one of these two forms within it.
fn explain(out: &mut Output, rows: [&[u8]; 2]) -> io::Result<()> {
    if let Some((castle, spawn)) = touching(rows, b'C', b'S') {
        return writeln!(out, "the spawn at {spawn} touches the castle at {castle}");
    }
    let (spawn, entry) = touching(rows, b'S', b'P').expect("a spawn touches a portal");
    let (castle, exit) = touching(rows, b'C', b'P').expect("a portal touches the castle");
    writeln!(
        out,
        "the spawn at {spawn} touches the portal at {entry}, \
         and the portal at {exit} touches the castle at {castle}"
    )
}

/// The leftmost `letter` that has a `neighbour`, and that neighbour.
fn touching(rows: [&[u8]; 2], letter: u8, neighbour: u8) -> Option<(Place, Place)> {
    let holds = |Place(row, column), wanted: u8| rows[row].get(column) == Some(&wanted);
    let places = (0..rows[0].len()).flat_map(|column| [Place(0, column), Place(1, column)]);
    places.filter(|&place| holds(place, letter)).find_map(|Place(row, column)| {
        let beside = [(row, column.wrapping_sub(1)), (1 - row, column), (row, column + 1)];
        let mut beside = beside.iter().map(|&(row, column)| Place(row, column));
        Some((Place(row, column), beside.find(|&place| holds(place, neighbour))?))
    })
}

/// A row and a column, counted from 0.
#[derive(Clone, Copy)]
struct Place(usize, usize);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.0 + 1, self.1 + 1)
    }
}
