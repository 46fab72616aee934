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

#[path = "../solve/table.rs"]
mod table;

#[path = "../solve/dp.rs"]
mod dp;
