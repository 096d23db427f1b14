//! Some way, by a best-first search on proof numbers.
//!
//! A node's *effort* is that of its easiest move for the side that hurries. For the side that
//! stalls it is that of the hardest, and a surcharge for each other open move: a sum would count
//! transpositions many times. Each ply adds a little, so that a cycle grows dearer with every
//! round until the search leaves it.

use super::graph::{Graph, Halt, Id, NEVER, Node, ROOT};

const PLY: u32 = 1;
const OPEN_MOVE: u32 = 8;
/// The descents before the first search for cycles with no way out.
const FIRST_SWEEP: u64 = 256;

impl Graph<'_> {
    pub(super) fn find_any(&mut self) -> Result<(), Halt> {
        let mut path = Vec::new();
        let mut descents = 0;
        while !self.is_settled() {
            self.descend(&mut path)?;
            while let Some(id) = path.pop() {
                self.update(id);
            }
            descents += 1;
            if descents >= FIRST_SWEEP && descents.is_power_of_two() {
                self.block_dead_ends();
            }
        }
        Ok(())
    }

    /// Follows the most promising moves until it meets a new node, which it opens, or a cycle.
    fn descend(&mut self, path: &mut Vec<Id>) -> Result<(), Halt> {
        let mut next = Some(ROOT);
        while let Some(id) = next.filter(|id| !path.contains(id)) {
            self.step()?;
            path.push(id);
            if self.nodes[id].effort == 0 {
                return self.moves(id).try_for_each(|mv| self.follow(id, mv).map(drop));
            }
            self.update(id);
            let node = &self.nodes[id];
            let open = node.children().filter(|&child| !self.nodes[child].is_proven());
            next = match node.hurries() {
                _ if node.is_proven() || node.is_blocked() => None,
                true => open.min_by_key(|&child| effort(&self.nodes[child])),
                false => open.max_by_key(|&child| effort(&self.nodes[child])),
            };
        }
        Ok(())
    }

    /// Works out an opened node from its children.
    fn update(&mut self, id: Id) {
        let node = &self.nodes[id];
        let children = || node.children().map(|child| &self.nodes[child]);
        let (most, work) = if node.hurries() {
            (children().map(|child| child.most).min(), children().map(effort).min())
        } else {
            let others = children().filter(|child| !child.is_proven()).skip(1).count() as u32;
            let hardest = children().map(effort).max();
            let work = hardest.map(|hardest| hardest.saturating_add(others * OPEN_MOVE));
            (children().map(|child| child.most).max(), work)
        };
        let node = &mut self.nodes[id];
        node.most = node.most.min(most.unwrap_or(NEVER).saturating_add(1));
        node.effort = work.unwrap_or(NEVER).saturating_add(PLY);
        if work.unwrap_or(NEVER) == NEVER {
            node.least = NEVER;
        }
    }

    /// Blocks the nodes that would have no way even if every unopened node had one.
    fn block_dead_ends(&mut self) {
        let is_open = |node: &Node| node.effort > 0 && !node.is_proven();
        let mut links: Vec<(u32, u32)> = Vec::new();
        // How many more of a node's children must be hopeful for it to be so.
        let mut lacking = vec![0; self.nodes.len()];
        let mut hopeful = Vec::new();
        for (id, node) in self.nodes.iter().enumerate().filter(|(_, node)| !node.is_blocked()) {
            if is_open(node) {
                links.extend(node.children().map(|child| (child as u32, id as u32)));
                lacking[id] = if node.hurries() { 1 } else { node.children().count() as i8 };
            } else {
                hopeful.push(id as u32);
            }
        }
        links.sort_unstable();
        while let Some(id) = hopeful.pop() {
            let from_here = &links[links.partition_point(|&(child, _)| child < id)..];
            for &(_, parent) in from_here.iter().take_while(|&&(child, _)| child == id) {
                lacking[parent as Id] -= 1;
                if lacking[parent as Id] == 0 {
                    hopeful.push(parent);
                }
            }
        }
        for (node, _) in self.nodes.iter_mut().zip(lacking).filter(|&(_, lacking)| lacking > 0) {
            node.least = NEVER;
        }
    }
}

fn effort(node: &Node) -> u32 {
    match node.effort {
        _ if node.is_proven() => 0,
        _ if node.is_blocked() => NEVER,
        0 => OPEN_MOVE,
        effort => effort,
    }
}

#[cfg(test)]
mod tests {
    use alemungula_rules::{Game, Margin, Position, Rules};

    use crate::{Conversion, RandomBoards, Resident, Way};

    /// Small layers never need this search, as their shortest ways come quickly, so it is called
    /// directly here.
    #[test]
    fn every_gain_has_a_way_that_holds_against_random_defence() {
        let mut rng = fastrand::Rng::with_seed(1);
        for rules in Rules::ALL {
            let tables = Resident::solve(rules, 14);
            let margin =
                |position: Position| position.lead() + tables.gain(position.board()).unwrap();
            for board in RandomBoards::new(2..=14, 1).take(5000) {
                let mut game = Game::from_position(Position::from_board(board, rules));
                let way =
                    Conversion::new(&tables, &game).run(&mut || false, |graph| graph.find_any());
                let Way::Forced(proof) = way.unwrap() else {
                    assert_eq!(tables.gain(board), Some(Margin::EVEN), "{board:?}");
                    continue;
                };
                while let Some(planned) = proof.next_move(&game) {
                    let now = game.position();
                    let keeps = |&mv: &_| -margin(now.play(mv).unwrap()) == margin(now);
                    let defence = rng.choice(now.legal().iter().filter(keeps).collect::<Vec<_>>());
                    let mv = if margin(now) > now.lead() { planned } else { defence.unwrap() };
                    assert!(keeps(&mv), "{now}");
                    game.play(mv).unwrap();
                }
                let end = game.position();
                assert!(end.board().stones() < board.stones() || end.legal().is_empty(), "{end}");
                assert!(game.moves().len() <= proof.plies() as usize);
            }
        }
    }
}
