//! One run of the DP, a word of columns at a time.
//!
//! The DP's costs depend on a few yes/no facts about each *gap*: the stretch from one marked
//! column to the next, both included. With one bit per column, an addition carries a fact across
//! the unmarked columns to the mark that ends the gap, for every gap in the word at once.
//!
//! 1. A gap is *sealed* if two neighbouring columns hold a wall in each row, and *live* if it is
//!    not sealed and its ends are of opposite sides. A live gap needs one new wall if it is
//!    *walled* anywhere, and two if it is bare.
//! 2. A `.` in a marked column lies in two gaps, and one wall on it can serve both. A gap *can*
//!    use such an end if it is bare, or if the next column inward has a wall in the mark's row.
//! 3. A gap's walls make one cut, so it can use only one end, unless it is two columns wide.
//!    Choose greedily: a gap builds on its right end, unless it already *shares* its left.
//!
//! ```text
//!   top row       C . S . . P . . S # . P . # S     portals on the castle's side
//!   bottom row    P . . . . . . . . . . . # . .
//!   marked        1 . 1 . . 1 . . 1 . . 1 . . 1
//!   demons        . . 1 . . . . . 1 . . . . . 1
//!   walls         . . . . . . . . . 1 . . 1 1 .
//!   seals         . . . . . . . . . . . . . 1 .
//!                 each gap's facts, at its right end:
//!   from_demons   0   0     1     0     1     0
//!   walled        0   0     0     0     1     1
//!   sealed        1   0     0     0     0     1
//!   live          0   1     1     1     1     0     4 walls
//!   live, bare    0   1     1     1     0     0     3 more
//!   can_left      0   1     1     1     1     0
//!   can_right     0   1     1     1     0     0
//!   either        0   1     1     1     0     0     could use each end, but not both
//!   builds right  0   1     0     1     0     0
//!   shared        0   0     1     0     1     0     2 fewer: the run costs 5
//! ```
//!
//! "Builds right" flips at each `either` gap, which no carry can do. But such a gap is live, so
//! the side flips there too. Their XOR, the *phase*, stays the same, and is one more carry.

use super::cpu::Word;

/// The cost of a failed run. It loses every comparison, and as an `i32` it is -1.
pub const FAILED: u32 = u32::MAX;

/// A stretch of one row, two bits per cell.
#[derive(Clone, Copy)]
pub struct Cells<W> {
    pub marks: W,
    /// On a mark, that it is on the demons' side. Elsewhere, a wall.
    pub kinds: W,
}

impl<W: Word> Cells<W> {
    #[inline(always)]
    fn walls(self) -> W {
        self.kinds & !self.marks
    }

    #[inline(always)]
    fn left_neighbours(self, earlier: Self) -> Self {
        Cells {
            marks: self.marks.left_neighbours(earlier.marks),
            kinds: self.kinds.left_neighbours(earlier.kinds),
        }
    }
}

/// What a word of columns adds to a run.
pub struct Bill<W> {
    /// Where the two sides touch, which fails the run.
    pub touches: W,
    /// A bit for each gap's first new wall, and for its second.
    pub walls: [W; 2],
}

/// What is known of the gap that is still open at the end of a word.
pub struct Carries {
    from_demons: u8,
    walled: u8,
    sealed: u8,
    pinched: u8,
    phase: u8,
}

impl Carries {
    /// Nothing lies left of the first mark, so its gap counts as sealed.
    pub const START: Self = Self { from_demons: 0, walled: 0, sealed: 1, pinched: 0, phase: 0 };

    /// Takes the next word of both rows. `earlier` is the word that starts one lane sooner.
    #[inline(always)]
    pub fn step<W: Word>(&mut self, rows: [Cells<W>; 2], earlier: [Cells<W>; 2]) -> Bill<W> {
        let [top, bottom] = rows;
        let top_left = top.left_neighbours(earlier[0]);
        let bottom_left = bottom.left_neighbours(earlier[1]);

        // Facts about a column and the one to its left.
        let marked = top.marks | bottom.marks;
        let demons = (top.marks & top.kinds) | (bottom.marks & bottom.kinds);
        let walls = top.walls() | bottom.walls();
        let seals = (top.walls() | top_left.walls()) & (bottom.walls() | bottom_left.walls());
        let wall_after = (top_left.marks & top.walls()) | (bottom_left.marks & bottom.walls());
        let wall_before = (top.marks & top_left.walls()) | (bottom.marks & bottom_left.walls());

        // Facts about a gap. A wall in a marked column counts for the gaps on both sides, but a
        // pair of columns lies in just one gap.
        let from_demons = W::latch(demons, !marked, &mut self.from_demons);
        let walled = W::latch(walls, !marked, &mut self.walled) | walls;
        let sealed = W::latch(seals & !marked, !marked, &mut self.sealed) | seals;
        let pinched = W::latch(wall_after & !marked, !marked, &mut self.pinched) | wall_after;
        let live = marked & (demons ^ from_demons) & !sealed;

        // Sharing needs both gaps, so only one of them checks that the end has a `.` at all.
        let can_left = live & (pinched | !walled);
        let can_right = live & (wall_before | !walled) & (top.marks ^ bottom.marks);
        let either = can_left & can_right & !(top_left.marks | bottom_left.marks);
        let keep = either | !marked;
        let phase = W::latch((can_right ^ demons) & !keep, keep, &mut self.phase);
        let shared = can_left & (phase ^ from_demons);

        let in_column = top.marks & bottom.marks & (top.kinds ^ bottom.kinds);
        let in_row = live & ((top.marks & top_left.marks) | (bottom.marks & bottom_left.marks));
        Bill { touches: in_column | in_row, walls: [live & !shared, live & !walled] }
    }
}
