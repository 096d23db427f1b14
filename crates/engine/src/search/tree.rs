//! One thread's alpha-beta search below the root.

use std::time::Instant;

use alemungula_rules::{Board, Game, Move};

use super::{
    Gain, INFINITE, Job, Memory, STONE,
    memory::{Bound, Entry},
};
use crate::Stop;

/// A limit was reached, and the search in hand is void.
pub(super) struct Halted;

pub(super) struct Tree<'a> {
    job: &'a Job<'a>,
    memory: &'a Memory,
    done: &'a Stop,
    deadline: Option<Instant>,
    nodes: u64,
    /// The boards from the root to the parent of the node in hand.
    path: Vec<Board>,
    /// The boards that the game has seen twice, with the root's mover to move and with the other.
    seen_twice: [Vec<Board>; 2],
}

impl<'a> Tree<'a> {
    pub fn new(job: &'a Job, memory: &'a Memory, start: Instant, done: &'a Stop) -> Tree<'a> {
        let deadline = job.limits.most_time().and_then(|time| start.checked_add(time));
        let seen_twice = seen_twice(job.game);
        Tree { job, memory, done, deadline, nodes: 0, path: Vec::new(), seen_twice }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn root_move(
        &mut self,
        mv: Move,
        depth: u8,
        alpha: Gain,
        beta: Gain,
    ) -> Result<Gain, Halted> {
        self.path.clear();
        self.try_move(self.job.game.position().board(), mv, depth, alpha, beta)
    }

    /// `mv`, then the best moves that memory holds.
    pub fn line(&self, mv: Move, depth: u8) -> Vec<Move> {
        let mut game = self.job.game.clone();
        let mut next = Some(mv);
        let mut line = Vec::new();
        while let Some(mv) = next.filter(|&mv| line.len() < depth.into() && game.play(mv).is_ok()) {
            line.push(mv);
            next = self.memory.get(game.position().board()).map(|entry| entry.best);
        }
        line
    }

    fn try_move(
        &mut self,
        board: Board,
        mv: Move,
        depth: u8,
        alpha: Gain,
        beta: Gain,
    ) -> Result<Gain, Halted> {
        let (next, captured) = board.play(mv);
        let taken = STONE * Gain::from(captured);
        self.path.push(board);
        let reply = self.search(next, depth - 1, taken - beta, taken - alpha)?;
        self.path.pop();
        Ok(taken - reply)
    }

    fn search(
        &mut self,
        board: Board,
        depth: u8,
        mut alpha: Gain,
        beta: Gain,
    ) -> Result<Gain, Halted> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && self.is_spent() {
            return Err(Halted);
        }
        let legal = board.legal(self.job.game.rules());
        if legal.is_empty() {
            return Ok(STONE * Gain::from(board.row_margin().0));
        }
        if self.repeats(board) {
            return Ok(0);
        }
        if depth == 0 {
            let most = legal.iter().map(|mv| board.play(mv).1).max().unwrap_or(0);
            return Ok(STONE * Gain::from(most) / 2 + STONE * Gain::from(board.row_margin().0) / 8);
        }
        let entry = self.memory.get(board).filter(|entry| legal.contains(entry.best));
        if let Some(entry) = entry.filter(|entry| entry.depth >= depth) {
            match entry.bound {
                Bound::AtLeast if entry.gain < beta => {}
                Bound::AtMost if entry.gain > alpha => {}
                _ => return Ok(entry.gain),
            }
        }
        let first = entry.map(|entry| entry.best);
        let mut result = Entry { gain: -INFINITE, bound: Bound::AtMost, depth, best: Move::Pass };
        for mv in first.into_iter().chain(first.map_or(legal, |first| legal.without(first))) {
            let gain = self.try_move(board, mv, depth, alpha, beta)?;
            if gain > result.gain {
                (result.gain, result.best) = (gain, mv);
            }
            if gain >= beta {
                result.bound = Bound::AtLeast;
                break;
            }
            if gain > alpha {
                (alpha, result.bound) = (gain, Bound::Exactly);
            }
        }
        self.memory.put(board, result);
        Ok(result.gain)
    }

    /// Whether `board` ends the game by repetition, or closes a circle that could.
    fn repeats(&self, board: Board) -> bool {
        self.path.iter().rev().skip(1).step_by(2).any(|&earlier| earlier == board)
            || self.seen_twice[self.path.len() % 2].binary_search(&board).is_ok()
    }

    fn is_spent(&self) -> bool {
        self.done.is_stopped()
            || self.job.limits.stop.is_stopped()
            || self.job.limits.nodes.is_some_and(|nodes| self.nodes >= nodes)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

fn seen_twice(game: &Game) -> [Vec<Board>; 2] {
    let now = game.position();
    [now.turn(), !now.turn()].map(|turn| {
        let since_capture = game
            .positions()
            .iter()
            .rev()
            .take_while(|p| p.board().stones() == now.board().stones());
        let twice = since_capture.filter(|p| p.turn() == turn && game.occurrences(p) > 1);
        let mut boards: Vec<_> = twice.map(|position| position.board()).collect();
        boards.sort_unstable();
        boards
    })
}
