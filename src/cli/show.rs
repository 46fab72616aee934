//! `--show`: each answer with its map, and either the new walls or the reason that none can do.

use super::backend::Backend;
use super::batch::{self, Outcome};
use super::cpu::BLOCK;
use super::error::Error;
use super::input::Input;
use super::map::{word_of, Cell, Map};
use super::{array, plan};
use std::fmt;
use std::io::{self, Write};

pub fn draw_all(backend: &dyn Backend, input: Input, count: Option<u64>) -> Outcome {
    let (mut map, mut separator) = (Map::default(), "");
    batch::run(input, count, |input, _| {
        let castle = array::case_or_rows(backend, input, &mut map)?;
        let answer = backend.solve(&map, castle);
        writeln!(input.output, "{separator}{answer}")
            .and_then(|()| draw(&mut input.output, &map, castle, answer))
            .map_err(Error::Write)?;
        separator = "\n";
        Ok(1)
    })
}

fn draw(out: &mut impl Write, map: &Map, castle: Cell, answer: i32) -> io::Result<()> {
    let width = map.rows[0].width;
    let columns = (0..width).map(|column| [0, 1].map(|row| letter(map, Cell { row, column })));
    let walls = if answer > 0 { plan::walls(columns, answer as usize) } else { Vec::new() };
    for row in 0..2 {
        for column in 0..width {
            let built = matches!(walls.get(column), Some(rows) if (rows >> row) & 1 != 0);
            out.write_all(&[if built { b'X' } else { letter(map, Cell { row, column }) }])?;
        }
        writeln!(out)?;
    }
    if answer < 0 {
        explain(out, map, castle)?;
    }
    Ok(())
}

/// Walls on all open ground would stop any demon that has to cross some, so a map is lost only
/// through letters that touch. Any such path has one of these two forms within it.
fn explain(out: &mut impl Write, map: &Map, castle: Cell) -> io::Result<()> {
    if let Some(spawn) = beside(map, castle, b'S') {
        return writeln!(out, "the spawn at {spawn} touches the castle at {castle}");
    }
    let (spawn, entry) = (0..map.rows[0].width)
        .flat_map(|column| [0, 1].map(|row| Cell { row, column }))
        .filter(|&cell| letter(map, cell) == b'S')
        .find_map(|spawn| Some((spawn, beside(map, spawn, b'P')?)))
        .expect("a spawn touches a portal");
    let exit = beside(map, castle, b'P').expect("a portal touches the castle");
    writeln!(
        out,
        "the spawn at {spawn} touches the portal at {entry}, \
         and the portal at {exit} touches the castle at {castle}"
    )
}

fn beside(map: &Map, Cell { row, column }: Cell, wanted: u8) -> Option<Cell> {
    [(row, column.wrapping_sub(1)), (1 - row, column), (row, column + 1)]
        .iter()
        .map(|&(row, column)| Cell { row, column })
        .find(|&cell| cell.column < map.rows[0].width && letter(map, cell) == wanted)
}

fn letter(map: &Map, cell: Cell) -> u8 {
    let bit = |mask: &[u64]| (mask[word_of(cell.column)] >> (cell.column % BLOCK)) as usize & 1;
    let row = &map.rows[cell.row];
    if map.castle == Some(cell) {
        return b'C';
    }
    b".#PS"[2 * bit(&row.marks) + bit(&row.kinds)]
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}
