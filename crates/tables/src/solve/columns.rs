//! The columns of a layer or of its sketch, shared between the threads.

use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::grid::{Cell, WIDTH};
use crate::machine::{Ahead, Picks};

/// By section and column. A thread never holds two locks of the same `Columns`.
pub(super) struct Columns<'a>(Vec<Vec<Shared<'a>>>);

/// The cells of a column, the last of which is spare.
pub(super) struct Shared<'a> {
    cells: RwLock<&'a mut [Cell]>,
    /// What it takes to prefetch with no lock.
    address: usize,
    spare: usize,
}

impl<'a> Columns<'a> {
    pub fn new(sections: Vec<Vec<&'a mut [Cell]>>) -> Columns<'a> {
        let share = |cells: &'a mut [Cell]| Shared {
            address: cells.as_ptr().addr(),
            spare: cells.len() - 1,
            cells: RwLock::new(cells),
        };
        Columns(sections.into_iter().map(|cells| cells.into_iter().map(share).collect()).collect())
    }

    #[inline(always)]
    pub fn get(&self, sum: u8, column: usize) -> &Shared<'a> {
        &self.0[usize::from(sum)][column]
    }
}

impl<'a> Shared<'a> {
    #[inline(always)]
    pub fn read(&self) -> RwLockReadGuard<'_, &'a mut [Cell]> {
        self.cells.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self) -> RwLockWriteGuard<'_, &'a mut [Cell]> {
        self.cells.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// The spare cell stands in for the lines that the column does not have.
    #[inline(always)]
    pub fn pick(&self, lines: &[u32; WIDTH]) -> Picks {
        Picks::new(lines, self.spare)
    }

    #[inline(always)]
    pub fn ahead<'p>(&self, picks: &'p Picks) -> Ahead<'p> {
        picks.ahead(self.address)
    }
}
