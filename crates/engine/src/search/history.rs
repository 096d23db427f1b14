//! Repetition, in the game so far and in the line that is being searched.

use alemungula_rules::{Board, Game};

use crate::line::seen_twice;

/// The longest circle that is looked for within a line, in plies. Longer ones are rare.
const LONGEST_CIRCLE: usize = 12;

pub(super) struct History {
    /// The boards from the root to the parent of the node in hand.
    path: Vec<Board>,
    /// The boards that the game has seen twice since its last capture: those with the root's mover
    /// to move, and those with the other. Each list is sorted.
    seen_twice: [Vec<Board>; 2],
}

impl History {
    pub fn new(game: &Game) -> History {
        let now = game.position();
        let seen_twice = [now.turn(), !now.turn()].map(|turn| {
            let twice = seen_twice(game).filter(|position| position.turn() == turn);
            let mut boards: Vec<_> = twice.map(|position| position.board()).collect();
            boards.sort_unstable();
            boards
        });
        History { path: Vec::new(), seen_twice }
    }

    /// The plies from the root to the node in hand.
    #[inline]
    pub fn ply(&self) -> usize {
        self.path.len()
    }

    #[inline]
    pub fn push(&mut self, board: Board) {
        self.path.push(board);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.path.pop();
    }

    /// Whether `board` ends the game by repetition, or closes a circle, which neither player left
    /// the first time round.
    #[inline]
    pub fn repeats(&self, board: Board) -> bool {
        self.path.rchunks_exact(2).take(LONGEST_CIRCLE / 2).any(|plies| plies[0] == board)
            || self.seen_twice[self.ply() % 2].binary_search(&board).is_ok()
    }
}
