//! What the network is told about a board.
//!
//! Each of the twelve sowings, six for either player, is one feature: the stones it would lift,
//! together with the stones in the hole where it would end. That names every hole's count, and
//! hands the network each capture and threat, which it would be slow to work out from counts
//! alone. Two more features give the stones in each row.

use alemungula_rules::{Board, Direction, Move, STONES, Side};

/// The sowings of one player.
pub const SOWINGS: usize = 6;
/// The features that one view of a board has.
pub const ACTIVE: usize = 2 * SOWINGS + 2;
/// The features that there are.
pub const FEATURES: usize = 2 * SOWINGS * PER_SOWING + 2 * PER_ROW;

/// Larger heaps read as a lap less, and so end in the same hole.
const LARGEST_HEAP: usize = 30;
/// The stones lifted, as a barred stone reads.
const BARRED: usize = LARGEST_HEAP + 1;
/// The last hole is told apart up to five stones.
const TARGETS: usize = 6;
const PER_SOWING: usize = (BARRED + 1) * TARGETS;
const PER_ROW: usize = STONES as usize + 1;

/// The features of `board`, and those of its mirror image.
#[inline(always)]
pub fn views(board: Board) -> [[u16; ACTIVE]; 2] {
    let rows = [board.mover_row(), board.opponent_row()];
    let mut holes = [0; 16];
    holes[..10].copy_from_slice(rows.as_flattened());

    let mut views = [[0; ACTIVE]; 2];
    for (player, row) in rows.iter().enumerate() {
        for (sowing, column) in [0, 1, 2, 2, 3, 4].into_iter().enumerate() {
            let slot = player * SOWINGS + sowing;
            let mirror_slot = player * SOWINGS + (SOWINGS - 1 - sowing);
            let (mut heap, last) = HEAP_AND_LAST_HOLE[slot][usize::from(row[column] & 63)];
            if player == 0 && board.barred() == Some(Move::ALL[sowing]) {
                heap = BARRED as u8;
            }
            let target = usize::from(holes[usize::from(last & 15)]).min(TARGETS - 1);
            let state = usize::from(heap) * TARGETS + target;
            views[0][slot] = (slot * PER_SOWING + state) as u16;
            views[1][mirror_slot] = (mirror_slot * PER_SOWING + state) as u16;
        }
        let stones = usize::from(row.iter().sum::<u8>());
        for view in &mut views {
            view[2 * SOWINGS + player] =
                (2 * SOWINGS * PER_SOWING + player * PER_ROW + stones) as u16;
        }
    }
    views
}

/// By sowing and stones lifted. The mover's holes count as South's.
static HEAP_AND_LAST_HOLE: [[(u8, u8); 64]; 2 * SOWINGS] = {
    let mut table = [[(0, 0); 64]; 2 * SOWINGS];
    let mut index = 0;
    while index < 2 * SOWINGS * 64 {
        let (slot, stones) = (index / 64, index % 64);
        let mv = Move::ALL[slot % SOWINGS];
        let source = mv.hole(Side::ALL[slot / SOWINGS]).unwrap().index();
        let step = match mv.direction().unwrap() {
            Direction::Anticlockwise => 1,
            Direction::Clockwise => 9,
        };
        let heap = stones - stones.saturating_sub(LARGEST_HEAP).next_multiple_of(10);
        table[slot][stones] = (heap as u8, ((source + step * stones) % 10) as u8);
        index += 1;
    }
    table
};
