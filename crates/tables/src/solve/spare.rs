//! What a solve does with the memory that it does not need: it sketches each layer first, and keeps
//! the last ones unpacked.

use std::collections::BTreeMap;

use alemungula_rules::Rules;

use super::{
    grid::{Grid, WIDTH},
    recent::Recent,
    sketch::Sketch,
    solver::{self, Solver},
};

/// So many recent layers save more time for their memory than a sketch does.
const RECENT_FIRST: usize = 2;

/// One layer's use of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub is_sketched: bool,
    /// The bytes for recent layers.
    pub recent: u64,
}

#[derive(Default)]
pub(super) struct Spare {
    shares: BTreeMap<u8, Share>,
    /// The most cells of any layer with its sketch. A sketch lies where larger layers will.
    pub cells: usize,
}

impl Spare {
    /// The most that is of use to the layer of `stones`, in bytes.
    pub fn wanted(rules: Rules, stones: u8) -> u64 {
        bytes(Sketch::cells(&Grid::new(rules, stones))) + Recent::wanted(stones)
    }

    /// Shares out what each of these layers leaves of `allowed` bytes.
    pub fn new(rules: Rules, layers: &[u8], threads: usize, allowed: u64) -> Spare {
        let mut spare = Spare::default();
        let room = |&stones: &u8| {
            let free = allowed.saturating_sub(Solver::memory(rules, stones, threads));
            (solver::most_cells(rules, stones), free)
        };
        let rooms: Vec<_> = layers.iter().map(room).collect();
        for (place, &stones) in layers.iter().enumerate() {
            let (grid, (needed, free)) = (Grid::new(rules, stones), rooms[place]);
            // Cells that a smaller layer has used stay in memory.
            let left = |cells: usize| {
                free.saturating_sub(bytes(cells.max(spare.cells).saturating_sub(needed)))
            };
            let with_sketch = grid.cells + Sketch::cells(&grid);
            let fits =
                |&(needed, free): &(usize, u64)| bytes(with_sketch.saturating_sub(needed)) <= free;
            let is_sketched = left(with_sketch) > Recent::of_last(RECENT_FIRST, stones)
                && rooms[place..].iter().all(fits);
            let cells = if is_sketched { with_sketch } else { needed };
            spare.shares.insert(stones, Share { is_sketched, recent: left(cells) });
            spare.cells = spare.cells.max(cells);
        }
        spare
    }

    pub fn share(&self, stones: u8) -> Share {
        self.shares.get(&stones).copied().unwrap_or_default()
    }
}

fn bytes(cells: usize) -> u64 {
    cells as u64 * WIDTH as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index;

    #[test]
    fn no_layer_takes_more_than_is_allowed_and_all_are_sketched_if_that_is_enough() {
        let (layers, top) = (Vec::from_iter(index::layers(28)), 28);
        for (rules, tenths) in Rules::ALL.into_iter().flat_map(|r| (0..=10).map(move |t| (r, t))) {
            let threads = [1024, 2][tenths as usize % 2];
            let allowed =
                Solver::memory(rules, top, threads) + Spare::wanted(rules, top) * tenths / 10;
            let (spare, mut used) = (Spare::new(rules, &layers, threads, allowed), 0);
            for &stones in &layers {
                let (grid, share) = (Grid::new(rules, stones), spare.share(stones));
                let sketch = usize::from(share.is_sketched) * Sketch::cells(&grid);
                used = used.max(grid.cells + sketch);
                let extra = bytes(used - grid.cells) + share.recent;
                assert!(
                    Solver::memory(rules, stones, threads) + extra <= allowed,
                    "{rules} {stones}"
                );
                assert!(share.is_sketched || tenths < 10);
            }
            assert_eq!(spare.cells, used);
            assert!(!spare.share(top).is_sketched || tenths > 0);
        }
    }
}
