//! A map as plain bytes.

use std::fmt;

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    pub rows: [Vec<u8>; 2],
}

impl Grid {
    pub fn new(top: &str, bottom: &str) -> Grid {
        Grid { rows: [top.into(), bottom.into()] }
    }

    pub fn filled(width: usize, mut cell: impl FnMut() -> u8) -> Grid {
        Grid { rows: [(); 2].map(|()| (0..width).map(|_| cell()).collect()) }
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn row(&self, row: usize) -> &str {
        std::str::from_utf8(&self.rows[row]).expect("cells are ASCII")
    }

    pub fn at(&self, (row, column): Place) -> u8 {
        self.rows[row][column]
    }

    pub fn set(&mut self, (row, column): Place, cell: u8) {
        self.rows[row][column] = cell;
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        (0..self.width()).flat_map(|column| [(0, column), (1, column)])
    }

    pub fn places_of(&self, cell: u8) -> Vec<Place> {
        self.places().filter(|&place| self.at(place) == cell).collect()
    }

    /// With so many columns of `filler` on each side.
    pub fn padded(&self, filler: u8, before: usize, after: usize) -> Grid {
        let pad = |row: &[u8]| [&vec![filler; before], row, &vec![filler; after]].concat();
        Grid { rows: [pad(&self.rows[0]), pad(&self.rows[1])] }
    }

    pub fn neighbours(&self, (row, column): Place) -> impl Iterator<Item = Place> {
        let width = self.width();
        [(1 - row, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            .into_iter()
            .filter(move |&(_, column)| column < width)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.row(0), self.row(1))
    }
}

/// The statement's examples and their answers.
pub const EXAMPLES: [(&str, &str, i32); 4] = [
    ("S.C.P#P.", ".....#.S", 3),
    ("SP#P..P#PC#.S", "..#P..P####.#", -1),
    ("SP#.C.#PS", "P.#...#.P", 0),
    ("CP.#.P.", "...S..S", 4),
];

/// A clean input file.
pub fn input_for(grids: &[Grid]) -> String {
    grids.iter().fold(format!("{}\n", grids.len()), |text, grid| text + &grid.to_string())
}

/// The maps in an input file, if it is clean.
pub fn grids_in(text: &str) -> Option<Vec<Grid>> {
    let rows: Vec<_> = text.lines().skip(1).collect();
    let grids: Vec<_> = rows.chunks_exact(2).map(|rows| Grid::new(rows[0], rows[1])).collect();
    (input_for(&grids) == text).then_some(grids)
}

/// Every valid map of this width.
pub fn all_grids(width: usize) -> impl Iterator<Item = Grid> {
    (0..2 * width).flat_map(move |castle| {
        (0..1_usize << (2 * (2 * width - 1))).map(move |mut digits| {
            let mut index = 0;
            Grid::filled(width, || {
                index += 1;
                if index == castle + 1 {
                    return b'C';
                }
                let cell = b".#SP"[digits % 4];
                digits /= 4;
                cell
            })
        })
    })
}
