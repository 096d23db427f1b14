//! Finding the best quiet move of each board in a column.

use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

use fearless_simd::{Simd, dispatch};

use super::{
    gift::Landing,
    grid::{Cell, Grid, WIDTH},
    kernel,
    lines::Part,
    routes::Tile,
    scratch::Scratch,
    workers::{Job, Workers},
};
use crate::machine::Picks;

/// A line that no column has: the children of a move that captures.
const NO_LINE: u32 = u32::MAX / 2;

/// A layer's cells, shared between the threads.
pub(super) struct Columns<'a> {
    /// The address of the first cell, for prefetching.
    base: usize,
    /// By section and column. A thread never holds two of these locks at once.
    locks: Vec<Vec<RwLock<&'a mut [Cell]>>>,
}

/// Where one gift leads from a column.
pub(super) struct Children {
    sum: u8,
    /// The line for each lane, and its mirror image.
    lines: [[u32; WIDTH]; 2],
}

impl<'a> Columns<'a> {
    pub fn new(grid: &Grid, cells: &'a mut [Cell]) -> Columns<'a> {
        Columns { base: cells.as_ptr().addr(), locks: grid.split(cells, RwLock::new) }
    }

    pub fn write(&self, job: &Job) -> RwLockWriteGuard<'_, &'a mut [Cell]> {
        self.locks[usize::from(job.sum)][job.column].write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Raises the best child of each board on the lines of `part`, and returns the bytes read.
    /// `children` is room to work in.
    pub fn gather(
        &self,
        workers: &Workers,
        job: &Job,
        part: Part,
        children: &mut Vec<Children>,
        scratch: &mut Scratch,
    ) -> usize {
        dispatch!(workers.vectors.level, simd => {
            find_children(job, children);
            self.read_tiles(simd, job, part, children, scratch)
        })
    }

    #[inline(always)]
    fn read_tiles<S: Simd>(
        &self,
        simd: S,
        job: &Job,
        part: Part,
        children: &[Children],
        scratch: &mut Scratch,
    ) -> usize {
        let wanted = |tile| Some((tile, job.routes.wanted(tile, part)?));
        let mut tiles = job.routes.tiles.iter().filter_map(wanted);
        let Some((mut tile, mut wanted)) = tiles.next() else { return 0 };
        let (mut picks, mut read) = ([self.find(job, tile, children).0; 2], 0);
        for turn in 0.. {
            let next = tiles.next();
            let address;
            (picks[!turn & 1], address) =
                self.find(job, next.map_or(tile, |next| next.0), children);
            let fetch = |eighth| picks[!turn & 1].prefetch(address, eighth);

            let sum = children[usize::from(tile.gift)].sum;
            let lock = &self.locks[usize::from(sum)][usize::from(tile.column)];
            let cells = lock.read().unwrap_or_else(PoisonError::into_inner);
            kernel::spread(simd, picks[turn & 1].of(&cells), wanted, scratch, fetch);
            read += WIDTH * WIDTH;
            let Some(next) = next else { break };
            (tile, wanted) = next;
        }
        read
    }

    /// The cells of a tile, and the address of their column.
    #[inline(always)]
    fn find(&self, job: &Job, tile: &Tile, children: &[Children]) -> (Picks, usize) {
        let Children { sum, lines } = &children[usize::from(tile.gift)];
        let cells = job.grid.section(*sum).cells(tile.column.into());
        (
            Picks::new(&lines[usize::from(tile.mirrored)], cells.len()),
            self.base + cells.start * WIDTH,
        )
    }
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

#[inline(always)]
fn find_children(job: &Job, children: &mut Vec<Children>) {
    let numbers = job.section.numbers[job.column].get_or_init(|| find_numbers(job));
    children.clear();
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
}
