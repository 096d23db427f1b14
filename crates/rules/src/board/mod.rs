//! Sowing and capturing, on a board packed into one word.

mod effects;
mod word;

use std::fmt;

use self::{
    effects::{EFFECTS, RUNS},
    word::{BAR_LEFT, BAR_RIGHT, BAR_SHIFT, EACH, HOLE, HOLE_BITS, NOWHERE, ROW, ROW_BITS},
};
use crate::{Margin, Move, MoveSet, Rules, STONES};

/// The holes and the bar as the mover sees them: all that decides how the stones still in play
/// will be shared.
///
/// This is the fast, unchecked layer for engines. [`Position`](crate::Position) adds the sides
/// and the stores, and says why a move is illegal.
///
/// ```
/// use alemungula_rules::{Board, Move, Rules};
///
/// let board = Board::new([0, 0, 0, 0, 2], [1, 3, 0, 0, 2]).unwrap();
/// assert!(board.legal(Rules::Alemungula).contains(Move::E));
///
/// let (next, captured) = board.play(Move::E);
/// assert_eq!(captured, 6);
/// assert_eq!(next.mover_row(), [0, 0, 0, 0, 2]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(u64);

impl Board {
    /// Five stones in every hole.
    pub const START: Board = Board(5 * (EACH | EACH << ROW_BITS));

    /// An unbarred board from two rows, each from its owner's left. `None` unless the stones are
    /// even in number and at most 50.
    #[inline]
    pub fn new(mover: [u8; 5], opponent: [u8; 5]) -> Option<Board> {
        let stones: u32 = mover.iter().chain(&opponent).map(|&n| u32::from(n)).sum();
        (stones.is_multiple_of(2) && stones <= STONES.into())
            .then(|| Board(pack(mover) | pack(opponent) << ROW_BITS))
    }

    /// The mover's holes, from the mover's left.
    #[inline]
    pub fn mover_row(self) -> [u8; 5] {
        unpack(self.0)
    }

    /// The opponent's holes, from the opponent's left.
    #[inline]
    pub fn opponent_row(self) -> [u8; 5] {
        unpack(self.0 >> ROW_BITS)
    }

    /// The mover's row, the opponent's row, and the bars on `a` and `e`: a byte for each, the first
    /// lowest. It serves the tables and the Python package, and is no part of the interface.
    #[doc(hidden)]
    #[inline]
    pub fn spread(self) -> [u64; 3] {
        #[inline(always)]
        fn spread(row: u64) -> u64 {
            let pairs = row & 0xfff | (row & 0xff_f000) << 4 | (row & 0x3f00_0000) << 8;
            pairs & 0x3f_003f_003f | (pairs & 0x0fc0_0fc0) << 2
        }
        let (mover, opponent) = (spread(self.0), spread(self.0 >> ROW_BITS));
        [mover, opponent, ((self.0 >> BAR_SHIFT) * 0x81) & 0x101]
    }

    /// The number of stones in the holes.
    #[inline]
    pub const fn stones(self) -> u8 {
        row_sum((self.0 & ROW) + (self.0 >> ROW_BITS & ROW))
    }

    /// The mover's margin if each player took their own row now.
    #[inline]
    pub const fn row_margin(self) -> Margin {
        Margin::between(row_sum(self.0 & ROW), row_sum(self.0 >> ROW_BITS & ROW))
    }

    /// The move that the bar forbids: [`Move::A`], [`Move::E`] or none.
    #[inline]
    pub const fn barred(self) -> Option<Move> {
        match self.0 & (BAR_LEFT | BAR_RIGHT) {
            0 => None,
            BAR_LEFT => Some(Move::A),
            _ => Some(Move::E),
        }
    }

    /// This board with `mv` barred. `None` unless `mv` plays an end hole that holds one stone and
    /// faces an empty hole.
    ///
    /// ```
    /// use alemungula_rules::{Board, Move, Rules};
    ///
    /// let board = Board::new([1, 2, 0, 0, 1], [2, 0, 0, 0, 0]).unwrap();
    /// assert!(!board.with_bar(Move::A).unwrap().legal(Rules::Alemungula).contains(Move::A));
    /// assert_eq!(board.with_bar(Move::E), None);
    /// ```
    #[inline]
    pub fn with_bar(self, mv: Move) -> Option<Board> {
        let (column, bar) = match mv {
            Move::A => (0, BAR_LEFT),
            Move::E => (4, BAR_RIGHT),
            _ => return None,
        };
        (self.mover_row()[column] == 1 && self.opponent_row()[4 - column] == 0)
            .then_some(Board(self.without_bar().0 | bar))
    }

    /// This board with no bar.
    #[inline]
    pub const fn without_bar(self) -> Board {
        Board(self.0 & (BAR_LEFT - 1))
    }

    /// This board with left and right exchanged. Play from it is the mirror image of play from here.
    ///
    /// ```
    /// use alemungula_rules::{Board, Move};
    ///
    /// let (left, right) = (Board::START.play(Move::B).0, Board::START.play(Move::D).0);
    /// assert_eq!(left.mirrored(), right);
    /// ```
    #[inline]
    pub const fn mirrored(self) -> Board {
        const COLUMN: u64 = HOLE | HOLE << ROW_BITS;
        let word = self.0;
        Board(
            (word & COLUMN) << 24
                | (word & COLUMN << 6) << 12
                | word & COLUMN << 12
                | (word >> 12) & COLUMN << 6
                | (word >> 24) & COLUMN
                | (word & BAR_LEFT) << 1
                | (word & BAR_RIGHT) >> 1,
        )
    }

    /// For the mover's row and the opponent's, a number below 2³⁰ that differs between any two rows.
    #[doc(hidden)]
    #[inline]
    pub const fn row_keys(self) -> [u32; 2] {
        [(self.0 & ROW) as u32, (self.0 >> ROW_BITS & ROW) as u32]
    }

    /// A number that differs between any two boards, for hashing. It is below 2⁶².
    #[inline]
    pub const fn key(self) -> u64 {
        self.0
    }

    /// The legal moves; none when the game is over.
    ///
    /// ```
    /// use alemungula_rules::{Board, Move, Rules};
    ///
    /// let board = Board::new([1, 0, 0, 1, 0], [0, 2, 0, 0, 0]).unwrap();
    /// assert!(board.legal(Rules::Alemungula).iter().eq([Move::A, Move::D]));
    /// assert!(board.legal(Rules::UmElBagara).iter().eq([Move::Pass]));
    /// ```
    #[inline]
    pub const fn legal(self, rules: Rules) -> MoveSet {
        match rules {
            Rules::Alemungula => {
                let barred = ((self.0 >> BAR_SHIFT) as u8 * 0x11) & 0x21;
                MoveSet(sowings(self.0) & !barred)
            }
            Rules::UmElBagara => {
                // Without its lowest bit, a hole of one stone reads as empty.
                let heaps = self.0 & !(EACH | EACH << ROW_BITS);
                match sowings(heaps) {
                    0 if heaps >> ROW_BITS & ROW != 0 => MoveSet::EMPTY.with(Move::Pass),
                    moves => MoveSet(moves),
                }
            }
        }
    }

    /// The board after `mv`, as the next mover sees it, and the number of stones captured.
    ///
    /// The move is not checked: one from an empty hole acts as a pass, and the bar is ignored.
    #[inline(always)]
    pub fn play(self, mv: Move) -> (Board, u8) {
        const SOURCE: [u8; 7] = [0, 6, 12, 12, 18, 24, NOWHERE];
        let lifted = self.0 >> SOURCE[mv.index()] & HOLE;
        let effect = &EFFECTS[mv.index()][lifted as usize];

        let turned = self.0 >> ROW_BITS & ROW | (self.0 & ROW) << ROW_BITS;
        let word = turned.wrapping_add(effect.change);
        if u64::from(effect.telling) >> (word >> effect.last & HOLE) & 1 == 0 {
            return (Board(word), 0);
        }

        // A look-up rather than a loop, as the processor cannot guess the length of a run.
        let taken = word & u64::from(RUNS[usize::from(effect.run)][twos_and_fours(word)]);
        let bar = if taken == 0 { effect.bar } else { 0 };
        (Board(word ^ taken | u64::from(bar) << BAR_SHIFT), row_sum(taken))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("mover", &self.mover_row())
            .field("opponent", &self.opponent_row())
            .field("barred", &self.barred())
            .finish()
    }
}

#[inline]
fn pack(row: [u8; 5]) -> u64 {
    row.iter().rfold(0, |word, &stones| word << HOLE_BITS | u64::from(stones))
}

#[inline]
fn unpack(word: u64) -> [u8; 5] {
    std::array::from_fn(|column| (word >> (HOLE_BITS * column as u32) & HOLE) as u8)
}

#[inline]
const fn row_sum(row: u64) -> u8 {
    ((row * EACH) >> (ROW_BITS - HOLE_BITS) & HOLE) as u8
}

/// The lowest bit of each hole of the lowest row that is not empty.
#[inline]
const fn occupied(word: u64) -> u64 {
    const LOW: u64 = 31 * EACH;
    (((word & LOW) + LOW) | word) >> 5 & EACH
}

/// Five bits, which tell the holes of the lowest row that hold 2 or 4.
#[inline]
const fn twos_and_fours(word: u64) -> usize {
    // Such a hole has exactly one of its bits 1 and 2 set, and no other.
    let flaws = (word ^ (!word >> 1 & (0b10 * EACH))) & (0b111011 * EACH);
    const GATHER: u64 = 1 << 20 | 1 << 15 | 1 << 10 | 1 << 5 | 1;
    (!((occupied(flaws) * GATHER) >> 20) & 0b11111) as usize
}

/// The moves from the occupied holes of the lowest row, as the bits of a [`MoveSet`].
#[inline]
const fn sowings(word: u64) -> u8 {
    // One product brings the five flags together at bit 19, and doubles the centre's.
    const GATHER: u64 = 1 << 19 | 1 << 14 | 1 << 10 | 1 << 9 | 1 << 5 | 1;
    ((occupied(word) * GATHER) >> 19 & HOLE) as u8
}
