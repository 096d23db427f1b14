//! Reading many cells of a slice for the price of one bounds check.
#![allow(unsafe_code)]

use std::slice;

use super::prefetch;

const N: usize = 64;
type Cell = [u8; N];

/// Some 64 cells of a slice, by their offsets in bytes, which all lie within it.
#[derive(Clone, Copy)]
pub(crate) struct Picks {
    offsets: [u32; N],
    last: u32,
}

impl Picks {
    /// The cells with these numbers. The `last` cell stands in for those past it.
    #[inline(always)]
    pub fn new(numbers: &[u32; N], last: usize) -> Picks {
        assert!(last <= u32::MAX as usize / N, "the offsets fit 32 bits");
        let (mut offsets, last) = (*numbers, last as u32);
        for offset in &mut offsets {
            *offset = last.min(*offset) * N as u32;
        }
        Picks { offsets, last }
    }

    /// Prepares to load them from the slice at `address`.
    #[inline(always)]
    pub fn ahead(&self, address: usize) -> Ahead<'_> {
        Ahead { offsets: self.offsets.iter(), address }
    }

    /// Gives each of them by its place among the 64.
    #[inline(always)]
    pub fn of<'a>(&'a self, cells: &'a [Cell]) -> impl Fn(usize) -> &'a Cell + Copy {
        assert!((self.last as usize) < cells.len(), "the slice has the last cell");
        // SAFETY: each offset is that of a cell up to `last`, which the slice has.
        move |place| unsafe { &*cells.as_ptr().byte_add(self.offsets[place] as usize) }
    }
}

/// The cells that are yet to be prefetched.
#[derive(Default)]
pub(crate) struct Ahead<'a> {
    offsets: slice::Iter<'a, u32>,
    address: usize,
}

impl Ahead<'_> {
    #[inline(always)]
    pub fn fetch_one(&mut self) {
        if let Some(&offset) = self.offsets.next() {
            prefetch(self.address + offset as usize);
        }
    }

    #[inline(always)]
    pub fn fetch_all(self) {
        self.offsets.for_each(|&offset| prefetch(self.address + offset as usize));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_pick_reaches_past_the_last_cell() {
        let cells = [[0; N], [1; N], [2; N]];
        let picks = Picks::new(&std::array::from_fn(|place| [1, 0, 3, u32::MAX][place % 4]), 2);
        assert_eq!([0, 1, 2, 63].map(|place| picks.of(&cells)(place)[N - 1]), [1, 0, 2, 2]);
        assert!(std::panic::catch_unwind(|| picks.of(&cells[..2])(0)[0]).is_err());
    }
}
