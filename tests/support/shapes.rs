//! Seeded maps. Uniform ones nearly always answer -1 or at most 3, so most shapes are built to bite.

use super::effort;
use super::grid::Grid;
use super::plain_dp;
use super::random::Random;
use std::io::{self, Write};

pub type Shape = fn(&mut Random, usize) -> Grid;

#[derive(Clone, Copy)]
pub struct Named {
    pub name: &'static str,
    pub shape: Shape,
}

pub const SHAPES: [Named; 6] = [
    Named { name: "hard", shape: hard },
    Named { name: "checker", shape: checker },
    Named { name: "comb", shape: comb },
    Named { name: "open", shape: open },
    Named { name: "random", shape: uniform },
    Named { name: "tiny", shape: tiny },
];

pub const MIXED: Named = Named { name: "mixed", shape: mixed };

/// Writes a whole input file, a map at a time.
pub fn write_input(
    out: &mut impl Write,
    shape: Shape,
    count: u64,
    width: usize,
    seed: u64,
) -> io::Result<()> {
    let mut random = Random::new(seed);
    writeln!(out, "{count}")?;
    (0..count).try_for_each(|_| write!(out, "{}", shape(&mut random, width)))?;
    out.flush()
}

/// Dense marks and answers in the thousands.
pub fn hard(random: &mut Random, width: usize) -> Grid {
    let grid = Grid::filled(width, || random.pick(b"......#SSPP"));
    with_castle_at_portal(random, grid)
}

/// A mark in every column, so every gap is two columns wide and uses both of its ends.
pub fn checker(_: &mut Random, width: usize) -> Grid {
    let mut grid = castle_over_portal(width);
    for column in 2..width {
        grid.set((column % 2, column), b"SP"[column % 2]);
    }
    grid
}

/// Not a benchmark shape: from four columns, its answer is its width.
pub fn costliest(_: &mut Random, width: usize) -> Grid {
    let row = |start: &[u8], then: &[u8]| {
        start.iter().chain(then.iter().cycle()).take(width).copied().collect()
    };
    Grid { rows: [row(b".CP.", b"P."), row(b"S..S", b".S")] }
}

/// Chains of shared walls that cross many words.
pub fn comb(random: &mut Random, width: usize) -> Grid {
    let mut grid = castle_over_portal(width);
    let mut column = 2;
    let mut tooth = 0;
    while column < width {
        grid.set((0, column), b"SP"[tooth % 2]);
        if random.one_in(300) {
            grid.set((random.below(2), column - 1), b'#');
        }
        column += if random.one_in(300) { 3 } else { 2 };
        tooth += 1;
    }
    grid
}

/// A few marks far apart, so that carries cross many words.
pub fn open(random: &mut Random, width: usize) -> Grid {
    let grid =
        Grid::filled(width, || if random.one_in(500) { random.pick(b"#SSPP") } else { b'.' });
    with_castle_at_portal(random, grid)
}

/// Each cell is as likely as any other.
pub fn uniform(random: &mut Random, width: usize) -> Grid {
    let grid = Grid::filled(width, || random.pick(b".#SP"));
    with_castle(random, grid)
}

/// 2 to 20 columns, whatever width is asked for.
pub fn tiny(random: &mut Random, _: usize) -> Grid {
    let width = random.between(2, 20);
    let grid = Grid::filled(width, || random.pick(b"........##SP"));
    with_either_castle(random, grid)
}

/// Not a benchmark shape: each map draws its own densities, to reach what the others miss.
pub fn varied(random: &mut Random, width: usize) -> Grid {
    let marks = 1 << random.between(1, 9);
    let walls = 1 << random.between(1, 9);
    let grid = Grid::filled(width, || match (random.one_in(marks), random.one_in(walls)) {
        (true, _) => random.pick(b"SP"),
        (_, true) => b'#',
        _ => b'.',
    });
    with_either_castle(random, grid)
}

pub fn varied_up_to(random: &mut Random, widest: usize) -> Grid {
    let width = random.between(2, widest);
    varied(random, width)
}

/// A map of any shape, and no wider than `widest`. `None` if the shape drawn is `tiny`, which ignores
/// the width asked for, and its map came out wider than that.
pub fn of_any_shape(random: &mut Random, widest: usize) -> Option<Grid> {
    let shape = if random.one_in(2) { varied } else { random.pick(&SHAPES).shape };
    let width = random.between(2.max(widest / 2), widest);
    Some(shape(random, width)).filter(|grid| grid.width() <= widest)
}

/// The statement promises a spawn, so a right solver may count on one.
pub fn give_a_spawn(random: &mut Random, grid: &mut Grid) {
    if grid.places_of(b'S').is_empty() {
        let places: Vec<_> = grid.places().filter(|&place| grid.at(place) != b'C').collect();
        grid.set(random.pick(&places), b'S');
    }
}

/// For someone else's solver: legal maps of all shapes and sizes. Most narrow maps are lost, so
/// three in four are drawn again until they are not.
pub fn mixed(random: &mut Random, widest: usize) -> Grid {
    let may_be_lost = random.one_in(4);
    let halvings = random.below((usize::BITS - widest.leading_zeros()) as usize - 1);
    let is_full_width = random.one_in(10);
    loop {
        let drawn = match is_full_width {
            true => Some(varied(random, widest)),
            false => of_any_shape(random, widest >> halvings),
        };
        if let Some(mut grid) = drawn {
            give_a_spawn(random, &mut grid);
            if may_be_lost || plain_dp::answer(&grid) >= 0 {
                return grid;
            }
        }
    }
}

/// Maps of every shape, at widths on both sides of the word and block sizes.
pub fn assortment(seed: u64) -> Vec<Grid> {
    let mut random = Random::new(seed);
    let mut grids: Vec<_> =
        (0..effort(300, 4000)).map(|_| varied_up_to(&mut random, 700)).collect();
    for Named { shape, .. } in SHAPES {
        let widths =
            (2..=530).step_by(effort(7, 1)).chain([4096]).chain(vec![10_000; effort(0, 2)]);
        grids.extend(widths.map(|width| shape(&mut random, width)));
    }
    grids
}

/// The `assortment`, each map slid to the right by up to a word and a lane.
pub fn slid_assortment(seed: u64) -> impl Iterator<Item = Grid> {
    assortment(seed).into_iter().enumerate().map(|(index, grid)| grid.padded(b'.', index % 73, 0))
}

fn castle_over_portal(width: usize) -> Grid {
    let mut grid = Grid::filled(width, || b'.');
    grid.set((0, 0), b'C');
    grid.set((1, 0), b'P');
    grid
}

fn with_either_castle(random: &mut Random, grid: Grid) -> Grid {
    if random.one_in(2) {
        with_castle(random, grid)
    } else {
        with_castle_at_portal(random, grid)
    }
}

fn with_castle(random: &mut Random, mut grid: Grid) -> Grid {
    grid.set((random.below(2), random.below(grid.width())), b'C');
    grid
}

/// With a portal beside the castle and no spawn touching either kind, every gap must be counted.
fn with_castle_at_portal(random: &mut Random, mut grid: Grid) -> Grid {
    let castle = (random.below(2), random.below(grid.width()));
    let beside: Vec<_> = grid.neighbours(castle).collect();
    grid.set(castle, b'C');
    grid.set(random.pick(&beside), b'P');
    for spawn in grid.places_of(b'S') {
        if grid.neighbours(spawn).any(|place| matches!(grid.at(place), b'P' | b'C')) {
            grid.set(spawn, b'.');
        }
    }
    grid
}
