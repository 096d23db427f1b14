//! One thread's alpha-beta search below the root.

use alemungula_rules::{Board, Margin, Move, Rules};

use super::{
    budget::{Budget, Halted},
    depth::{OVERDRAFT, Order},
    history::History,
    job::SearchJob,
    pull::Pull,
    scale::Scale,
    transpositions::{Bound, Entry, Transpositions},
    units::{Depth, Gain, INFINITE, MAX_PLY, PLY, Window},
};
use crate::network::Network;

/// The least depth at which a probe of a table on disk is cheaper than the search it replaces.
const PROBE_DEPTH: Depth = 2 * PLY;

pub(super) struct Tree<'a> {
    job: &'a SearchJob<'a>,
    rules: Rules,
    network: &'static Network,
    transpositions: &'a Transpositions,
    history: History<'a>,
    pub budget: Budget<'a>,
}

impl<'a> Tree<'a> {
    pub fn new(
        job: &'a SearchJob,
        transpositions: &'a Transpositions,
        budget: Budget<'a>,
    ) -> Tree<'a> {
        let rules = job.game.rules();
        let network = crate::weights::network(rules);
        Tree {
            job,
            rules,
            network,
            transpositions,
            history: History::new(job.game.position().turn(), job.repeats),
            budget,
        }
    }

    /// What `mv` scores, with `depth` left after it. A result outside the window is only a bound.
    pub fn try_move(
        &mut self,
        board: Board,
        scale: Scale,
        mv: Move,
        depth: Depth,
        window: Window,
    ) -> Result<Gain, Halted> {
        let (next, captured) = board.play(mv);
        let (scale, taken) = scale.after(captured);
        self.history.push(board);
        let reply = self.search(
            next,
            scale,
            depth,
            Window { alpha: taken - window.beta, beta: taken - window.alpha },
        );
        self.history.pop();
        Ok(taken - reply?)
    }

    fn search(
        &mut self,
        board: Board,
        scale: Scale,
        depth: Depth,
        window: Window,
    ) -> Result<Gain, Halted> {
        self.budget.count_node()?;
        let legal = board.legal(self.rules);
        if legal.is_empty() {
            return Ok(scale.exact(board.row_margin()));
        }
        if self.history.repeats(board) {
            return Ok(scale.exact(Margin::EVEN));
        }
        if let Some(gain) = self.probe(board, depth)? {
            return Ok(scale.exact(gain));
        }

        // Few entries end the search here, so the prediction is seldom wasted, and the entry arrives
        // from memory meanwhile.
        let key = scale.key(board);
        if depth > 0 {
            self.transpositions.prefetch(key);
        }
        let prediction = self.network.predict(board);
        let entry = if depth > 0 { self.transpositions.get(key) } else { None };
        let entry = entry.filter(|entry| legal.contains(entry.best));
        if let Some(entry) = entry.filter(|entry| entry.depth >= depth) {
            match entry.bound {
                Bound::AtLeast if entry.gain < window.beta => {}
                Bound::AtMost if entry.gain > window.alpha => {}
                _ => return Ok(entry.gain),
            }
        }

        let glance = scale.glance(board, &prediction);
        // An earlier search knows better than the network, as far as its bound goes.
        let guess = entry.map_or(glance, |entry| match entry.bound {
            Bound::AtLeast => glance.max(entry.gain),
            Bound::AtMost => glance.min(entry.gain),
            Bound::Exactly => entry.gain,
        });
        if depth <= scale.trusted_depth(guess, &prediction, window) || self.history.ply() >= MAX_PLY
        {
            return Ok(guess);
        }

        let order = Order::new(legal, &prediction, entry.map(|entry| entry.best));
        let is_pulled = matches!(scale, Scale::Odds(_)) && legal.len() > 1;
        let pull = is_pulled.then(|| Pull::new(glance, &prediction, depth));
        let window = pull.map_or(window, |pull| pull.widen(window));
        let mut result = self.search_moves(board, scale, &order, depth, window)?;
        result.gain = pull.map_or(result.gain, |pull| pull.apply(result.gain));
        if depth > 0 {
            self.transpositions.put(key, result);
        }
        Ok(result.gain)
    }

    fn search_moves(
        &mut self,
        board: Board,
        scale: Scale,
        order: &Order,
        depth: Depth,
        mut window: Window,
    ) -> Result<Entry, Halted> {
        let full_depth = depth - order.cheapest();
        let mut result = Entry { gain: -INFINITE, bound: Bound::AtMost, depth, best: Move::Pass };
        for (index, (mv, cost)) in order.iter().enumerate() {
            let gain = if index == 0 {
                self.try_move(board, scale, mv, full_depth, window)?
            } else if depth - cost < OVERDRAFT {
                break;
            } else {
                match self.try_move(board, scale, mv, depth - cost, Window::above(window.alpha))? {
                    gain if gain > window.alpha => {
                        self.try_move(board, scale, mv, full_depth, window)?
                    }
                    gain => gain,
                }
            };
            // Bounds from below the window say little about which move is best.
            if index == 0 || gain > window.alpha {
                result.best = mv;
            }
            result.gain = result.gain.max(gain);
            if gain >= window.beta {
                result.bound = Bound::AtLeast;
                break;
            }
            if gain > window.alpha {
                (window.alpha, result.bound) = (gain, Bound::Exactly);
            }
        }
        Ok(result)
    }

    /// The exact gain, if the tables have it and it is worth fetching.
    #[inline]
    fn probe(&mut self, board: Board, depth: Depth) -> Result<Option<Margin>, Halted> {
        if board.stones() > self.job.probed_stones {
            return Ok(None);
        }
        let tables = self.job.tables;
        let mut gain = tables.resident().and_then(|resident| resident.gain(board));
        if gain.is_none() && (depth >= PROBE_DEPTH || self.history.ply() == 1) {
            // Damage is noted for the user, and the search goes on without that value.
            gain = tables.gain(board).ok().flatten();
            self.budget.count_read()?;
        }
        Ok(gain)
    }
}
