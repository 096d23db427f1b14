//! The full engine's work on one position: exact values where there are any, and else a search.

use std::{cell::Cell, cmp::Reverse};

use alemungula_rules::{Game, Move};
use alemungula_tables::Proof;
use fastrand::Rng;
use web_time::Instant;

use crate::{
    Choice, Estimate, Limits, RankedMove, Ranking, Score, Snapshot,
    exact::ExactValues,
    perfect::Perfect,
    prover::{LEAST_PATIENCE, Prover, spend},
    search::{self, Gain, Goal, SearchJob, Transpositions},
};

/// The least memory that a search gets.
const LEAST_MEMORY: u64 = 1 << 14;

pub(crate) struct Thinker<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub start: Instant,
    pub tables: Snapshot,
    pub threads: usize,
    pub most_memory: u64,
    pub transpositions: &'a mut Transpositions,
    pub proof: &'a mut Option<Proof>,
}

impl Thinker<'_> {
    pub fn choose(&mut self, rng: &mut Rng, report: &mut dyn FnMut(&Choice)) -> Option<Choice> {
        let mut moves: Vec<_> = self.game.legal().iter().collect();
        rng.shuffle(&mut moves);
        self.make_room_for_proofs();
        let Thinker { game, limits, start, .. } = *self;
        let is_late = &|| limits.stop.is_stopped() || start.elapsed() >= limits.proof_time();
        let exact = ExactValues::new(game.rules(), &self.tables);
        exact.prefetch(&[game.position()]);
        let repeats = &exact.repeats(game);
        let prover = Prover { exact, repeats, memory: self.proof_memory(), is_late };
        if let Some(mv) = (Perfect { prover, game, proof: self.proof }).choose(&moves)
            && let Some(score) = prover.score(game, mv)
        {
            let known = RankedMove { mv, score, line: exact.line(game, mv, is_late) };
            return self.unsearched(vec![known]).choice().inspect(report);
        }
        let moves = moves.into_iter().map(|mv| (mv, 0)).collect();
        self.search(moves, Goal::Best, &mut |r| r.choice().iter().for_each(&mut *report)).choice()
    }

    pub fn rank(&mut self, report: &mut dyn FnMut(&Ranking)) -> Ranking {
        self.make_room_for_proofs();
        let (Thinker { game, limits, start, .. }, exact) = (&*self, self.exact());
        let patience = Cell::new(LEAST_PATIENCE);
        let is_late = &|| {
            limits.stop.is_stopped()
                || (!spend(&patience) && start.elapsed() >= limits.proof_time())
        };
        exact.prefetch(&[game.position()]);
        let repeats = &exact.repeats(game);
        let known =
            Prover { exact, repeats, memory: self.proof_memory(), is_late }.known_moves(game);
        let unknown = known.iter().fold(game.legal(), |moves, known| moves.without(known.mv));
        // Where the position's own value is known, no move can be better than that.
        let ceiling =
            exact.worth(game, repeats).map(Score::Exact).map_or(i16::MAX, Score::hundredths);

        let merge = |mut ranking: Ranking| {
            for estimated in &mut ranking.moves {
                estimated.score =
                    Score::Estimate(Estimate(estimated.score.hundredths().min(ceiling)));
            }
            ranking.moves.splice(..0, known.iter().cloned());
            tiny_sort::stable::sort_by_key(&mut ranking.moves, |ranked| {
                Reverse(ranked.score.hundredths())
            });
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

    fn exact(&self) -> ExactValues<'_> {
        ExactValues::new(self.game.rules(), &self.tables)
    }

    /// Proofs and searches take turns at the one allowance of memory.
    fn make_room_for_proofs(&mut self) {
        if self.game.position().board().stones() <= self.tables.stones() {
            *self.transpositions = Transpositions::default();
        }
    }

    fn proof_memory(&self) -> usize {
        self.most_memory.try_into().unwrap_or(usize::MAX)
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
        let Thinker { game, limits, start, threads, .. } = *self;
        *self.proof = None;
        let repeats = &self.exact().repeats(game);
        let job = SearchJob {
            start,
            threads,
            ..SearchJob::new(game, repeats, &self.tables, limits, moves, goal)
        };
        let bytes =
            limits.memory().saturating_mul(threads as u64).clamp(LEAST_MEMORY, self.most_memory);
        let transpositions =
            self.transpositions.prepare(game.rules(), bytes.try_into().unwrap_or(usize::MAX));
        search::run(&job, transpositions, report)
    }
}
