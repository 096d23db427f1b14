//! What a search tells its caller.

use std::time::Duration;

use alemungula_rules::Move;

use crate::Score;

/// The move that an engine would play, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A legal move.
    pub mv: Move,
    /// Its worth to the mover.
    pub score: Score,
    /// The play that the engine expects, beginning with `mv`.
    pub line: Vec<Move>,
    /// The plies searched.
    pub depth: u8,
    /// The positions searched.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
}

/// The worth of every legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ranking {
    /// Best first; none when the game is over.
    pub moves: Vec<RankedMove>,
    /// The plies searched.
    pub depth: u8,
    /// The positions searched.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
}

/// One move of a [`Ranking`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedMove {
    /// A legal move.
    pub mv: Move,
    /// Its worth to the mover.
    pub score: Score,
    /// The play that the engine expects, beginning with `mv`.
    pub line: Vec<Move>,
}

impl Ranking {
    /// The first move of the ranking, as a choice.
    pub(crate) fn choice(&self) -> Option<Choice> {
        let RankedMove { mv, score, line } = self.moves.first()?.clone();
        Some(Choice { mv, score, line, depth: self.depth, nodes: self.nodes, time: self.time })
    }
}
