//! Counting the boards of a solved layer by their gains, for the file's footer.

use fearless_simd::{Simd, dispatch, prelude::*, u8x64};

use super::{
    SolveError,
    captures::{self, Smaller},
    code,
    columns::Columns,
    grid::{Cell, Grid, WIDTH, Walk},
    kernel::NO_MOVE,
    lines::{Part, Tier},
    quiet,
    workers::{Job, Report, Workers},
};
use crate::format::GAINS;

/// How many unbarred boards have each gain, from −50 up. The lines that have no cells are worked
/// out here, counted and forgotten.
pub(super) fn run(
    workers: &Workers,
    grid: &Grid,
    smaller: Smaller,
    cells: &mut [Cell],
    report: Report,
) -> Result<[u64; GAINS], SolveError> {
    let columns = Columns::new(grid.split(cells));
    let threads =
        workers.columns(grid, Walk::Up, report, |counts: &mut Vec<_>, scratch, job| {
            let plain = job.section.lines.count(Tier::Plain);
            let stored = job.section.cells(job.column).len().min(plain);
            counts.push(count(workers, job, 0, &columns.get(job.sum, job.column).read()[..stored]));
            if stored < plain {
                let part = Part { past: Some(job.column().stored), within: Tier::Plain };
                captures::gather(workers, job, part, smaller, scratch)?;
                quiet::gather(workers, job, part, &columns, scratch);
                let best = &mut scratch.best[stored..plain];
                best.as_flattened_mut()
                    .iter_mut()
                    .for_each(|byte| *byte = code::from_child((*byte).min(2 * code::EVEN)));
                counts.push(count(workers, job, stored, best));
                best.fill(NO_MOVE);
            }
            Ok(())
        })?;
    let counts = || threads.iter().flatten();
    Ok(std::array::from_fn(|gain| counts().map(|counts| counts[gain]).sum()))
}

/// The counts for the cells of a column from the line `first` on.
fn count(workers: &Workers, job: &Job, first: usize, cells: &[Cell]) -> [u64; GAINS] {
    let lines = &job.section.lines;
    let is_new = |line| lines.number(line).is_multiple_of(2) || !lines.row(line).0.is_symmetric();
    let cells: Vec<_> =
        (first..).zip(cells).filter(|cell| is_new(cell.0)).map(|cell| cell.1).collect();
    let mut by_lane = [[0; WIDTH]; 64];
    dispatch!(workers.vectors.level, simd => tally(simd, &cells, &mut by_lane));
    let copies = job.lanes.iter().map(|row| if row.is_symmetric() { 1 } else { 2 });
    std::array::from_fn(|gain| {
        let counts = &by_lane[usize::from(code::EVEN / 4) + GAINS / 2 - gain];
        copies.clone().zip(counts).map(|(copies, &count)| copies * u64::from(count)).sum()
    })
}

/// Adds up how often each lane has each value of a byte's upper six bits.
#[inline(always)]
fn tally<S: Simd>(simd: S, cells: &[&Cell], by_lane: &mut [[u32; WIDTH]; 64]) {
    /// The values that are counted in one pass, in registers.
    const TOGETHER: usize = 8;
    let zero = u8x64::splat(simd, 0);
    for cells in cells.chunks(u8::MAX.into()) {
        let (mut least, mut most) = (!zero, zero);
        for &cell in cells {
            let cell = u8x64::from_slice(simd, cell);
            (least, most) = (least.min(cell), most.max(cell));
        }
        let least = Cell::from(least).into_iter().fold(u8::MAX, u8::min) / 4;
        let most = Cell::from(most).into_iter().fold(0, u8::max) / 4;
        for first in (least..=most).step_by(TOGETHER) {
            let mut counts = [zero; TOGETHER];
            for &cell in cells {
                let past = (u8x64::from_slice(simd, cell) & code::GAIN) - 4 * first;
                for (value, count) in counts.iter_mut().enumerate() {
                    *count = past.simd_eq(4 * value as u8).select(*count + 1, *count);
                }
            }
            for (sums, count) in by_lane[first.into()..].iter_mut().zip(counts) {
                for (sum, count) in sums.iter_mut().zip(Cell::from(count)) {
                    *sum += u32::from(count);
                }
            }
        }
    }
}
