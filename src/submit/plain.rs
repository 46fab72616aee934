// LeetCode LCP 38, Guard the Castle. Reads a count, then two rows per case.
// Writes the fewest new walls for each, or -1.
//
// From top to bottom: `main`, the input, the output, the solver and its table, and the DP behind
// the table.

// These two keep what they print in order with the answers. They serve all the code below them.
#[allow(unused_macros)]
macro_rules! print {
    ($($text:tt)*) => { crate::print_in_order(format_args!($($text)*)) };
}
#[allow(unused_macros)]
macro_rules! println {
    () => { print!("\n") };
    ($($text:tt)*) => { print!("{}\n", format_args!($($text)*)) };
}

use dp::Side;
use std::cell::RefCell;
use std::error::Error;
use std::fmt;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use table::Table;

fn main() {
    let mut input = BufReader::with_capacity(1 << 16, io::stdin());
    let mut output = Output;
    let answered = answer_cases(&mut input, &mut output);
    // The answers before a bad case are still written.
    let flushed = output.flush().map_err(Box::from);
    if let Err(error) = answered.and(flushed) {
        eprintln!("{}", error);
        std::process::exit(1);
    }
}

fn answer_cases(input: &mut impl BufRead, output: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut digits = Vec::new();
    read_word(input, &mut digits)?;
    let count: u64 = String::from_utf8_lossy(&digits).parse().or(Err("bad count"))?;

    let table = Table::build();
    let mut top = Vec::new();
    let mut bottom = Vec::new();
    for case in 1..=count {
        read_word(input, &mut top)?;
        read_word(input, &mut bottom)?;
        match min_walls(&table, &top, &bottom) {
            Ok(answer) => writeln!(output, "{}", answer)?,
            Err(cause) => return Err(format!("case {}: {}", case, cause).into()),
        }
    }
    Ok(())
}

/// Reads the next word, or none at the end of the input. It waits for only one byte after the
/// word, as some runners leave stdin open.
fn read_word(input: &mut impl BufRead, word: &mut Vec<u8>) -> io::Result<()> {
    const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
    word.clear();
    loop {
        let buffer = input.fill_buf()?;
        if buffer.is_empty() {
            return Ok(());
        }
        let blank = first_blank(buffer);
        let length = blank.unwrap_or(buffer.len());
        word.extend_from_slice(&buffer[..length]);
        input.consume(length + usize::from(blank.is_some()));
        while word.starts_with(BYTE_ORDER_MARK) {
            word.drain(..BYTE_ORDER_MARK.len());
        }
        if blank.is_some() && !word.is_empty() {
            return Ok(());
        }
    }
}

fn first_blank(bytes: &[u8]) -> Option<usize> {
    // No blank is above the space, and the compiler finds the least of 32 bytes at once.
    let has_no_blank = |block: &&[u8]| block.iter().copied().fold(b'~', u8::min) > b' ';
    let skipped = 32 * bytes.chunks_exact(32).take_while(has_no_blank).count();
    let is_blank = |&byte: &u8| byte == b' ' || (b'\t'..=b'\r').contains(&byte);
    bytes[skipped..].iter().position(is_blank).map(|offset| skipped + offset)
}

/// Stdout, by way of `BUFFER`.
struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        BUFFER.with(|buffer| buffer.borrow_mut().write(bytes))
    }

    // This finds the buffer once for a whole `writeln!`, and not for each piece.
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        BUFFER.with(|buffer| buffer.borrow_mut().write_fmt(text))
    }

    fn flush(&mut self) -> io::Result<()> {
        BUFFER.with(|buffer| buffer.borrow_mut().flush())
    }
}

/// Not every system drops a thread's variables as the program ends.
impl Drop for Output {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

thread_local! {
    /// Unlike a variable in `main`, this is dropped, and so written, on `process::exit` too.
    static BUFFER: RefCell<BufWriter<io::Stdout>> = RefCell::new(BufWriter::new(io::stdout()));
}

#[allow(dead_code)]
fn print_in_order(text: fmt::Arguments) {
    if BUFFER.with(|buffer| !buffer.borrow().buffer().is_empty()) {
        Output.flush().expect("cannot write");
    }
    std::print!("{}", text);
}

/// The fewest new walls that guard the castle, or -1, or why the rows are no map.
/// One pass makes both runs of the DP.
fn min_walls(table: &Table, top: &[u8], bottom: &[u8]) -> Result<i64, &'static str> {
    if bottom.is_empty() {
        return Err("missing row");
    }
    if top.len() != bottom.len() || top.len() < 2 {
        return Err("the rows need one width of at least 2");
    }
    let mut as_spawns = table::START;
    let mut as_castles = table::START;
    let mut castles = 0;
    for (&upper, &lower) in top.iter().zip(bottom) {
        let column = table.column(upper, lower).ok_or("unknown cell")?;
        as_spawns = table.cross(as_spawns, column, Side::Demons);
        as_castles = table.cross(as_castles, column, Side::Castle);
        castles += usize::from(upper == dp::CASTLE) + usize::from(lower == dp::CASTLE);
    }
    if castles != 1 {
        return Err("a map needs one castle");
    }
    let best = [as_spawns, as_castles].iter().filter_map(|&run| table.result(run)).min();
    Ok(best.map_or(-1, |walls| walls as i64))
}

mod table {
    //! The DP as a table, so that crossing a column is one look-up.
    //!
    //! Adding the same number to all four costs changes none of the DP's choices. So take out the
    //! least, `both`, and count it separately. The others are then 0, 1, 2 or never, which leaves
    //! only a few dozen states. Number them as they turn up, and try each with every column.

    use super::dp::{self, Side, State, CASTLE, NEVER, OPEN, PORTAL, RUNS, SPAWN, WALL};

    const CELLS: [u8; 5] = [OPEN, WALL, SPAWN, PORTAL, CASTLE];

    /// A byte's place in `CELLS`. A letter that is blank or is used twice stops the build here.
    #[deny(unreachable_patterns)]
    fn digit_of(byte: u8) -> Option<u8> {
        match byte {
            0..=b' ' => None,
            OPEN | WALL | SPAWN | PORTAL | CASTLE => {
                CELLS.iter().position(|&cell| cell == byte).map(|digit| digit as u8)
            }
            _ => None,
        }
    }

    /// A column's number has the places of its two cells in `CELLS` as its digits.
    pub const COLUMNS: usize = CELLS.len() * CELLS.len();

    pub fn cells_of(column: usize) -> [u8; 2] {
        [CELLS[column / CELLS.len()], CELLS[column % CELLS.len()]]
    }

    /// How far a run has got: the number of its state, and the walls taken out of its costs.
    #[derive(Clone, Copy)]
    pub struct Progress {
        pub state: usize,
        pub walls: usize,
    }

    pub const START: Progress = Progress { state: 0, walls: 0 };

    #[derive(Clone, Copy, Default)]
    struct Move {
        next_state: u8,
        walls: u8,
    }

    /// Room for all of the states.
    const STATES: usize = 32;

    pub struct Table {
        /// By number. `None` is the state of a run whose sides have met.
        pub states: Vec<Option<State>>,
        /// By the portals' side, the column and the state.
        moves: [[[Move; STATES]; COLUMNS]; 2],
        /// `digit_of` each byte.
        digits: [Option<u8>; 256],
    }

    impl Table {
        pub fn build() -> Table {
            let mut states = vec![Some(dp::START)];
            let mut moves = [[[Move::default(); STATES]; COLUMNS]; 2];
            let mut number = 0;
            while let Some(&state) = states.get(number) {
                for &portals in &RUNS {
                    for (column, by_state) in moves[portals as usize].iter_mut().enumerate() {
                        let cells = cells_of(column);
                        let next = state.and_then(|state| dp::step(state, cells, portals));
                        by_state[number] = Move {
                            next_state: number_of(next.map(less_least_cost), &mut states),
                            walls: next.map_or(0, |next| next.both as u8),
                        };
                    }
                }
                number += 1;
            }
            let mut digits = [None; 256];
            for (byte, digit) in digits.iter_mut().enumerate() {
                *digit = digit_of(byte as u8);
            }
            Table { states, moves, digits }
        }

        /// The number of a column, or `None` if either byte is no cell.
        pub fn column(&self, upper: u8, lower: u8) -> Option<usize> {
            let upper = self.digits[usize::from(upper)]?;
            let lower = self.digits[usize::from(lower)]?;
            Some(usize::from(upper) * CELLS.len() + usize::from(lower))
        }

        pub fn cross(&self, from: Progress, column: usize, portals: Side) -> Progress {
            let Move { next_state, walls } = self.moves[portals as usize][column][from.state];
            Progress { state: usize::from(next_state), walls: from.walls + usize::from(walls) }
        }

        /// The walls of a run that ends here, or `None` if its sides have met.
        pub fn result(&self, end: Progress) -> Option<usize> {
            self.states[end.state].map(|_| end.walls)
        }
    }

    fn less_least_cost(state: State) -> State {
        let less = |cost| if cost < NEVER { cost - state.both } else { NEVER };
        State {
            none: less(state.none),
            top: less(state.top),
            bottom: less(state.bottom),
            both: 0,
            ..state
        }
    }

    /// A state's place in `states`, to which it is added if it is new.
    fn number_of(state: Option<State>, states: &mut Vec<Option<State>>) -> u8 {
        let number = states.iter().position(|&known| known == state).unwrap_or(states.len());
        if number == states.len() {
            states.push(state);
        }
        number as u8
    }
}

mod dp {
    //! The algorithm: a DP over the columns, with four costs.
    //!
    //! Demons reach either every portal or none. So solve twice, with portals as spawns and
    //! with portals as castles, and keep the better *run*. A run has only *marks* of two sides,
    //! which the walls must keep apart.
    //!
    //! Sweep the columns. The side seen last is the only one that can still meet anything, and
    //! all that matters about the walls so far is the rows through which it may leave the
    //! current column. For each set of rows, keep the fewest walls that leave it no others:
    //!
    //! ```text
    //!   top row     S  .  C  .  .
    //!   bottom row  .  .  .  #  S
    //!   none        -  2  -  3  -
    //!   top         1  1  2  2  -
    //!   bottom      -  1  -  3  3
    //!   both        0  0  2  2  3   the answer is 3
    //! ```

    pub const OPEN: u8 = b'.';
    pub const WALL: u8 = b'#';
    pub const SPAWN: u8 = b'S';
    pub const PORTAL: u8 = b'P';
    pub const CASTLE: u8 = b'C';

    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Side {
        Castle,
        Demons,
    }

    /// The side that the portals take in each run.
    pub const RUNS: [Side; 2] = [Side::Castle, Side::Demons];

    /// Any cost from here up cannot be paid. Sums of it fit for two billion columns.
    pub const NEVER: u64 = 1 << 31;

    /// The side seen last, and the fewest walls that let it leave through only these rows.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct State {
        pub last: Side,
        pub none: u64,
        pub top: u64,
        pub bottom: u64,
        pub both: u64,
    }

    pub const START: State = State { last: Side::Demons, none: 0, top: 0, bottom: 0, both: 0 };

    fn side(cell: u8, portals: Side) -> Option<Side> {
        match cell {
            SPAWN => Some(Side::Demons),
            CASTLE => Some(Side::Castle),
            PORTAL => Some(portals),
            _ => None,
        }
    }

    pub fn wall_cost(cell: u8) -> u64 {
        match cell {
            WALL => 0,
            OPEN => 1,
            _ => NEVER,
        }
    }

    /// Crosses one column. `None` if the sides meet, wherever the walls go.
    pub fn step(state: State, [upper, lower]: [u8; 2], portals: Side) -> Option<State> {
        let State { last, none, top, bottom, both } = state;
        let t = wall_cost(upper);
        let b = wall_cost(lower);
        // Wall each row through which the last side arrives.
        let shut = none.min(top + t).min(bottom + b).min(both + t + b);

        let here = match (side(upper, portals), side(lower, portals)) {
            (Some(one), Some(other)) if one != other => return None,
            (one, other) => one.or(other),
        };
        let [none, top, bottom, both] = match here {
            None => [shut, shut.min(both + b), shut.min(both + t), both],
            Some(side) if side == last => [NEVER, both + b, both + t, both],
            // The new side is kept to the top row by a wall on the bottom cell. That wall must
            // also stop the old side, which may then arrive only through the bottom. So `top`
            // comes from `bottom`, and `bottom` from `top`.
            Some(_) => [NEVER, bottom + b, top + t, shut],
        };
        let next = State { last: here.unwrap_or(last), none, top, bottom, both };
        Some(next).filter(|next| next.both < NEVER)
    }
}
