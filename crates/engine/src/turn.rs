//! The full engine's work on one position: exact values where there are any, and else a search.

use std::{cmp::Reverse, time::Instant};

use alemungula_rules::{Game, Move};
use alemungula_tables::Proof;
use fastrand::Rng;

use crate::{
    Book, Choice, Estimate, Limits, RankedMove, Ranking, Score, Snapshot,
    exact::Exact,
    perfect::{Perfect, Verdict},
    search::{self, Gain, Goal, Job, Memory},
};

/// The least memory that a search gets.
const LEAST_MEMORY: u64 = 1 << 14;

pub(crate) struct Turn<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub start: Instant,
    pub tables: Snapshot,
    pub book: Option<Book>,
    pub threads: usize,
    pub most_memory: u64,
    pub memory: &'a mut Memory,
    pub proof: &'a mut Option<Proof>,
}

impl Turn<'_> {
    pub fn choose(&mut self, rng: &mut Rng, report: &mut dyn FnMut(&Choice)) -> Option<Choice> {
        let mut moves: Vec<_> = self.game.legal().iter().collect();
        rng.shuffle(&mut moves);
        let (game, limits, start) = (self.game, self.limits, self.start);
        let exact = Exact { rules: game.rules(), tables: &self.tables, book: self.book };
        let is_late = &|| limits.stop.is_stopped() || start.elapsed() >= limits.proof_time();
        let known = match (Perfect { exact, game, proof: self.proof, is_late }).verdict(&moves) {
            Verdict::Play(mv) => exact.ranked(game, mv),
            Verdict::Escape(mv, gain) => {
                let margin = 100 * i16::from((game.position().lead() + gain).0);
                Some(RankedMove { mv, score: Score::Estimate(Estimate(margin)), line: vec![mv] })
            }
            Verdict::Search => None,
        };
        if let Some(known) = known {
            return self.unsearched(vec![known]).choice().inspect(report);
        }
        let moves = moves.into_iter().map(|mv| (mv, 0)).collect();
        self.search(moves, Goal::Best, &mut |r| r.choice().iter().for_each(&mut *report)).choice()
    }

    pub fn rank(&mut self, report: &mut dyn FnMut(&Ranking)) -> Ranking {
        let (game, exact) = (self.game, self.exact());
        let known: Vec<_> = game.legal().iter().filter_map(|mv| exact.ranked(game, mv)).collect();
        let unknown = known.iter().fold(game.legal(), |moves, known| moves.without(known.mv));
        // Where the position's own value is known, no move can be better than that.
        let position = game.position();
        let best = exact.gain(position.board()).map(|gain| Score::Exact(position.lead() + gain));
        let ceiling = best.map_or(i16::MAX, Score::hundredths);

        let merge = |mut ranking: Ranking| {
            for estimated in &mut ranking.moves {
                estimated.score =
                    Score::Estimate(Estimate(estimated.score.hundredths().min(ceiling)));
            }
            ranking.moves.splice(..0, known.iter().cloned());
            ranking.moves.sort_by_key(|ranked| Reverse(ranked.score.hundredths()));
            ranking
        };
        if unknown.is_empty() {
            let ranking = merge(self.unsearched(Vec::new()));
            report(&ranking);
            return ranking;
        }
        let moves = unknown.iter().map(|mv| (mv, 0)).collect();
        merge(self.search(moves, Goal::All, &mut |ranking| report(&merge(ranking.clone()))))
    }

    fn exact(&self) -> Exact<'_> {
        Exact { rules: self.game.rules(), tables: &self.tables, book: self.book }
    }

    fn unsearched(&self, moves: Vec<RankedMove>) -> Ranking {
        Ranking {
            moves,
            depth: 1,
            nodes: self.game.legal().len() as u64,
            time: self.start.elapsed(),
        }
    }

    pub fn search(
        &mut self,
        moves: Vec<(Move, Gain)>,
        goal: Goal,
        report: &mut dyn FnMut(&Ranking),
    ) -> Ranking {
        let Turn { game, limits, start, threads, .. } = *self;
        // The tables know nothing of history, so the layer in play is searched rather than looked up.
        let probed_stones =
            self.tables.stones().min(game.position().board().stones().saturating_sub(2));
        let job =
            Job { game, limits, start, moves, goal, threads, tables: &self.tables, probed_stones };
        let bytes =
            limits.memory().saturating_mul(threads as u64).clamp(LEAST_MEMORY, self.most_memory);
        let memory = self.memory.prepare(game.rules(), bytes.try_into().unwrap_or(usize::MAX));
        search::run(&job, memory, report)
    }
}
