//! The values of the layers that were solved last, unpacked, as far as there is memory to spare.
//!
//! Nearly every capture leads to one of the four layers below. From their files, each block would be
//! unpacked about three times, as the boards that lead to it lie in different sections.

use std::{collections::VecDeque, io, ops::Range};

use super::grid::WIDTH;
use crate::{index::Index, machine::Buffer};

/// The most layers that are kept.
const LAYERS: usize = 4;

/// Oldest first.
#[derive(Default)]
pub(super) struct Recent(VecDeque<Unpacked>);

/// The values of one layer that a capture can lead to: those where the mover has an empty hole.
pub(super) struct Unpacked {
    stones: u8,
    /// For each section, the places of those values in the file and where they start here.
    sections: Vec<(Range<u64>, usize)>,
    /// They end in spare bytes, so that a cell can be read from any of them.
    values: Buffer,
}

impl Recent {
    /// The most memory that is of use to the layer of `stones`.
    pub fn wanted(stones: u8) -> u64 {
        Recent::of_last(LAYERS, stones)
    }

    /// The memory of so many layers below that of `stones`.
    pub fn of_last(layers: usize, stones: u8) -> u64 {
        (2..stones).step_by(2).rev().take(layers).map(bytes).sum()
    }

    pub fn get(&self, stones: u8) -> Option<&Unpacked> {
        self.0.iter().find(|layer| layer.stones == stones)
    }

    /// Gives up the oldest layers until the rest fit in `room` bytes, and returns the last to go.
    pub fn shrink(&mut self, room: u64) -> Option<Unpacked> {
        let mut gone = None;
        while self.0.iter().map(|layer| bytes(layer.stones)).sum::<u64>() > room {
            gone = self.0.pop_front();
        }
        gone
    }

    /// A place for one more layer, if that fits in `room` bytes.
    pub fn add(&mut self, stones: u8, room: u64) -> io::Result<Option<&mut Unpacked>> {
        let Some(left) = room.min(Recent::wanted(stones + 2)).checked_sub(bytes(stones)) else {
            return Ok(None);
        };
        let values = match self.shrink(left) {
            Some(gone) => gone.values.reused(bytes(stones) as usize)?,
            None => Buffer::new(bytes(stones) as usize)?,
        };
        let mut end = 0;
        let sections = places(stones).map(|places| {
            let start = end;
            end += (places.end - places.start) as usize;
            (places, start)
        });
        self.0.push_back(Unpacked { stones, sections: sections.collect(), values });
        Ok(self.0.back_mut())
    }
}

impl Unpacked {
    /// Takes what it keeps of the file's values from the place `first` on.
    pub fn fill(&mut self, first: u64, values: &[u8]) {
        for (places, start) in &self.sections {
            let (from, to) = (places.start.max(first), places.end.min(first + values.len() as u64));
            if from < to {
                let values = &values[(from - first) as usize..(to - first) as usize];
                let kept = &mut self.values.bytes()[start + (from - places.start) as usize..];
                kept[..values.len()].copy_from_slice(values);
            }
        }
    }

    /// The values from a place on, in the section of mover rows with `sum` stones.
    pub fn from(&self, sum: u8, place: u64) -> &[u8] {
        let (places, start) = &self.sections[usize::from(sum)];
        &self.values.as_ref()[start + (place - places.start) as usize..]
    }
}

fn places(stones: u8) -> impl Iterator<Item = Range<u64>> {
    (0..=stones).map(move |sum| Index::of(stones).with_empty_hole(sum))
}

fn bytes(stones: u8) -> u64 {
    places(stones).map(|places| places.end - places.start).sum::<u64>() + WIDTH as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_layers_that_fit_are_kept() {
        let mut recent = Recent::default();
        let mut add = |stones, room| {
            recent.add(stones, room).unwrap();
            recent.0.iter().map(|layer| layer.stones).collect::<Vec<_>>()
        };
        assert_eq!(add(8, u64::MAX), [8]);
        assert_eq!(add(10, u64::MAX), [8, 10]);
        assert_eq!(add(12, u64::MAX), [8, 10, 12]);
        assert_eq!(add(14, u64::MAX), [8, 10, 12, 14]);
        assert_eq!(add(16, u64::MAX), [10, 12, 14, 16]);
        assert_eq!(add(18, bytes(16) + bytes(18) - 1), [18]);
        assert_eq!(add(20, bytes(20) - 1), [18]);
    }
}
