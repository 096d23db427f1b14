//! Where each board of a layer is stored, if it is.
//!
//! A *layer* holds the boards with a given number of stones. It has one *section* for each number
//! of them in the mover's row, from 0 up. A section is a matrix in the order of [`crate::order`],
//! stored line by line.
//!
//! A sixth of the boards is left out: those where the opposing row has no empty hole and the
//! mover's emptiest hole has one stone or, in the layer of 50, none. Only a lap leaves its own row
//! with no empty hole, and a lap adds a stone to every opposing hole. So every sowing from such a
//! board leads to a stored one, and a probe looks one ply ahead. No capture leads to such a board,
//! so the solver never needs one.

use std::{ops::Range, sync::OnceLock};

use alemungula_rules::{Board, STONES};

use crate::{
    order::{self, Order},
    row::Row,
};

/// The number of boards with `stones` stones, mirror images counted apart: C(stones + 9, 9).
pub(crate) fn boards(stones: u8) -> u64 {
    (1..=9).fold(1, |count, i| count * (u64::from(stones) + i) / i)
}

/// The layers up to `stones`, smallest first. The empty board needs none.
pub(crate) fn layers(stones: u8) -> impl DoubleEndedIterator<Item = u8> + Clone {
    (2..=stones.min(STONES)).step_by(2)
}

/// Whether a board is one of those that are left out, barred or not.
pub(crate) fn is_left_out(board: Board) -> bool {
    let (mover, opponent) = Row::both(board);
    opponent.least() > 0 && (mover.least() == 1 || (mover.least() == 0 && board.stones() == STONES))
}

/// The section, line and lane of a board or its mirror image. A bar plays no part in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    pub sum: u8,
    pub line: usize,
    pub lane: usize,
}

impl Crossing {
    /// From the stones in the mover's row, and the [lines](Order::line) of both rows.
    #[inline]
    pub fn new(sum: u8, mover: usize, opposing: usize) -> Crossing {
        Crossing { sum, line: mover ^ (opposing % 2), lane: opposing / 2 }
    }

    #[inline]
    pub fn of(board: Board) -> Crossing {
        let (mover, opponent) = Row::both(board);
        let (sum, opposing) = (mover.sum(), Order::of(opponent.sum()).line(opponent));
        Crossing::new(sum, Order::of(sum).line(mover), opposing)
    }
}

/// Lines of one section that store the same lanes.
#[derive(Clone, Debug)]
pub(crate) struct Band {
    /// The stones in the mover's row.
    pub sum: u8,
    pub lines: Range<usize>,
    pub lanes: Range<usize>,
    pub places: Range<u64>,
}

impl Band {
    /// The place of the first stored lane of a line.
    #[inline]
    fn line_start(&self, line: usize) -> u64 {
        self.places.start + (line - self.lines.start) as u64 * self.lanes.len() as u64
    }
}

/// The places of one layer's values.
#[derive(Clone, Debug)]
pub(crate) struct Index {
    /// For each section, the lines whose emptiest hole has two or more stones, one, and none.
    sections: Vec<[Band; 3]>,
    len: u64,
}

impl Index {
    /// The index of a layer, worked out on first use.
    pub fn of(stones: u8) -> &'static Index {
        static INDEXES: [OnceLock<Index>; STONES as usize + 1] =
            [const { OnceLock::new() }; STONES as usize + 1];
        INDEXES[usize::from(stones)].get_or_init(|| Index::new(stones))
    }

    pub fn new(stones: u8) -> Index {
        let mut len = 0;
        let section = |sum: u8| {
            let mut first_line = 0;
            [2, 1, 0].map(|least| {
                let lines = first_line..2 * order::lanes_with(sum, least);
                let leaves_out = least == 1 || (least == 0 && stones == STONES);
                let first_lane = if leaves_out { order::lanes_with(stones - sum, 1) } else { 0 };
                let lanes = first_lane..order::lanes(stones - sum);
                let places = len..len + lines.len() as u64 * lanes.len() as u64;
                (first_line, len) = (lines.end, places.end);
                Band { sum, lines, lanes, places }
            })
        };
        Index { sections: (0..=stones).map(section).collect(), len }
    }

    /// The number of stored values.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Every band, in the order of their places.
    pub fn bands(&self) -> &[Band] {
        self.sections.as_flattened()
    }

    /// The places of one section where the mover's row has an empty hole, as after any capture.
    pub fn with_empty_hole(&self, sum: u8) -> Range<u64> {
        let [.., last] = &self.sections[usize::from(sum)];
        last.places.clone()
    }

    #[inline]
    fn band(&self, sum: u8, line: usize) -> &Band {
        let bands = &self.sections[usize::from(sum)];
        &bands[usize::from(line >= bands[0].lines.end) + usize::from(line >= bands[1].lines.end)]
    }

    /// The place of the first stored lane of a line.
    #[inline]
    pub fn line_start(&self, sum: u8, line: usize) -> u64 {
        self.band(sum, line).line_start(line)
    }

    /// The place of a board of this layer, unless it is barred or left out.
    #[inline]
    pub fn place(&self, board: Board) -> Option<u64> {
        if board.barred().is_some() {
            return None;
        }
        self.place_at(Crossing::of(board))
    }

    /// The place of a crossing in this layer, unless it is left out.
    #[inline]
    pub fn place_at(&self, Crossing { sum, line, lane }: Crossing) -> Option<u64> {
        let band = self.band(sum, line);
        Some(band.line_start(line) + lane.checked_sub(band.lanes.start)? as u64)
    }
}

#[cfg(test)]
mod tests {
    use alemungula_rules::Rules;

    use super::*;
    use crate::samples;

    #[test]
    fn a_place_leads_back_to_the_board_or_its_mirror_image() {
        let indexes: Vec<_> = (0..=STONES).map(Index::new).collect();
        for (_, board) in samples::boards() {
            let index = &indexes[usize::from(board.stones())];
            let Some(place) = index.place(board) else { continue };
            let band = index.bands().iter().find(|band| band.places.contains(&place)).unwrap();
            let (offset, width) = ((place - band.places.start) as usize, band.lanes.len());
            let mover = Order::of(band.sum).row(band.lines.start + offset / width);
            let opponent =
                Order::of(board.stones() - band.sum).lanes()[band.lanes.start + offset % width];
            assert!([Row::both(board), Row::both(board.mirrored())].contains(&(mover, opponent)));
        }
    }

    #[test]
    fn sowings_from_a_board_that_is_left_out_lead_to_stored_boards() {
        let indexes: Vec<_> = (0..=STONES).map(Index::new).collect();
        let is_stored = |board: Board| indexes[usize::from(board.stones())].place(board).is_some();
        let unbarred = samples::boards().into_iter().map(|(_, board)| board.without_bar());
        assert!(unbarred.clone().all(|board| is_left_out(board) != is_stored(board)));
        let left_out: Vec<_> = unbarred.filter(|&board| !is_stored(board)).collect();
        assert!(left_out.len() > 100);
        for board in left_out {
            assert!(board.legal(Rules::Alemungula).iter().all(|mv| is_stored(board.play(mv).0)));
        }
    }

    #[test]
    fn there_are_41_billion_boards() {
        assert_eq!(1 + layers(50).map(boards).sum::<u64>(), 41_095_626_936);
    }
}
