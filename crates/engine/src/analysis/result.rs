use std::cmp::Reverse;

use alemungula_rules::{Margin, Move, Position};

use crate::{Estimate, RankedMove, Score};

/// What an [`Analyst`](crate::Analyst) says of a position. It serializes as the object of `alemungula analyze`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position. Every score is from the viewpoint of its side to move.
    pub position: Position,
    /// Its worth under best play. The book may prove this and yet not every move.
    pub score: Score,
    /// The plies up to and including the next capture, or to the end, when the side that gains
    /// hurries and the other stalls. `None` if the stones on the board split equally, if the
    /// tables do not reach the position, or if the search for it ran out of time.
    pub distance: Option<u32>,
    /// Every legal move, best first; none when the game is over.
    pub moves: Vec<RankedMove>,
    /// The plies searched for the estimates, if there are any.
    pub depth: Option<u8>,
}

impl Analysis {
    /// From every legal move, and the position's own `worth` if that is proven.
    pub(crate) fn new(
        position: Position,
        worth: Option<Margin>,
        moves: Vec<RankedMove>,
        depth: Option<u8>,
    ) -> Analysis {
        let score = worth.map_or(Score::Estimate(Estimate(0)), Score::Exact);
        let mut analysis = Analysis { position, score, distance: None, moves, depth };
        analysis.settle();
        analysis
    }

    /// Whether every score is proven.
    pub fn is_exact(&self) -> bool {
        self.moves.iter().all(|ranked| ranked.score.is_exact())
    }

    /// The best play. With a [distance](Analysis::distance), it is that many plies long.
    pub fn line(&self) -> &[Move] {
        self.moves.first().map_or(&[], |best| &best.line)
    }

    /// Sorts the moves, and takes the position's score from them. Of equal moves, a proven one
    /// comes first, and then the larger capture.
    fn settle(&mut self) {
        let board = self.position.board();
        tiny_sort::stable::sort_by_key(&mut self.moves, |&RankedMove { mv, score, .. }| {
            (Reverse((score.hundredths(), score.is_exact(), board.play(mv).1)), mv)
        });
        let Some(best) = self.moves.first().map(|best| best.score) else { return };
        if self.is_exact() {
            (self.score, self.depth) = (best, None);
        } else if !self.score.is_exact() {
            self.score = best.as_estimate();
        } else if best.hundredths() < self.score.hundredths()
            && let Some(place) = self.moves.iter().position(|ranked| !ranked.score.is_exact())
        {
            // Some unproven move must be worth as much as the position, and this is the likeliest.
            self.moves[..=place].rotate_right(1);
            self.moves[0].score = self.score.as_estimate();
        }
    }
}
