use std::{fmt, str::FromStr};

use crate::{Direction, Hole, Side, excerpt::excerpt};

/// A move, as the mover sees it: the same value is South's `a` and North's `A`.
///
/// ```
/// use alemungula_rules::{Move, Side};
///
/// let mv: Move = "Cl".parse()?;
/// assert_eq!(mv, Move::CentreLeft);
/// assert_eq!(mv.name(Side::North), "CL");
/// # Ok::<(), alemungula_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The leftmost hole, clockwise.
    A,
    /// The second hole, clockwise.
    B,
    /// The centre hole, clockwise.
    CentreLeft,
    /// The centre hole, anticlockwise.
    CentreRight,
    /// The fourth hole, anticlockwise.
    D,
    /// The rightmost hole, anticlockwise.
    E,
    /// The turn of an Um el Bagara player who has nothing to sow.
    Pass,
}

impl Move {
    /// Every move, in the order `a b cl cr d e pass`.
    pub const ALL: [Move; 7] = {
        use Move::*;
        [A, B, CentreLeft, CentreRight, D, E, Pass]
    };

    /// The place of this move in [`Move::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The move as `side` writes it.
    pub const fn name(self, side: Side) -> &'static str {
        const NAMES: [[&str; 7]; 2] =
            [["a", "b", "cl", "cr", "d", "e", "pass"], ["A", "B", "CL", "CR", "D", "E", "pass"]];
        NAMES[side.index()][self.index()]
    }

    /// The hole that `side` empties with this move. A pass has none.
    pub const fn hole(self, side: Side) -> Option<Hole> {
        let column = match self {
            Move::A => 0,
            Move::B => 1,
            Move::CentreLeft | Move::CentreRight => 2,
            Move::D => 3,
            Move::E => 4,
            Move::Pass => return None,
        };
        Some(Hole::ALL[5 * side.index() + column])
    }

    /// The way this move sows. A pass has none.
    ///
    /// ```
    /// use alemungula_rules::{Direction, Move};
    ///
    /// assert_eq!(Move::B.direction(), Some(Direction::Clockwise));
    /// assert_eq!(Move::B.mirrored().direction(), Some(Direction::Anticlockwise));
    /// ```
    pub const fn direction(self) -> Option<Direction> {
        match self {
            Move::A | Move::B | Move::CentreLeft => Some(Direction::Clockwise),
            Move::CentreRight | Move::D | Move::E => Some(Direction::Anticlockwise),
            Move::Pass => None,
        }
    }

    /// The same move with left and right exchanged.
    #[inline]
    pub const fn mirrored(self) -> Move {
        match self {
            Move::Pass => Move::Pass,
            _ => Move::ALL[5 - self.index()],
        }
    }
}

/// The text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// A bare `c`.
    #[error("the centre hole needs a direction: cl sows it to the left, cr to the right")]
    CentreNeedsDirection,
    /// Anything else; holds the start of the text.
    #[error("\"{0}\" is not a move; the moves are a, b, cl, cr, d and e")]
    Unknown(String),
}

impl FromStr for Move {
    type Err = ParseMoveError;

    /// Reads a move in either letter case.
    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let named = |mv: &Move| mv.name(Side::South).eq_ignore_ascii_case(text);
        Move::ALL.into_iter().find(named).ok_or_else(|| match text {
            "c" | "C" => ParseMoveError::CentreNeedsDirection,
            _ => ParseMoveError::Unknown(excerpt(text)),
        })
    }
}

/// A set of moves, in one byte. It iterates in the order of [`Move::ALL`].
///
/// ```
/// use alemungula_rules::{Move, MoveSet};
///
/// let set: MoveSet = [Move::E, Move::A].into_iter().collect();
/// assert!(set.contains(Move::E));
/// assert_eq!(set.iter().collect::<Vec<_>>(), [Move::A, Move::E]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveSet(pub(crate) u8);

impl MoveSet {
    /// The set with no moves.
    pub const EMPTY: MoveSet = MoveSet(0);

    /// The number of moves.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no move.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `mv` is one of the moves.
    #[inline]
    pub const fn contains(self, mv: Move) -> bool {
        self.0 >> mv.index() & 1 == 1
    }

    /// This set and `mv`.
    #[inline]
    pub const fn with(self, mv: Move) -> MoveSet {
        MoveSet(self.0 | 1 << mv.index())
    }

    /// This set less `mv`.
    #[inline]
    pub const fn without(self, mv: Move) -> MoveSet {
        MoveSet(self.0 & !(1 << mv.index()))
    }

    /// The moves, one by one.
    #[inline]
    pub const fn iter(self) -> Moves {
        Moves(self)
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl FromIterator<Move> for MoveSet {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> MoveSet {
        moves.into_iter().fold(MoveSet::EMPTY, MoveSet::with)
    }
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

/// The iterator over a [`MoveSet`].
#[derive(Clone, Debug)]
pub struct Moves(MoveSet);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let bits = &mut self.0.0;
        // A match rather than a look-up in `Move::ALL`, so that it compiles to nothing.
        let mv = match u32::from(*bits).trailing_zeros() {
            0 => Move::A,
            1 => Move::B,
            2 => Move::CentreLeft,
            3 => Move::CentreRight,
            4 => Move::D,
            5 => Move::E,
            6 => Move::Pass,
            _ => return None,
        };
        *bits &= *bits - 1;
        Some(mv)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Moves {}
