use super::grid::{Cell, WIDTH};
use crate::blocks::Blocks;

/// The blocks that a thread keeps: enough for the 128 lines that a tile and its mirror image read, and
/// for the short lines that neighbouring columns share.
pub(super) const BLOCKS: usize = 4096;

/// One thread's room to work on a column.
pub(super) struct Scratch<'a> {
    /// For each line, the best child so far in each lane. All zero between columns.
    pub best: &'a mut [Cell],
    pub transposed: [Transposed; 2],
    /// Of the smaller layers.
    pub blocks: Blocks,
}

/// Room for a transposed tile.
#[repr(align(64))]
pub(super) struct Transposed(pub [Cell; WIDTH]);

impl Scratch<'_> {
    pub fn new(best: &mut [Cell]) -> Scratch<'_> {
        Scratch {
            best,
            transposed: [const { Transposed([[0; WIDTH]; WIDTH]) }; 2],
            blocks: Blocks::new(BLOCKS),
        }
    }
}
