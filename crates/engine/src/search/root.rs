//! Deepening over the moves of the game's position.

use std::cmp::Reverse;

use alemungula_rules::{Board, Move};

use super::{
    budget::{Budget, Halted},
    job::{Goal, SearchJob},
    scale::Scale,
    transpositions::Transpositions,
    tree::Tree,
    units::{Depth, Gain, INFINITE, MAX_DEPTH, PLY, STONE, SURE, Window},
};
use crate::{Estimate, RankedMove, Ranking, Score, line};

/// How deep an only move is searched when time counts: just enough for a score.
const FORCED_DEPTH: u8 = 6;
/// How far from the last score the next is first sought.
const FIRST_WIDTH: Gain = 3 * STONE / 4;

#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    bias: Gain,
    /// With [`Goal::Best`], only the first candidate's is more than a bound.
    gain: Gain,
}

pub(super) struct Root<'a> {
    job: &'a SearchJob<'a>,
    board: Board,
    scale: Scale,
    transpositions: &'a Transpositions,
    tree: Tree<'a>,
    /// Best first.
    candidates: Vec<Candidate>,
}

impl<'a> Root<'a> {
    pub fn new(
        job: &'a SearchJob,
        scale: Scale,
        transpositions: &'a Transpositions,
        budget: Budget<'a>,
    ) -> Root<'a> {
        Root {
            job,
            board: job.game.position().board(),
            scale,
            transpositions,
            tree: Tree::new(job, transpositions, budget),
            candidates: job
                .moves
                .iter()
                .map(|&(mv, bias)| Candidate { mv, bias, gain: 0 })
                .collect(),
        }
    }

    /// Searches one ply deeper at a time, and `extra` deeper than it says.
    pub fn deepen(mut self, extra: Depth, report: &mut dyn FnMut(&Ranking)) -> Ranking {
        let limits = self.job.limits;
        let is_forced = self.job.goal == Goal::Best && self.candidates.len() == 1;
        let deepest =
            if is_forced && limits.most_time().is_some() { FORCED_DEPTH } else { MAX_DEPTH };
        let last = limits.depth.unwrap_or(deepest).clamp(1, deepest);
        let mut reached = 0;
        while reached < last && !self.candidates.is_empty() {
            let favourite = self.candidates[0].mv;
            let depth = Depth::from(reached) * PLY + extra;
            let finished = match self.job.goal {
                Goal::Best if reached > 0 => self.find_best(depth),
                _ => self.score_all(depth),
            };
            if finished.is_err() {
                break;
            }
            reached += 1;
            report(&self.ranking(reached));

            self.tree.budget.allow_halt();
            // A change of mind is the sign of a hard move, which deserves more of the clock.
            let patience = if self.candidates[0].mv == favourite { 1 } else { 2 };
            let enough = limits.usual_time().map(|usual| usual.saturating_mul(patience));
            let budget = &self.tree.budget;
            if budget.check().is_err() || enough.is_some_and(|enough| budget.elapsed() >= enough) {
                break;
            }
        }
        self.ranking(reached)
    }

    /// The best move on a scale of odds, and its share of [`SURE`]. That swings from one depth to
    /// the next, so each counts for half against those before it.
    pub fn weigh(mut self) -> Option<(Move, f32)> {
        self.score_all(0).ok()?;
        self.tree.budget.allow_halt();
        let mut mean = self.candidates.first()?.gain;
        for plies in 1..MAX_DEPTH {
            let before = self.candidates[0].gain;
            let is_halted = self.find_best(Depth::from(plies) * PLY).is_err();
            if !is_halted || self.candidates[0].gain != before {
                mean = mean.midpoint(self.candidates[0].gain);
            }
            if is_halted || self.tree.budget.check().is_err() {
                break;
            }
        }
        Some((self.candidates[0].mv, mean as f32 / SURE as f32))
    }

    /// Scores every move. If it is halted, the last scores stand, as they are of one depth.
    fn score_all(&mut self, depth: Depth) -> Result<(), Halted> {
        let mut scored = self.candidates.clone();
        for candidate in &mut scored {
            candidate.gain = self.score(candidate.mv, depth, candidate.gain)?;
        }
        tiny_sort::stable::sort_by_key(&mut scored, |candidate| {
            Reverse(candidate.gain + candidate.bias)
        });
        self.candidates = scored;
        Ok(())
    }

    /// Brings the best move to the front. If it is halted, what it has found so far stands.
    fn find_best(&mut self, depth: Depth) -> Result<(), Halted> {
        let Candidate { mv, gain, .. } = self.candidates[0];
        self.candidates[0].gain = self.score(mv, depth, gain)?;
        for index in 1..self.candidates.len() {
            let (best, rival) = (self.candidates[0], self.candidates[index]);
            let to_beat = best.gain + best.bias - rival.bias;
            let gain = self.tree.try_move(
                self.board,
                self.scale,
                rival.mv,
                depth,
                Window::above(to_beat),
            )?;
            if gain > to_beat {
                self.candidates[index].gain = gain;
                self.candidates[..=index].rotate_right(1);
                self.candidates[0].gain = self.score(rival.mv, depth, gain)?;
                if self.candidates[0].gain <= to_beat {
                    self.candidates.swap(0, 1);
                }
            }
        }
        Ok(())
    }

    /// What `mv` gains, sought in a narrow window round `guess` that widens until it holds.
    fn score(&mut self, mv: Move, depth: Depth, guess: Gain) -> Result<Gain, Halted> {
        let mut width = FIRST_WIDTH;
        let mut window = Window { alpha: guess - width, beta: guess + width };
        loop {
            let gain = self.tree.try_move(self.board, self.scale, mv, depth, window)?;
            width *= 2;
            if gain <= window.alpha {
                window.alpha = (gain - width).max(-INFINITE);
            } else if gain >= window.beta {
                window.beta = (gain + width).min(INFINITE);
            } else {
                return Ok(gain);
            }
        }
    }

    fn ranking(&self, depth: u8) -> Ranking {
        let lead = STONE * Gain::from(self.job.game.position().lead().0);
        let scored = if self.job.goal == Goal::Best { 1 } else { self.candidates.len() };
        let moves =
            self.candidates.iter().take(scored).map(|&Candidate { mv, gain, .. }| RankedMove {
                mv,
                score: Score::Estimate(Estimate((lead + gain) as i16)),
                line: line::follow(self.job.game, mv, |board| {
                    Some(self.transpositions.get(Scale::Stones.key(board))?.best)
                }),
            });
        let budget = &self.tree.budget;
        Ranking { moves: moves.collect(), depth, nodes: budget.nodes(), time: budget.elapsed() }
    }
}
