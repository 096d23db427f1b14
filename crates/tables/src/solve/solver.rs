//! One layer from start to end.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use alemungula_rules::{Rules, STONES};

use super::{
    LayerReport, SolveError, Stage, Vectors,
    captures::{self, Smaller},
    census,
    gift::Sowings,
    grid::{Cell, Grid, WIDTH},
    pack::{self, Sink},
    recent::Recent,
    scratch::BLOCKS,
    spare::Spare,
    sweep,
    sweeps::{BOARDS_PER_CHANGE, Sweeps},
    tail::{self, Change},
    workers::{Job, Workers},
};
use crate::{
    Layer, MemorySource, TableFile, Tables,
    blocks::Blocks,
    index,
    machine::{self, Buffer},
    order,
    row::Row,
};

/// Takes a stage and the share of it that is done, and fails if the solve should stop.
pub(super) type StageReport<'a> = &'a (dyn Fn(Stage, f64) -> Result<(), SolveError> + Sync);

pub(super) struct Solver {
    workers: Workers,
    cells: Buffer,
    recent: Recent,
    spare: Spare,
    /// The sweeps that the last layer took: the best guess for the next.
    sweeps: u32,
}

impl Solver {
    /// A solver for layers of at most `stones`.
    pub fn new(
        sowings: Sowings,
        stones: u8,
        threads: usize,
        vectors: Vectors,
        spare: Spare,
    ) -> Result<Solver, SolveError> {
        let cells = most_cells(sowings.rules, stones).max(spare.cells);
        let build = || {
            Ok(Solver {
                workers: Workers::new(sowings, stones, threads, vectors)?,
                cells: Buffer::new(cells.saturating_mul(size_of::<Cell>()))?,
                recent: Recent::default(),
                spare,
                sweeps: 14,
            })
        };
        build().map_err(SolveError::System)
    }

    /// The most memory that a solver needs.
    pub fn memory(rules: Rules, stones: u8, threads: usize) -> u64 {
        /// The routes of a mover row and its place in the index.
        const BYTES_PER_ROW: u64 = 56;
        /// The floors of a cell. About a sixth of the boards have one.
        const BYTES_OF_FLOORS: u64 = 6;
        // The bytes of a large layer do not fit a 32-bit `usize`.
        let cells = most_cells(rules, stones) as u64;
        // One round of changes is read while the next is listed.
        let changes =
            2 * (cells * WIDTH as u64 / BOARDS_PER_CHANGE as u64) * size_of::<Change>() as u64;
        let rows: u64 = (0..=stones).map(|sum| Row::count(sum) as u64).sum();
        // A column has four bytes a lane for each gift, and each stone adds two gifts at most.
        let numbers = (0..=stones)
            .map(|sum| 4 * (2 * u64::from(sum) + 1) * order::lanes(stones - sum) as u64);
        let shared = cells * (WIDTH as u64 + BYTES_OF_FLOORS)
            + changes
            + rows * BYTES_PER_ROW
            + numbers.sum::<u64>();
        shared + threads as u64 * Solver::thread_memory(rules, stones)
    }

    /// What each thread adds to that.
    pub fn thread_memory(rules: Rules, stones: u8) -> u64 {
        (Workers::scratch_bytes(rules, stones) + Blocks::bytes(BLOCKS)) as u64 + pack::THREAD_BYTES
    }

    /// Solves the layer after the `smaller` ones, and passes its file to `write`.
    pub fn next_layer(
        &mut self,
        smaller: &Tables,
        write: &mut Sink,
        report: StageReport,
    ) -> Result<LayerReport, SolveError> {
        let (started, stones) = (Instant::now(), smaller.stones() + 2);
        self.workers.prepare(stones);
        self.recent.shrink(self.spare.share(stones).recent);
        let (grid, preparing) = (&Grid::new(smaller.rules(), stones), started.elapsed());
        let mut layer = self.settle(grid, smaller, report)?;
        layer.captures += preparing;

        let (started, room) = (Instant::now(), self.spare.share(stones + 2).recent);
        let (workers, cells) = (&self.workers, self.cells.chunks());
        let smaller = Smaller { tables: smaller, recent: &self.recent };
        let counts = census::run(workers, grid, smaller, cells, &|_| report(Stage::Writing, 0.0))?;
        let mut counted = |bytes: &[u8]| {
            layer.bytes += bytes.len() as u64;
            write(bytes)
        };
        let copy = self.recent.add(stones, room).map_err(SolveError::System)?;
        pack::run(workers, grid, cells, counts, copy, &mut counted, &|done| {
            report(Stage::Writing, done)
        })?;
        layer.writing = started.elapsed();
        Ok(layer)
    }

    /// Gives every cell of the grid its last value.
    fn settle(
        &mut self,
        grid: &Grid,
        smaller: &Tables,
        report: StageReport,
    ) -> Result<LayerReport, SolveError> {
        let mut layer = LayerReport::new(grid.stones, index::boards(grid.stones));
        let mut clock = Instant::now();
        let mut lap = || -> Duration { std::mem::replace(&mut clock, Instant::now()).elapsed() };

        let (workers, cells) = (&self.workers, self.cells.chunks());
        let smaller = Smaller { tables: smaller, recent: &self.recent };
        let floors =
            &captures::run(workers, grid, smaller, cells, &|done| report(Stage::Captures, done))?;
        layer.captures = lap();

        let (cells, room) = cells.split_at_mut(grid.cells);
        let mut sweeps = Sweeps { workers, grid, expected: self.sweeps, layer: &mut layer, report };
        if self.spare.share(grid.stones).is_sketched {
            sweeps.sketch((cells, floors), room)?;
        }
        let changes = sweeps.until_few((cells, floors))?;
        self.sweeps = layer.sweeps;
        layer.sweeping = lap();

        tail::run(workers, grid, (self.cells.shared_words(), floors), changes, &|done| {
            report(Stage::Tail, done)
        })?;
        layer.tail = lap();

        let cells = self.cells.chunks();
        let waiting = |job: &Job| job.column().waiting();
        layer.traffic +=
            sweep::run(workers, grid, (cells, floors), &waiting, 0, &|_| report(Stage::Tail, 1.0))?
                .traffic;
        layer.sweeping += lap();
        Ok(layer)
    }
}

/// The cells of the largest grid up to `stones`. That of the top layer need not be the largest.
pub(super) fn most_cells(rules: Rules, stones: u8) -> usize {
    let cells = |stones| Grid::new(rules, stones).cells;
    index::layers(stones).rev().take(2).map(cells).max().unwrap_or(0)
}

/// Solves the layers of at most `stones` with no folder.
pub(super) fn in_memory(
    sowings: Sowings,
    stones: u8,
    finished: &mut dyn FnMut(LayerReport),
) -> Result<Tables, SolveError> {
    let rules = sowings.rules;
    let mut solver = Solver::new(
        sowings,
        stones.min(STONES),
        machine::cores(),
        Vectors::default(),
        Spare::default(),
    )?;
    let mut tables = Tables::empty(rules);
    for stones in index::layers(stones) {
        let (file, mut written) = (TableFile { rules, stones }, Vec::new());
        let mut write = |bytes: &[u8]| {
            written.extend(bytes);
            Ok(())
        };
        finished(solver.next_layer(&tables, &mut write, &|_, _| Ok(()))?);
        let source = MemorySource::default();
        source.insert(file, written);
        tables.layers.push(Layer::open(&(Arc::new(source) as _), file)?);
    }
    Ok(tables)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{gift::Lap, lines::Tier};

    /// As in the top layer, which is too large for a test.
    #[test]
    fn lines_with_no_cells_are_counted_all_the_same() {
        for rules in Rules::ALL {
            let sowings = || Sowings::new(rules, Lap::Sows);
            let smaller = in_memory(sowings(), 18, &mut drop).unwrap();
            let mut solver =
                Solver::new(sowings(), 20, 2, Vectors::default(), Spare::default()).unwrap();
            solver.workers.prepare(20);
            let grids = [Tier::Plain, Tier::Fuller].map(|least| Grid::storing(least, rules, 20));
            assert!(grids[1].cells < grids[0].cells);
            let [all, fewer] = grids.map(|grid| {
                solver.settle(&grid, &smaller, &|_, _| Ok(())).unwrap();
                let smaller = Smaller { tables: &smaller, recent: &solver.recent };
                census::run(&solver.workers, &grid, smaller, solver.cells.chunks(), &|_| Ok(()))
                    .unwrap()
            });
            assert_eq!((fewer, fewer.iter().sum()), (all, index::boards(20)));
        }
    }
}
