use std::iter;

use alemungula_rules::{Game, Move, Position};
use rustc_hash::FxHashMap;

use super::graph::{GOAL, Graph, ROOT};

/// A forced way to the next capture or the end, with an answer to every value-keeping defence.
///
/// ```
/// use alemungula_rules::{Game, Position, Rules};
/// use alemungula_tables::{Conversion, Resident};
///
/// let tables = Resident::solve(Rules::Alemungula, 4);
/// let position = Position::parse("0,0,1,0,0/2,0,1,0,0 24-22 s -", Rules::Alemungula)?;
/// let mut game = Game::from_position(position);
/// let proof = Conversion::new(&tables, &game).any(|| false)?.proof().unwrap();
/// while let Some(mv) = proof.next_move(&game) {
///     game.play(mv)?;
/// }
/// assert_eq!(game.moves(), proof.line());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Proof {
    start: Position,
    /// The move in each position, and the most plies that remain. Those fall with every move.
    steps: FxHashMap<Position, (Move, u32)>,
}

impl Proof {
    /// The part of the graph that proves its root, if it does.
    pub(super) fn extract(graph: &Graph, start: Position) -> Option<Proof> {
        if !graph.nodes[ROOT].is_proven() {
            return None;
        }
        let mut steps = FxHashMap::default();
        let mut pending = vec![(ROOT, start)];
        while let Some((id, position)) = pending.pop() {
            let node = &graph.nodes[id];
            let kept = graph.moves(id).filter_map(|mv| Some((mv, node.child(mv)?)));
            let mut kept: Vec<_> = kept.collect();
            kept.sort_by_key(|&(_, child)| {
                let next = &graph.nodes[child];
                let concedes = child != GOAL && next.stake() > node.stake();
                if node.hurries() {
                    (false, next.most, 0)
                } else {
                    (concedes, !next.most, !next.least)
                }
            });
            if node.hurries() {
                kept.truncate(1);
            }
            if let Some(&(mv, _)) = kept.first()
                && steps.insert(position, (mv, node.most)).is_none()
            {
                let onward = kept.into_iter().filter(|&(_, child)| child != GOAL);
                pending
                    .extend(onward.flat_map(|(mv, id)| position.play(mv).map(|next| (id, next))));
            }
        }
        Some(Proof { start, steps })
    }

    /// The most plies that it takes, the capture included; 0 if the game is over already.
    pub fn plies(&self) -> u32 {
        self.steps.get(&self.start).map_or(0, |&(_, plies)| plies)
    }

    /// The play from the start against the most stubborn defence that the search saw.
    pub fn line(&self) -> Vec<Move> {
        let mut position = self.start;
        let step = || {
            let &(mv, _) = self.steps.get(&position)?;
            position = position.play(mv).ok()?;
            Some(mv)
        };
        iter::from_fn(step).collect()
    }

    /// The move to play now, for either side. `None` if the way is done, if the game has left it,
    /// or if the game came here by other moves whose repetitions may stand in the way.
    pub fn next_move(&self, game: &Game) -> Option<Move> {
        let &(mv, plies) = self.steps.get(&game.position())?;
        let lies_ahead = |seen| self.steps.get(seen).is_some_and(|&(_, left)| left < plies);
        let mut repeated = game.positions().iter().filter(|seen| game.occurrences(seen) > 1);
        (!game.is_over() && !repeated.any(lies_ahead)).then_some(mv)
    }
}
