use std::{cell::Cell, cmp::Reverse};

use alemungula_rules::Game;

use crate::{
    RankedMove, Snapshot, Tablebase,
    exact::ExactValues,
    prover::{LEAST_PATIENCE, Prover, spend},
};

impl Tablebase {
    /// The moves of `game` whose worth the book or the tables hold, best first. It neither
    /// searches nor waits for the small tables. A score is an estimate only where the game's
    /// repetitions may stand in the way of it, and a short proof could not tell.
    ///
    /// ```
    /// use alemungula_engine::{Score, Tablebase};
    /// use alemungula_rules::{Game, Margin, Rules};
    ///
    /// let tables = Tablebase::in_memory(Rules::Alemungula).with_small_stones(0);
    /// let moves = tables.known_moves(&Game::new(Rules::Alemungula));
    /// assert_eq!((moves.len(), moves[0].score), (6, Score::Exact(Margin(2))));
    /// ```
    pub fn known_moves(&self, game: &Game) -> Vec<RankedMove> {
        let tables = self.snapshot_for(game);
        let exact = ExactValues::new(game.rules(), &tables);
        exact.prefetch(&[game.position()]);
        let (repeats, patience) = (exact.repeats(game), Cell::new(LEAST_PATIENCE));
        let is_late = &|| !spend(&patience);
        let mut moves = Prover::new(exact, &repeats, is_late).known_moves(game);
        tiny_sort::stable::sort_by_key(&mut moves, |ranked| Reverse(ranked.score.hundredths()));
        moves
    }

    /// What is there now for the rule set of `game`.
    pub(crate) fn snapshot_for(&self, game: &Game) -> Snapshot {
        if self.rules() == game.rules() { self.snapshot() } else { Snapshot::default() }
    }
}
