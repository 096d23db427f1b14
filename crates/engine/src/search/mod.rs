//! Iterative deepening over the moves at the root. [`tree`] searches below them.

mod memory;
mod tree;

use std::{cmp::Reverse, thread, time::Instant};

use alemungula_rules::{Game, Move};

pub(crate) use memory::Memory;
use tree::{Halted, Tree};

use crate::{Estimate, Limits, RankedMove, Ranking, Score, Stop};

/// What the mover gains from the stones still on the board, in hundredths of a stone.
type Gain = i32;
const STONE: Gain = 100;
const INFINITE: Gain = 200 * STONE;
const MAX_DEPTH: u8 = 100;

/// Which moves need a true score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Best,
    All,
}

pub(crate) struct Job<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    /// The moves to choose from. Of equals, the earlier wins.
    pub moves: Vec<Move>,
    pub goal: Goal,
    pub threads: usize,
}

/// Searches until a limit is reached. Further threads help only by filling `memory`.
pub(crate) fn run(job: &Job, memory: &Memory, report: &mut dyn FnMut(&Ranking)) -> Ranking {
    let start = Instant::now();
    let done = Stop::new();
    thread::scope(|scope| {
        for _ in 1..job.threads {
            scope.spawn(|| deepen(job, Tree::new(job, memory, start, &done), start, &mut |_| {}));
        }
        let ranking = deepen(job, Tree::new(job, memory, start, &done), start, report);
        done.stop();
        ranking
    })
}

fn deepen(job: &Job, mut tree: Tree, start: Instant, report: &mut dyn FnMut(&Ranking)) -> Ranking {
    let mut moves: Vec<(Move, Gain)> = job.moves.iter().map(|&mv| (mv, -INFINITE)).collect();
    let mut ranking = Ranking { moves: Vec::new(), depth: 0, nodes: 0, time: start.elapsed() };
    let lead = STONE * Gain::from(job.game.position().lead().0);
    for depth in 1..=job.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
        if moves.is_empty() || score_moves(&mut tree, &mut moves, depth, job.goal).is_err() {
            break;
        }
        let ranked = |&(mv, gain): &(Move, Gain)| RankedMove {
            mv,
            score: Score::Estimate(Estimate((lead + gain) as i16)),
            line: tree.line(mv, depth),
        };
        let moves = moves.iter().map(ranked).collect();
        ranking = Ranking { moves, depth, nodes: tree.nodes(), time: start.elapsed() };
        report(&ranking);
        if job.limits.usual_time().is_some_and(|usual| start.elapsed() >= usual) {
            break;
        }
    }
    Ranking { nodes: tree.nodes(), time: start.elapsed(), ..ranking }
}

fn score_moves(
    tree: &mut Tree,
    moves: &mut [(Move, Gain)],
    depth: u8,
    goal: Goal,
) -> Result<(), Halted> {
    let mut alpha = -INFINITE;
    for (mv, gain) in moves.iter_mut() {
        *gain = tree.root_move(*mv, depth, alpha, INFINITE)?;
        if goal == Goal::Best {
            alpha = alpha.max(*gain);
        }
    }
    moves.sort_by_key(|&(_, gain)| Reverse(gain));
    Ok(())
}
