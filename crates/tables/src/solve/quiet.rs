//! Finding the best quiet move of each board in a column.

use std::iter;

use fearless_simd::dispatch;

use super::{
    columns::Columns,
    gift::Landing,
    grid::WIDTH,
    kernel::{self, Bytes, Source},
    lines::Part,
    scratch::Scratch,
    workers::{Job, Workers},
};

/// A line that no column has: the children of a move that captures.
const NO_LINE: u32 = u32::MAX / 2;

/// Where one gift leads from a column.
pub(super) struct Children {
    pub sum: u8,
    /// The line for each lane, and its mirror image.
    pub lines: [[u32; WIDTH]; 2],
}

/// Raises the best child of each board on the lines of `part`, and returns the bytes read.
pub(super) fn gather(
    workers: &Workers,
    job: &Job,
    part: Part,
    columns: &Columns,
    scratch: &mut Scratch,
) -> usize {
    let children = find_children(workers, job);
    let mut tiles = job.routes.tiles.iter().filter_map(|tile| {
        let Children { sum, lines } = &children[usize::from(tile.gift)];
        let (column, lines) =
            (columns.get(*sum, tile.column.into()), &lines[usize::from(tile.mirrored)]);
        Some(Source { column, lines, wanted: job.routes.wanted(tile, part)? })
    });
    // It does no harm to take in the last tile twice.
    let pairs = iter::from_fn(|| tiles.next().map(|first| [first, tiles.next().unwrap_or(first)]));
    kernel::gather::<Bytes>(workers.vectors, pairs, scratch)
}

/// For each gift, the number of the row that it makes of each of a column's opposing rows.
fn find_numbers(job: &Job) -> Box<[[u32; WIDTH]]> {
    let numbers = job.routes.gifts.iter().map(|(gift, _)| {
        let (section, mut numbers) =
            (&job.grid.section(job.sum_after(gift)).lines, [NO_LINE; WIDTH]);
        for (number, &row) in numbers.iter_mut().zip(job.lanes) {
            if let Landing::Quiet(row, bar) = gift.land(row) {
                *number = section.number_of(row, bar) as u32;
            }
        }
        numbers
    });
    numbers.collect()
}

/// Where each gift leads.
pub(super) fn find_children(workers: &Workers, job: &Job) -> Vec<Children> {
    let numbers = job.section.numbers[job.column].get_or_init(|| find_numbers(job));
    let mut children = Vec::with_capacity(numbers.len());
    dispatch!(workers.vectors.level, _ => {
        for ((gift, _), &numbers) in job.routes.gifts.iter().zip(numbers) {
            let sum = job.sum_after(gift);
            let (section, mut lines) = (&job.grid.section(sum).lines, [[0; WIDTH]; 2]);
            for (mirrored, lines) in lines.iter_mut().enumerate() {
                for (line, number) in lines.iter_mut().zip(numbers) {
                    *line = section.numbered(number as usize ^ mirrored) as u32;
                }
            }
            children.push(Children { sum, lines });
        }
    });
    children
}
