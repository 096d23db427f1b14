//! One sweep of a layer: update every board from its children, a column at a time.
//!
//! Updates are made in place. Gains only move away from 0, so any order reaches the same values,
//! and threads need not wait for each other.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::{Simd, dispatch, prelude::*};

use super::{
    SolveError,
    code::{self, Step},
    columns::Columns,
    floors::{Floors, GROUP},
    grid::{Cell, Grid, Spot, WIDTH, Walk},
    kernel::{NO_MOVE, fetch_past},
    lines::Part,
    quiet,
    tail::Change,
    workers::{Job, Report, Workers},
};
use crate::bits::bits;

/// What a sweep did.
pub(super) struct Swept {
    pub changed: usize,
    /// The changes, as far as they were asked for.
    pub changes: Vec<Vec<Change>>,
    /// The bytes of the layer that it read and wrote.
    pub traffic: u64,
}

#[derive(Default)]
struct Work {
    changes: Vec<Change>,
    traffic: usize,
}

/// Updates the lines that `part` picks in each column, and lists the changes until there are more
/// than `listed`.
pub(super) fn run(
    workers: &Workers,
    grid: &Grid,
    (cells, floors): (&mut [Cell], &[Vec<Floors>]),
    part: &(dyn Fn(&Job) -> Option<Part> + Sync),
    listed: usize,
    report: Report,
) -> Result<Swept, SolveError> {
    let (columns, changed) = (Columns::new(grid.split(cells)), AtomicUsize::new(0));
    let threads = workers.columns(grid, Walk::Inward, report, |work: &mut Work, scratch, job| {
        let Some(part) = part(job) else { return Ok(()) };
        work.traffic += quiet::gather(workers, job, part, &columns, scratch);

        let lines = part.range(|tier| job.section.lines.count(tier));
        let (first, best) = (lines.start, &mut scratch.best[lines]);
        work.traffic += 2 * size_of_val(best);
        let cells = &mut **columns.get(job.sum, job.column).write();
        let floors = &floors[usize::from(job.sum)][job.column];
        let changes = (listed > 0 && changed.load(Relaxed) <= listed).then_some(&mut work.changes);
        let count = dispatch!(workers.vectors.level, simd => store(simd, job, best, (cells, first), floors, changes));
        changed.fetch_add(count, Relaxed);
        Ok(())
    })?;
    Ok(Swept {
        changed: changed.into_inner(),
        traffic: threads.iter().map(|work| work.traffic as u64).sum(),
        changes: threads.into_iter().map(|work| work.changes).collect(),
    })
}

/// Moves each board of a column from the line `first` on to the gain of its best child, and counts
/// those that change.
#[inline(always)]
fn store<S: Simd>(
    simd: S,
    job: &Job,
    best: &mut [Cell],
    (cells, first): (&mut [Cell], usize),
    floors: &Floors,
    mut changes: Option<&mut Vec<Change>>,
) -> usize {
    let in_use = u64::MAX >> (WIDTH - job.lanes.len());
    if best.is_empty() {
        return 0;
    }
    let (before, cells) = cells.split_at_mut(first);
    let (words, _) = before[first - first % GROUP..].as_flattened().as_chunks();
    let mut listed_before = floors.before(first, words.iter().copied().map(u64::from_le_bytes));
    let mut count = 0;
    for (line, (best, cell)) in (first as u32..).zip(best.iter_mut().zip(cells)) {
        fetch_past(cell);
        fetch_past(best);
        let Step { next, changed, listed } = code::advance(simd, best, cell, floors, listed_before);
        *best = NO_MOVE;
        if changed != 0 {
            count += (changed & in_use).count_ones() as usize;
            if let Some(changes) = &mut changes {
                list(job, line, changed & in_use, (cell, next.into()), changes);
            }
            next.store_slice(cell);
        }
        listed_before += listed.count_ones() as usize;
    }
    count
}

#[inline(never)]
fn list(job: &Job, line: u32, lanes: u64, (old, new): (&Cell, Cell), changes: &mut Vec<Change>) {
    changes.extend(bits(lanes).map(|lane| {
        let spot = Spot { sum: job.sum, line, lane: (job.column * WIDTH + lane) as u32 };
        Change::new(spot, old[lane], new[lane])
    }));
}
