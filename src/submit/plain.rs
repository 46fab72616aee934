// LeetCode LCP 38, Guard the Castle. Reads a count, then two rows per case.
// Writes the fewest new walls for each, or -1.
//
// From top to bottom: `main`, the input, the solver and its table, and the DP behind the table.

use dp::Side;
use std::error::Error;
use std::io::{self, BufRead, BufReader, Write};
use table::Table;

type Fallible<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() {
    let mut input = BufReader::with_capacity(1 << 16, io::stdin());
    let answered = answer_cases(&mut input, &mut io::stdout());
    if let Err(error) = answered {
        eprintln!("{}", error);
        std::process::exit(1);
    }
}

fn answer_cases(input: &mut impl BufRead, output: &mut impl Write) -> Fallible<()> {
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
        // No answer is held back, so it is safe to print or exit anywhere. The price is a system
        // call per case: this is the file to edit, and `main.rs` is the one for speed.
        io::stdout().flush()?;
    }
    Ok(())
}

/// Reads the next word, which is empty at the end of the input. It waits for only one byte after
/// the word, as some runners leave stdin open.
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
    // Skip blocks whose least byte is above the space, as they hold no blank. The compiler finds
    // the least of 32 bytes at once.
    let has_no_blank = |block: &&[u8]| block.iter().copied().fold(b'~', u8::min) > b' ';
    let skipped = 32 * bytes.chunks_exact(32).take_while(has_no_blank).count();
    let is_blank = |&byte: &u8| byte == b' ' || (b'\t'..=b'\r').contains(&byte);
    bytes[skipped..].iter().position(is_blank).map(|offset| skipped + offset)
}

/// The fewest new walls that guard the castle, or -1, or why the rows are no map.
/// One pass makes both runs of the DP: with portals as spawns, and with portals as castles.
fn min_walls(table: &Table, top: &[u8], bottom: &[u8]) -> Fallible<i64> {
    if bottom.is_empty() {
        return Err("missing row".into());
    }
    if top.len() != bottom.len() || top.len() < 2 {
        return Err("the rows need one width of at least 2".into());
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
        return Err("a map needs one castle".into());
    }
    let best = [as_spawns, as_castles].iter().filter_map(|&run| table.result(run)).min();
    Ok(best.map_or(-1, |walls| walls as i64))
}

#[path = "../solve/table.rs"]
mod table;

#[path = "../solve/dp.rs"]
mod dp;
