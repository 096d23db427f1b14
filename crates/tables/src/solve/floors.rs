//! The floors below 0 of one column, which do not fit the boards' own bytes; see [`super::code`].
//!
//! Most boards have no capture, or one that loses nothing. So a list of the others takes a fraction
//! of the memory that four bits for every board would.

use fearless_simd::{Simd, prelude::*, u8x32, u8x64};

use super::code;

/// The cells from one entry of [`Floors::starts`] to the next.
pub(super) const GROUP: usize = 8;

/// Four bits for each listed board, in the order of their bytes.
pub(super) struct Floors {
    /// They end in spare bytes, so that a vector can be read from any of them.
    nibbles: Box<[u8]>,
    /// The number of listed boards before each group of cells.
    starts: Box<[u32]>,
}

impl Floors {
    pub fn new(numbers: &[u8], starts: &[u32]) -> Floors {
        let (pairs, odd) = numbers.as_chunks();
        let nibbles = pairs.iter().map(|[first, second]| first | second << 4);
        Floors {
            nibbles: nibbles.chain(odd.iter().copied()).chain([0; 32]).collect(),
            starts: starts.into(),
        }
    }

    /// The number of the listed board that has `before` others before it.
    #[inline]
    pub fn get(&self, before: usize) -> u8 {
        self.nibbles[before / 2] >> (4 * (before % 2)) & 15
    }

    /// The same for that board and the 63 after it.
    #[inline(always)]
    pub fn many<S: Simd>(&self, simd: S, before: usize) -> u8x64<S> {
        let even = u8x32::from_slice(simd, &self.nibbles[before / 2..][..32]);
        let odd = u8x32::from_slice(simd, &self.nibbles[before.div_ceil(2)..][..32]);
        let shift = 4 * (before % 2) as u32;
        let (low, high) = (even >> shift).interleave(odd >> (4 - shift));
        low.combine(high) & 15
    }

    /// The number of listed boards before the group of `line`, and in `words` from that group.
    #[inline]
    pub fn before(&self, line: usize, words: impl Iterator<Item = u64>) -> usize {
        // No byte of the sum can overflow, as a group has 64 words.
        let sums = words.map(code::listed_in).sum::<u64>().to_le_bytes();
        self.starts[line / GROUP] as usize + sums.map(usize::from).iter().sum::<usize>()
    }
}
