//! One run of the DP, a word of columns at a time.
//!
//! Demons reach every portal or none, so a run puts the portals on one side. It then has *marks*
//! of two sides. A *gap* runs from one marked column to the next, both included, and what the DP
//! pays in it depends on only a few yes/no facts.
//!
//! 1. A *cut* is a wall in each row, in one column or in neighbouring ones. Nothing less stops a
//!    demon. A gap is *live* if its ends are of opposite sides and no cut has *sealed* it. It needs
//!    one new wall if it is *walled* anywhere, as that `#` is half of a cut, and two if it is bare.
//! 2. A `.` in a marked column lies in two gaps, so a wall on it can be *shared* by two cuts. The
//!    other half of such a cut can only be beside the mark, in its row. A bare gap builds its
//!    second wall there. A walled gap pays for no second wall, so it needs its `#` to be there.
//! 3. A cut spans two columns at most, so it holds both ends only of a gap that is two wide. A
//!    wider gap that could use each end must take *either*.
//! 4. Choose greedily: a gap *offers* its right end whenever it can, which an `either` gap cannot
//!    once it shares its left. Sharing a cell saves one wall and rules out at most one later cell,
//!    which would also save one, so nothing is lost by taking it.
//!
//! With a bit per column, one addition moves a fact to the end of its gap, for all gaps at once.
//! This is `latch(set, keep)` for `pinched`. The lowest bit is on the left, so carries run right:
//!
//! ```text
//!   top row      S . C . . S . . P # . . S . # P    portals on the castle's side
//!   bottom row   S . . . . . . . . . . . . # . .
//!   set          . . . . . . . . . 1 . . . . . .    wall_after & !marked
//!   keep         . 1 . 1 1 . 1 1 . 1 1 1 . 1 1 .    !marked
//!   sum          . 1 . 1 1 . 1 1 . . . . 1 1 1 .    set + (set | keep)
//!   result       . . . . . . . . . . 1 1 1 . . .    sum ^ (keep & !set): where a carry came in
//! ```
//!
//! The comments in the two steps trace the same map. A gap's facts stand under its right end.

use super::word::Word;

/// A word of one row.
#[derive(Clone, Copy)]
pub struct Cells<W> {
    pub marks: W,
    pub walls: W,
}

/// What holds for a word's gaps whichever side the portals take, at each gap's right end.
#[derive(Clone, Copy)]
pub struct Gaps<W> {
    marked: W,
    unsealed: W,
    bare: W,
    can_left: W,
    can_right: W,
    over_two_wide: W,
    /// Two marks are neighbours in a row, or in a column.
    in_row: W,
    in_column: W,
}

/// What a word adds to a run.
pub struct Cost<W> {
    /// Each gap's first new wall, unless it is shared, and its second.
    pub first: W,
    pub second: W,
    /// Where the two sides touch, which fails the run.
    pub touches: W,
}

/// The carries that both runs share: the walls of the gap that is open at the end of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Terrain {
    /// It holds a `#`.
    pub walled: bool,
    /// It holds a cut.
    pub sealed: bool,
    /// A `#` follows the mark at its left end, in the same row.
    pub pinched: bool,
}

impl Terrain {
    /// Nothing lies left of the first mark, so its gap counts as sealed.
    pub const START: Terrain = Terrain { walled: false, sealed: true, pinched: false };

    /// Takes the next word of both rows, and each cell's left neighbour.
    #[inline(always)]
    pub fn step<W: Word>(&mut self, rows: [Cells<W>; 2], left: [Cells<W>; 2]) -> Gaps<W> {
        let [top, bottom] = rows;
        let [top_left, bottom_left] = left;

        // top          S . C . . S . . P # . . S . # P
        // bottom       S . . . . . . . . . . . . # . .
        // marked       1 . 1 . . 1 . . 1 . . . 1 . . 1
        // walls        . . . . . . . . . 1 . . . 1 1 .
        // cuts         . . . . . . . . . . . . . . 1 .
        // wall_after   . . . . . . . . . 1 . . . . . .
        // wall_before  . . . . . . . . . . . . . . . 1
        let marked = top.marks | bottom.marks;
        let walls = top.walls | bottom.walls;
        let cuts = (top.walls | top_left.walls) & (bottom.walls | bottom_left.walls);
        let wall_after = (top_left.marks & top.walls) | (bottom_left.marks & bottom.walls);
        let wall_before = (top.marks & top_left.walls) | (bottom.marks & bottom_left.walls);

        // A `#` in a marked column counts for the gaps on both sides. A fact about two columns
        // counts only for the gap that holds both, so at a mark it is not carried on.
        // walled       0   0     0     0       1     1
        // sealed       1   0     0     0       0     1
        // pinched      0   0     0     0       1     0
        let walled = W::latch(walls, !marked, &mut self.walled) | walls;
        let sealed = W::latch(cuts & !marked, !marked, &mut self.sealed) | cuts;
        let pinched = W::latch(wall_after & !marked, !marked, &mut self.pinched) | wall_after;

        // Sharing needs both gaps, so only the one that offers checks that the end has a `.`.
        // can_left     1   1     1     1       1     0
        // can_right    0   1     1     1       0     1
        Gaps {
            marked,
            unsealed: marked & !sealed,
            bare: !walled,
            can_left: pinched | !walled,
            can_right: (wall_before | !walled) & (top.marks ^ bottom.marks),
            over_two_wide: !(top_left.marks | bottom_left.marks),
            in_row: (top.marks & top_left.marks) | (bottom.marks & bottom_left.marks),
            in_column: top.marks & bottom.marks,
        }
    }
}

/// The carries of one run: the left end of the gap that is open at the end of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Run {
    /// It is on the demons' side.
    pub from_demons: bool,
    /// Whether it is on offer, XOR `from_demons`.
    pub phase: bool,
}

impl Run {
    pub const START: Run = Run { from_demons: false, phase: false };

    /// Takes the next word's gaps, and the marks in each row that are on the demons' side.
    #[inline(always)]
    pub fn step<W: Word>(&mut self, gaps: Gaps<W>, [top, bottom]: [W; 2]) -> Cost<W> {
        // top          S . C . . S . . P # . . S . # P
        // demons       1   0     1     0       1     0
        // from_demons  0   1     0     1       0     1
        // live         0   1     1     1       1     0
        // either       0   1     1     1       0     0
        let demons = top | bottom;
        let from_demons = W::latch(demons, !gaps.marked, &mut self.from_demons);
        let live = gaps.unsealed & (demons ^ from_demons);
        let either = live & gaps.can_left & gaps.can_right & gaps.over_two_wide;

        // An `either` gap offers just when it was offered nothing, and no carry can flip like
        // that. But such a gap is live, so the side flips too, and their XOR carries through.
        // phase        0   1     1     1       1     1
        // offered      0   0     1     0       1     0
        // shared       0   0     1     0       1     0
        let keep = either | !gaps.marked;
        let phase = W::latch(((live & gaps.can_right) ^ demons) & !keep, keep, &mut self.phase);
        let offered = phase ^ from_demons;
        let shared = gaps.can_left & offered;

        // first        0   1     0     1       0     0
        // second       0   1     1     1       0     0    so this run costs 5
        let touches = (gaps.in_column & (top ^ bottom)) | (gaps.in_row & live);
        Cost { first: live & !shared, second: live & gaps.bare, touches }
    }
}
