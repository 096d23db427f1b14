//! A sketch of a layer, with half a byte for each gain and each floor, for the sweeps that come first.
//!
//! Whether a gain is at least some number of stones, either way, rests only on the same question of
//! its children. So the gains up to 14 can be found with all larger ones cut off there. Those are
//! the slowest to settle, and a sweep of the sketch reads half as much as one of the layer.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::dispatch;

use super::{
    SolveError,
    columns::Columns,
    floors::Floors,
    grid::{Cell, Grid, Section, Walk},
    kernel::{self, Source},
    lines::{Part, Tier},
    nibbles::{self, Nibbles},
    quiet::{self, Children},
    routes::{Tile, Wanted},
    scratch::Scratch,
    sweep::Swept,
    workers::{Job, Report, Workers},
};

pub(super) struct Sketch<'a> {
    workers: &'a Workers,
    grid: &'a Grid,
    gains: Columns<'a>,
    /// What each board's floor offers it, as if that were one more child.
    floors: Columns<'a>,
}

/// For each pair of columns, the lines that are live in either.
fn tiers(section: &Section) -> impl Iterator<Item = Tier> {
    (0..section.columns.len()).step_by(2).map(|column| tier(section, column))
}

fn tier(section: &Section, column: usize) -> Tier {
    let [first, second] = pair(section, column).map(|column| section.columns[column].live);
    first.max(second)
}

/// The columns that share cells, from the first. The last of an odd number is paired with itself.
fn pair(section: &Section, column: usize) -> [usize; 2] {
    [column, (column + 1).min(section.columns.len() - 1)]
}

impl<'a> Sketch<'a> {
    /// The cells that the sketch of a grid takes.
    pub fn cells(grid: &Grid) -> usize {
        let cells = |section: &Section| -> usize {
            tiers(section).map(|tier| section.lines.count(tier) + 1).sum()
        };
        2 * grid.sections.iter().map(cells).sum::<usize>()
    }

    /// Sketches a layer in its first state, in `room`.
    pub fn new(
        workers: &'a Workers,
        grid: &'a Grid,
        (cells, floors): (&mut [Cell], &[Vec<Floors>]),
        mut room: &'a mut [Cell],
        report: Report,
    ) -> Result<Sketch<'a>, SolveError> {
        let mut plane = || {
            let section = |section: &Section| {
                let len = |tier| ..section.lines.count(tier) + 1;
                let cells = tiers(section).map(|tier| room.split_off_mut(len(tier)));
                cells.collect::<Option<_>>().expect("the memory fits the sketch")
            };
            Columns::new(grid.sections.iter().map(section).collect())
        };
        let sketch = Sketch { workers, grid, gains: plane(), floors: plane() };
        let cells = grid.split(cells);
        sketch.pairs(report, |_, job| {
            let sum = usize::from(job.sum);
            let columns = pair(job.section, job.column).map(|column| {
                let live = job.section.lines.count(job.section.columns[column].live);
                (&cells[sum][column][..live], &floors[sum][column])
            });
            let planes = [&sketch.gains, &sketch.floors];
            let [mut gains, mut floors] =
                planes.map(|all| all.get(job.sum, job.column / 2).write());
            dispatch!(workers.vectors.level, simd => {
                nibbles::draw(simd, columns, &mut gains, &mut floors)
            });
        })?;
        Ok(sketch)
    }

    /// Updates every live board.
    pub fn sweep(&self, report: Report) -> Result<Swept, SolveError> {
        let (level, changed, traffic) =
            (self.workers.vectors.level, AtomicUsize::new(0), AtomicUsize::new(0));
        self.pairs(report, |scratch, job| {
            let read = self.gather(job, scratch);
            let floors = self.floors.get(job.sum, job.column / 2).read();
            let mut gains = self.gains.get(job.sum, job.column / 2).write();
            let best = &mut scratch.best[..gains.len() - 1];
            traffic.fetch_add(read + 3 * size_of_val(best), Relaxed);
            let count = dispatch!(level, simd => nibbles::store(simd, best, &floors, &mut gains));
            changed.fetch_add(count, Relaxed);
        })?;
        let traffic = traffic.into_inner() as u64;
        Ok(Swept { changed: changed.into_inner(), changes: Vec::new(), traffic })
    }

    /// Moves the layer from its first state to the gains of the sketch.
    pub fn finish(
        self,
        (cells, floors): (&mut [Cell], &[Vec<Floors>]),
        report: Report,
    ) -> Result<(), SolveError> {
        let columns = Columns::new(self.grid.split(cells));
        let copy = |(): &mut (), _: &mut Scratch, job: &Job| {
            let gains = self.gains.get(job.sum, job.column / 2).read();
            let cells = &mut columns.get(job.sum, job.column).write();
            let cells = &mut cells[..job.section.lines.count(job.column().live)];
            let floors = &floors[usize::from(job.sum)][job.column];
            let shift = 4 * (job.column % 2) as u32;
            dispatch!(self.workers.vectors.level, simd => {
                nibbles::copy(simd, &gains, shift, cells, floors)
            });
            Ok(())
        };
        self.workers.columns(self.grid, Walk::Inward, report, copy).map(drop)
    }

    /// Works on the first column of every pair.
    fn pairs(
        &self,
        report: Report,
        work: impl Fn(&mut Scratch, &Job) + Sync,
    ) -> Result<(), SolveError> {
        let first = |(): &mut (), scratch: &mut Scratch, job: &Job| {
            if job.column.is_multiple_of(2) {
                work(scratch, job);
            }
            Ok(())
        };
        self.workers.columns(self.grid, Walk::Inward, report, first).map(drop)
    }

    /// Finds the best child of each board of a pair, and returns the bytes read.
    fn gather(&self, job: &Job, scratch: &mut Scratch) -> usize {
        let part = Part::all(tier(job.section, job.column));
        let children = pair(job.section, job.column)
            .map(|column| quiet::find_children(self.workers, &job.beside(column)));
        let sources = |tiles: &[Tile]| {
            let mut both = [Wanted::default(); 2];
            for tile in tiles {
                both[usize::from(tile.column % 2)] =
                    job.routes.wanted(tile, part).unwrap_or_default();
            }
            let (Tile { gift, column, mirrored, .. }, quarters) =
                (tiles[0], both[0].quarters | both[1].quarters);
            let source = |half: usize| {
                let Children { sum, lines } = &children[half][usize::from(gift)];
                let (column, lines) =
                    (self.gains.get(*sum, usize::from(column / 2)), &lines[usize::from(mirrored)]);
                Source { column, lines, wanted: Wanted { quarters, ..both[half] } }
            };
            (quarters != 0).then(|| [source(0), source(1)])
        };
        let pairs = job.routes.tiles.chunk_by(|a, b| a.pair() == b.pair()).filter_map(sources);
        kernel::gather::<Nibbles>(self.workers.vectors, pairs, scratch)
    }
}

#[cfg(test)]
mod tests {
    use alemungula_rules::Rules;

    use super::*;
    use crate::solve::{
        Vectors,
        captures::{self, Smaller},
        code,
        gift::{Lap, Sowings},
        kernel::NO_MOVE,
        recent::Recent,
        small, sweep,
    };

    #[test]
    fn a_settled_sketch_leaves_only_the_gains_that_it_cut_off() {
        for rules in Rules::ALL {
            let sowings = Sowings::new(rules, Lap::Sows);
            let mut workers = Workers::new(sowings, 18, 2, Vectors::default()).unwrap();
            workers.prepare(18);
            let (grid, report) = (&Grid::new(rules, 18), &|_| Ok(()));
            let (cells, room) =
                (&mut vec![NO_MOVE; grid.cells], &mut vec![[77; 64]; Sketch::cells(grid)]);
            let smaller = Smaller { tables: &small(rules, 16), recent: &Recent::default() };
            let floors = &captures::run(&workers, grid, smaller, cells, report).unwrap();

            let sketch = Sketch::new(&workers, grid, (cells, floors), room, report).unwrap();
            while sketch.sweep(report).unwrap().changed > 0 {}
            sketch.finish((cells, floors), report).unwrap();

            let (sketched, live) = (cells.clone(), |job: &Job| Some(Part::all(job.column().live)));
            let swept = sweep::run(&workers, grid, (cells, floors), &live, 0, report).unwrap();
            assert!(swept.changed > 0);
            for (&old, &new) in sketched.as_flattened().iter().zip(cells.as_flattened()) {
                assert!(old == new || (code::gain(old) as i8).abs() >= 14, "{rules}");
            }
        }
    }
}
