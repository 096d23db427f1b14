//! Counting the boards of a solved layer by their gains, for the file's footer.

use super::{
    SolveError,
    captures::{self, Smaller},
    code,
    grid::{Cell, Grid, WIDTH},
    kernel::NO_MOVE,
    lines::Tier,
    quiet::{Children, Columns},
    workers::{Job, Report, Workers},
};
use crate::format::GAINS;

#[derive(Default)]
struct Work {
    children: Vec<Children>,
    counts: Vec<[u64; GAINS]>,
}

/// How many unbarred boards have each gain, from −50 up. The lines that have no cells are worked
/// out here, counted and forgotten.
pub(super) fn run(
    workers: &Workers,
    grid: &Grid,
    smaller: Smaller,
    cells: &mut [Cell],
    report: Report,
) -> Result<[u64; GAINS], SolveError> {
    let columns = Columns::new(grid, cells);
    let threads = workers.columns(grid, report, |work: &mut Work, scratch, job| {
        let plain = job.section.lines.count(Tier::Plain);
        let stored = job.section.cells(job.column).len().min(plain);
        work.counts.push(count(job, 0, &columns.write(job)[..stored]));
        if stored < plain {
            captures::gather(workers, job, Tier::Plain, smaller, scratch)?;
            columns.gather(workers, job, Tier::Plain, &mut work.children, scratch);
            let best = &mut scratch.best[..plain];
            best.as_flattened_mut()
                .iter_mut()
                .for_each(|byte| *byte = code::from_child((*byte).min(2 * code::EVEN)));
            work.counts.push(count(job, stored, &best[stored..]));
            best.fill(NO_MOVE);
        }
        Ok(())
    })?;
    let counts = || threads.iter().flat_map(|work| &work.counts);
    Ok(std::array::from_fn(|gain| counts().map(|counts| counts[gain]).sum()))
}

/// The counts for the cells of a column from the line `first` on.
fn count(job: &Job, first: usize, cells: &[Cell]) -> [u64; GAINS] {
    let lines = &job.section.lines;
    let mut by_lane = [[0u32; WIDTH]; 64];
    for (line, cell) in (first..).zip(cells) {
        if lines.number(line) % 2 == 0 || !lines.row(line).0.is_symmetric() {
            for (lane, byte) in cell.iter().enumerate() {
                by_lane[usize::from(byte / 4)][lane] += 1;
            }
        }
    }
    let copies = job.lanes.iter().map(|row| if row.is_symmetric() { 1 } else { 2 });
    std::array::from_fn(|gain| {
        let counts = &by_lane[usize::from(code::EVEN / 4) + GAINS / 2 - gain];
        copies.clone().zip(counts).map(|(copies, &count)| copies * u64::from(count)).sum()
    })
}
