//! The values of the layers that were solved last, unpacked, as far as there is memory to spare.
//!
//! Nine captures in ten lead to one of the two layers below. From their files, each block would be
//! unpacked about three times, as the boards that lead to it lie in different sections.

use std::{collections::VecDeque, io};

use super::grid::WIDTH;
use crate::{index::Index, machine::Buffer};

/// The most layers that are kept.
const LAYERS: usize = 2;

/// By stones, oldest first. Each ends in spare bytes, so that a cell can be read from any place.
#[derive(Default)]
pub(super) struct Recent(VecDeque<(u8, Buffer)>);

impl Recent {
    /// The most memory that is of use to the layer of `stones`.
    pub fn wanted(stones: u8) -> u64 {
        (2..stones).step_by(2).rev().take(LAYERS).map(bytes).sum()
    }

    /// The values of a layer, in the order of its file.
    pub fn get(&self, stones: u8) -> Option<&[u8]> {
        self.0.iter().find(|layer| layer.0 == stones).map(|layer| layer.1.as_ref())
    }

    /// Drops the oldest layers until the rest fit in `room` bytes.
    pub fn shrink(&mut self, room: u64) {
        while self.0.iter().map(|layer| bytes(layer.0)).sum::<u64>() > room {
            self.0.pop_front();
        }
    }

    /// A place for the values of one more layer, if that fits in `room` bytes.
    pub fn add(&mut self, stones: u8, room: u64) -> io::Result<Option<&mut [u8]>> {
        let Some(left) = room.min(Recent::wanted(stones + 2)).checked_sub(bytes(stones)) else {
            return Ok(None);
        };
        self.shrink(left);
        self.0.push_back((stones, Buffer::new(bytes(stones) as usize)?));
        Ok(self.0.back_mut().map(|layer| layer.1.bytes()))
    }
}

fn bytes(stones: u8) -> u64 {
    Index::of(stones).len() + WIDTH as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_layers_that_fit_are_kept() {
        let mut recent = Recent::default();
        let mut add = |stones, room| {
            recent.add(stones, room).unwrap();
            recent.0.iter().map(|layer| layer.0).collect::<Vec<_>>()
        };
        assert_eq!(add(8, u64::MAX), [8]);
        assert_eq!(add(10, u64::MAX), [8, 10]);
        assert_eq!(add(12, u64::MAX), [10, 12]);
        assert_eq!(add(14, bytes(12) + bytes(14) - 1), [14]);
        assert_eq!(add(16, bytes(16) - 1), [14]);
    }
}
