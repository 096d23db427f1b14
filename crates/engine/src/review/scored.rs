//! What a review knows so far of each position of its game.
//!
//! The move that was played takes its score from the position that it led to, so only the others,
//! its *rivals*, are searched. The estimates thus have the benefit of hindsight.

use std::{cell::LazyCell, iter};

use alemungula_rules::{Margin, Move, Position};

use super::{
    chain,
    chances::{Chances, margin, place},
    evidence::Evidence,
    verdict::loss,
};
use crate::{Analysis, Estimate, RankedMove, Score};

/// The most moves that are kept of the line of a move that was played.
const LONGEST_LINE: usize = 12;

pub(super) struct Scored {
    pub position: Position,
    /// `None` after the last move.
    pub played: Option<Move>,
    /// The position's own margin, if that is proven.
    pub worth: Option<Margin>,
    /// The moves whose value the tables or the book hold.
    pub known: Vec<RankedMove>,
    /// The rivals whose value they do not hold, best first.
    pub estimated: Vec<RankedMove>,
    /// What is known of the best of those, if there are any.
    pub evidence: Option<Box<Evidence>>,
}

impl Scored {
    /// Takes in a search of the rivals against the margin at the place `border`.
    pub fn learn(&mut self, border: usize, nodes: u64, (best, leaning): (Move, f32)) {
        let Some(evidence) = &mut self.evidence else { return };
        evidence.learn(self.position.rules(), border, nodes, leaning);
        // Against a far border a search prefers the safest move or the longest shot, not the best.
        if (evidence.chances.mean().hundredths() - Score::Exact(margin(border)).hundredths()).abs()
            < 400
            && let Some(place) = self.estimated.iter().position(|rival| rival.mv == best)
        {
            self.estimated[..=place].rotate_right(1);
        }
    }

    /// The score of the move that was played, if that is proven.
    pub fn proven_play(&self) -> Option<Score> {
        let known = self.known.iter().find(|known| Some(known.mv) == self.played)?;
        known.score.is_exact().then_some(known.score)
    }

    fn known_rivals(&self) -> impl Iterator<Item = &RankedMove> {
        self.known.iter().filter(|known| Some(known.mv) != self.played)
    }

    pub fn best_rival(&self) -> Chances {
        let known = self.known_rivals().map(|known| place(known.score)).max();
        let known = known.map_or_else(Chances::none, Chances::certain);
        self.evidence.as_ref().map_or(known, |evidence| evidence.chances.max(&known))
    }

    /// Every legal move, given the position's likely `worth` and the move that was played.
    fn analysis(&self, worth: impl Fn() -> Score, played: Option<RankedMove>) -> Analysis {
        let mut moves: Vec<_> = self.known_rivals().cloned().chain(played).collect();
        let to_beat =
            moves.iter().map(|ranked| ranked.score).max_by_key(|score| score.hundredths());
        if let Some(evidence) = &self.evidence {
            let worth = worth();
            // The position is worth a little more than any one move while it is not known which is
            // best. Once that amounts to a fault, the best rival stands for it.
            let is_fault =
                to_beat.is_none_or(|to_beat| loss(self.position.rules(), worth, to_beat) > 0);
            let best =
                if is_fault { worth } else { at_most(evidence.chances.mean(), worth.hundredths()) };
            moves.extend(self.estimated.iter().enumerate().map(|(place, rival)| RankedMove {
                score: if place == 0 { best } else { at_most(rival.score, best.hundredths() - 1) },
                ..rival.clone()
            }));
        }
        let ceiling = self.worth.map_or(i16::MAX, |worth| Score::Exact(worth).hundredths());
        for ranked in moves.iter_mut().filter(|ranked| !ranked.score.is_exact()) {
            ranked.score = at_most(ranked.score, ceiling);
        }
        Analysis::new(self.position, self.worth, moves, None)
    }
}

fn at_most(score: Score, hundredths: i16) -> Score {
    Score::Estimate(Estimate(score.hundredths().min(hundredths)))
}

/// The analysis of each position, in the order of the game.
pub(super) fn analyses(scored: &[Scored]) -> Vec<Analysis> {
    let margins = LazyCell::new(|| chain::margins(scored));
    let last_searched = scored.iter().rposition(|scored| scored.evidence.is_some());
    let mut analyses = Vec::<Analysis>::with_capacity(scored.len());
    for (ply, scored) in scored.iter().enumerate().rev() {
        let played = scored.played.zip(analyses.last()).map(|(mv, later)| {
            // Past the last search a score is the tables' own, even where it is not proven.
            let is_searched = !later.score.is_exact() && Some(ply) < last_searched;
            let reply = if is_searched { margins[ply + 1].mean() } else { later.score };
            let line = iter::once(&mv).chain(later.line()).take(LONGEST_LINE).copied().collect();
            RankedMove { mv, score: scored.proven_play().unwrap_or(-reply), line }
        });
        analyses.push(scored.analysis(|| margins[ply].mean(), played));
    }
    analyses.reverse();
    analyses
}
