//! Choosing among moves whose exact values are known.
//!
//! Keeping the value is not enough. The side that gains from the board must also make progress, or
//! it circles into a repetition; and the other side should seize a repetition when it can.

use std::cmp::Reverse;

use alemungula_rules::{Game, Margin, Move};
use alemungula_tables::Proof;

use crate::{
    line::since_capture,
    prover::{ForcedGain, Prover},
};

/// The plies without a capture after which a player who is behind stops setting problems, and
/// takes the quickest way to the stones that are due.
const PATIENCE: usize = 16;

pub(crate) struct Perfect<'a> {
    pub prover: Prover<'a>,
    pub game: &'a Game,
    /// The way that an earlier move set out on.
    pub proof: &'a mut Option<Proof>,
}

impl Perfect<'_> {
    /// The best of the legal `moves`, or `None` if their values are not all known. Of those that
    /// are equal in every way, the earlier wins.
    pub fn choose(&mut self, moves: &[Move]) -> Option<Move> {
        let Prover { exact, is_late, .. } = self.prover;
        let (game, position) = (self.game, self.game.position());
        let board = position.board();
        let in_tables = board.stones() <= exact.tables.stones();
        if !in_tables
            && game.occurrences(&position) == 1
            && let Some(&mv) = moves.iter().find(|&&mv| exact.book.moves(board).contains(mv))
        {
            return Some(mv);
        }

        let gains = moves.iter().map(|&mv| Some((mv, exact.gain_in(game, mv)?)));
        let mut gains: Vec<_> = gains.collect::<Option<_>>()?;
        tiny_sort::stable::sort_by_key(&mut gains, |&(_, gain)| Reverse(gain));
        if gains.first()?.1 < Margin::EVEN {
            // A repetition may be within reach, and even be worth a move that gives stones away.
            for (mv, gain) in &mut gains {
                *gain = self.prover.gain(game, *mv).unwrap_or(*gain);
            }
        }
        let gain = gains.iter().map(|&(_, gain)| gain).max()?;
        let mut best: Vec<_> =
            gains.iter().filter(|kept| kept.1 == gain).map(|kept| kept.0).collect();

        let needs_a_mistake = position.lead() + gain <= Margin::EVEN;
        if needs_a_mistake {
            let difficulty = |mv| match () {
                _ if game.ends_by_repetition(mv) => -1.0,
                _ if is_late() => 0.0,
                _ => exact.difficulty(board, mv),
            };
            best.sort_by_cached_key(|&mv| Reverse((1e6 * difficulty(mv)) as i32));
        } else {
            tiny_sort::stable::sort_by_key(&mut best, |&mv| {
                Reverse((game.ends_by_repetition(mv), board.play(mv).1))
            });
        }

        match (in_tables || exact.tables.is_remote()) && gain > Margin::EVEN {
            true => self.convert(&best, gain, needs_a_mistake),
            false => Some(best[0]),
        }
    }

    /// A move that forces the next capture or the end: one of the `best`, which keep `gain`, unless
    /// repetitions leave only a part of it to be had.
    fn convert(&mut self, best: &[Move], gain: Margin, needs_a_mistake: bool) -> Option<Move> {
        let game = self.game;
        let planned = |proof: &Option<Proof>| proof.as_ref()?.next_move(game);
        // An earlier proof may be for a smaller gain, or from a game with other repetitions. It is
        // still the best guide if there is no time for a new one.
        let mut is_whole = planned(self.proof).is_some_and(|mv| best.contains(&mv));
        let stones = game.position().board().stones();
        let has_repeated = self.prover.repeats.any_with(stones);
        if !is_whole || has_repeated {
            // A host's values are dear, and a way that begins at the first repetition is in time.
            let way = match has_repeated && stones > self.prover.exact.tables.stones() {
                true => self.prover.forced_gain_by_host(game, gain, best),
                false => self.prover.forced_gain(game.position(), gain, best),
            };
            match way {
                ForcedGain::Forced(kept, proof) => {
                    (is_whole, *self.proof) = (kept == gain, Some(proof))
                }
                ForcedGain::Nothing => return Some(best[0]),
                ForcedGain::Unknown => {}
            }
        }
        let Some(sure) = planned(self.proof) else {
            // Out of time for a proof: fresh ground at least keeps a repetition away.
            let visits =
                |&mv: &Move| game.position().play(mv).map_or(0, |next| game.occurrences(&next));
            return best.iter().copied().min_by_key(visits);
        };
        if is_whole && needs_a_mistake && since_capture(game).count() < PATIENCE {
            for &harder in best.iter().take_while(|&&mv| mv != sure) {
                let mut after = game.clone();
                if after.play(harder).is_err()
                    || after.is_over()
                    || since_capture(&after).count() == 1
                {
                    return Some(harder);
                }
                if let ForcedGain::Forced(kept, proof) =
                    self.prover.forced_gain(after.position(), gain, &[])
                    && kept == gain
                {
                    *self.proof = Some(proof);
                    return Some(harder);
                }
            }
        }
        Some(sure)
    }
}
