//! Counts the walls of one run, a word of columns at a time.
//!
//! Demons reach every portal or none. So a map is solved in two *runs*, with the portals on the
//! demons' side and on the castle's, and the cheaper run wins. A *mark* is an `S`, a `P` or the
//! `C`, and walls must keep the marks of the two sides apart. A *gap* goes from one marked column
//! to the next, both included. The walls that it needs depend on only a few yes/no facts.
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
//! `latch(set, keep)` does that. Here it finds the gaps that are *pinched*: a `#` follows the mark
//! at their left end, in the same row. The lowest bit is on the left, so carries run right:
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
//! The two `step` functions trace the same map. A gap's facts stand under its right end.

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
    /// The gap could use a wall in its left end's column, or in its right end's, as in rule 2.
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

/// What both runs carry from one word to the next: facts about the gap that has not ended yet.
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

        // A wall can be shared only in a marked column that has a `.`. Both gaps must agree to
        // share, so it is enough that `can_right` checks this.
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

/// What one run carries from one word to the next: facts about the last marked column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Run {
    /// It is on the demons' side.
    pub from_demons: bool,
    /// Whether its `.` is offered to the next gap, XOR `from_demons`. `step` says why.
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

        // Rule 4 is a recurrence over the gaps. Each is `offered` what the gap before it `offers`:
        //
        //     offers = if either { !offered } else { live & can_right }
        //
        // A latch can set, clear or keep a bit, but it cannot flip one. An `either` gap is live,
        // though, so the side flips across it too: `demons == !from_demons`. The two flips cancel
        // in `offers ^ demons`. Call that the phase, and the recurrence becomes a latch:
        //
        //     next phase = if either { phase } else { (live & can_right) ^ demons }
        //
        // The phase that arrives at a gap is `offered ^ from_demons`, so an XOR gives `offered`.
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
