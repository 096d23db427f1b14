use std::collections::HashMap;

use super::grid::{Cell, WIDTH};
use crate::{Layer, TableError, format::BLOCK};

/// The blocks kept: enough for the 128 lines that a tile and its mirror image read, and for the
/// short lines that neighbouring columns share.
const SLOTS: usize = 512;

/// The blocks of smaller layers that one thread unpacked last.
pub(super) struct Blocks {
    /// The layer and the number of the block in each slot.
    keys: Vec<(u8, u64)>,
    values: Vec<[u8; BLOCK]>,
    slots: HashMap<(u8, u64), usize>,
    oldest: usize,
}

impl Default for Blocks {
    fn default() -> Blocks {
        let (keys, values) = (vec![(0, 0); SLOTS], vec![[0; BLOCK]; SLOTS]);
        Blocks { keys, values, slots: HashMap::new(), oldest: 0 }
    }
}

impl Blocks {
    /// The 64 values from `place` on; those past the end of the layer mean nothing. `slot` is a
    /// guess at where the block is kept, and is corrected.
    #[inline]
    pub fn read(
        &mut self,
        layer: &Layer,
        place: u64,
        slot: &mut usize,
    ) -> Result<Cell, TableError> {
        let (block, offset) = (place / BLOCK as u64, place as usize % BLOCK);
        let first = &self.block(layer, block, slot)?[offset..];
        if let Some(cell) = first.first_chunk() {
            return Ok(*cell);
        }
        let (mut cell, len) = ([0; WIDTH], first.len());
        cell[..len].copy_from_slice(first);
        if place + (len as u64) < layer.index().len() {
            cell[len..].copy_from_slice(&self.block(layer, block + 1, slot)?[..WIDTH - len]);
        }
        Ok(cell)
    }

    #[inline]
    fn block(&mut self, layer: &Layer, block: u64, slot: &mut usize) -> Result<&[u8], TableError> {
        if self.keys[*slot] != (layer.stones(), block) {
            *slot = self.find(layer, block)?;
        }
        Ok(&self.values[*slot])
    }

    fn find(&mut self, layer: &Layer, block: u64) -> Result<usize, TableError> {
        let key = (layer.stones(), block);
        if let Some(&slot) = self.slots.get(&key) {
            return Ok(slot);
        }
        let slot = self.oldest;
        self.oldest = (slot + 1) % SLOTS;
        self.slots.remove(&std::mem::take(&mut self.keys[slot]));
        layer.unpack(block, &mut self.values[slot])?;
        self.keys[slot] = key;
        self.slots.insert(key, slot);
        Ok(slot)
    }
}
