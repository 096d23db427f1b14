//! Choosing among moves whose exact values are known.
//!
//! Keeping the value is not enough. The side that gains from the board must also make progress, or
//! it circles into a repetition; and the other side should seize a repetition when it can.

use std::cmp::Reverse;

use alemungula_rules::{Game, Margin, Move};
use alemungula_tables::{Conversion, Proof, Way};

use crate::{exact::Exact, line::since_capture};

/// The plies without a capture after which a player who is behind stops setting problems, and
/// takes the quickest way to the stones that are due.
const PATIENCE: usize = 16;
/// How far ahead the defender looks for a repetition.
const ESCAPE_PLIES: u8 = 8;

/// What the exact values come to.
pub(crate) enum Verdict {
    /// This move gets the value of the position.
    Play(Move),
    /// History lets this move get more than the tables say: at least this gain.
    Escape(Move, Margin),
    /// The values are not all known, or history has spoilt them.
    Search,
}

pub(crate) struct Perfect<'a> {
    pub exact: Exact<'a>,
    pub game: &'a Game,
    /// The way that an earlier move set out on.
    pub proof: &'a mut Option<Proof>,
    pub is_late: &'a dyn Fn() -> bool,
}

impl Perfect<'_> {
    /// Judges the legal `moves`. Of those that are equal in every way, the earlier wins.
    pub fn verdict(&mut self, moves: &[Move]) -> Verdict {
        let (game, exact, position) = (self.game, self.exact, self.game.position());
        let board = position.board();
        let in_tables = board.stones() <= exact.tables.stones();
        if !in_tables
            && game.occurrences(&position) == 1
            && let Some(book) = exact.book
            && let Some(&mv) = moves.iter().find(|&&mv| book.moves(board).contains(mv))
        {
            return Verdict::Play(mv);
        }

        let gains: Option<Vec<_>> = moves.iter().map(|&mv| exact.gain_in(game, mv)).collect();
        let Some(&gain) = gains.iter().flatten().max() else { return Verdict::Search };
        let keeping = moves.iter().zip(gains.iter().flatten()).filter(|&(_, &kept)| kept == gain);
        let mut best: Vec<Move> = keeping.map(|(&mv, _)| mv).collect();

        let needs_a_mistake = position.lead() + gain <= Margin::EVEN;
        if needs_a_mistake {
            let difficulty =
                |mv| if game.ends_by_repetition(mv) { -1.0 } else { exact.difficulty(board, mv) };
            best.sort_by_cached_key(|&mv| Reverse((1e6 * difficulty(mv)) as i32));
        } else {
            best.sort_by_key(|&mv| Reverse((game.ends_by_repetition(mv), board.play(mv).1)));
        }

        if !in_tables || gain == Margin::EVEN {
            Verdict::Play(best[0])
        } else if gain > Margin::EVEN {
            self.convert(&best, needs_a_mistake)
        } else {
            self.escape(moves, gain).unwrap_or(Verdict::Play(best[0]))
        }
    }

    /// One of the `best` moves that also forces the next capture or the end.
    fn convert(&mut self, best: &[Move], needs_a_mistake: bool) -> Verdict {
        let game = self.game;
        if self.proof.as_ref().and_then(|proof| proof.next_move(game)).is_none() {
            match self.way(game, best) {
                Way::Blocked => return Verdict::Search,
                way => *self.proof = way.proof(),
            }
        }
        let Some(sure) = self.proof.as_ref().and_then(|proof| proof.next_move(game)) else {
            // Out of time for a proof: fresh ground at least keeps a repetition away.
            let visits =
                |&mv: &Move| game.position().play(mv).map_or(0, |next| game.occurrences(&next));
            return best.iter().copied().min_by_key(visits).map_or(Verdict::Search, Verdict::Play);
        };
        if needs_a_mistake && since_capture(game).count() < PATIENCE {
            for &harder in best.iter().take_while(|&&mv| mv != sure) {
                let mut after = game.clone();
                if after.play(harder).is_err()
                    || after.is_over()
                    || since_capture(&after).count() == 1
                {
                    return Verdict::Play(harder);
                }
                if let Way::Forced(proof) = self.way(&after, &[]) {
                    *self.proof = Some(proof);
                    return Verdict::Play(harder);
                }
            }
        }
        Verdict::Play(sure)
    }

    fn way(&self, game: &Game, preferred: &[Move]) -> Way {
        let values = |board| self.exact.tables.gain(board);
        Conversion::new(&values, game).prefer(preferred).any(self.is_late).unwrap_or(Way::Unknown)
    }

    /// A move that does better than the tables' `gain`, because the opponent cannot answer it
    /// without either a third repetition or a concession.
    fn escape(&self, moves: &[Move], gain: Margin) -> Option<Verdict> {
        since_capture(self.game).find(|position| self.game.occurrences(position) > 1)?;
        let mut game = self.game.clone();
        let (mut verdict, mut best) = (None, gain);
        for plies in (2..=ESCAPE_PLIES).step_by(2) {
            for &mv in moves {
                match self.gain_with_history(&mut game, mv, plies, best, Margin::EVEN) {
                    Some(gain) if gain > best => {
                        (verdict, best) = (Some(Verdict::Escape(mv, gain)), gain)
                    }
                    Some(_) => {}
                    None => return verdict,
                }
            }
        }
        verdict
    }

    /// What `mv` gains if repetition is heeded for `plies`, and the tables are believed from there.
    /// A result outside `alpha` to `beta` is only a bound. `None` if time ran out.
    fn gain_with_history(
        &self,
        game: &mut Game,
        mv: Move,
        plies: u8,
        alpha: Margin,
        beta: Margin,
    ) -> Option<Margin> {
        let gain = self.exact.gain_in(game, mv).filter(|_| !(self.is_late)())?;
        // Repetition only ever pulls a gain towards an even split.
        let (least, most) = (gain.min(Margin::EVEN), gain.max(Margin::EVEN));
        if most <= alpha || least >= beta {
            return Some(if most <= alpha { most } else { least });
        }
        let (next, captured) = game.position().board().play(mv);
        let replies = next.legal(game.rules());
        if plies == 1 || least == most || captured > 0 || replies.is_empty() {
            return Some(gain);
        }
        game.play(mv).ok()?;
        let mut worst = most.min(beta);
        for reply in replies {
            if worst > alpha.max(least) {
                worst =
                    worst.min(-self.gain_with_history(game, reply, plies - 1, -worst, -alpha)?);
            }
        }
        game.undo();
        Some(worst)
    }
}
