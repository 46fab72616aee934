//! Buffered output, with answers written without `fmt`.

use std::io::{self, BufWriter, Write};

pub type Output<'a> = BufWriter<&'a mut dyn Write>;

pub fn buffered(sink: &mut dyn Write) -> Output<'_> {
    BufWriter::with_capacity(64 * 1024, sink)
}

/// An answer and a line feed, with the first byte lowest, and their length.
const fn line(answer: i32) -> (u128, usize) {
    let (mut text, mut length, mut rest) = (b'\n' as u128, 1, answer.unsigned_abs());
    while rest > 0 || length == 1 {
        (text, length, rest) = ((text << 8) + (48 + rest % 10) as u128, length + 1, rest / 10);
    }
    if answer < 0 {
        return ((text << 8) + b'-' as u128, length + 1);
    }
    (text, length)
}

/// The lines from -1 up. Looking one up spares small maps a branch on its length.
static SMALL: [(u32, u8); 1000] = {
    let (mut lines, mut index) = ([(0, 0); 1000], 0);
    while index < 1000 {
        let (text, length) = line(index as i32 - 1);
        (lines[index], index) = ((text as u32, length as u8), index + 1);
    }
    lines
};

pub fn write_answers(output: &mut Output, answers: &[i32]) -> io::Result<()> {
    let mut lines = [0; 512 + 16];
    // Under 12 bytes each.
    for answers in answers.chunks(40) {
        let mut end = 0;
        for &answer in answers {
            let slot = &mut lines[end % 512..];
            if let Some(&(text, length)) = SMALL.get((answer + 1) as usize) {
                slot[..4].copy_from_slice(&text.to_le_bytes());
                end += usize::from(length);
            } else {
                let (text, length) = line(answer);
                slot[..16].copy_from_slice(&text.to_le_bytes());
                end += length;
            }
        }
        output.write_all(&lines[..end])?;
    }
    Ok(())
}
