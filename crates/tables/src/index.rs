//! Where each board of a layer is kept. The solver's memory and the files use the same order.
//!
//! A *layer* holds the boards with a given number of stones. It has one *section* for each number
//! of them in the mover's row, from 0 up. A section is a matrix: a *line* for each mover row, and
//! in every line a *lane* for each opposing row, up to mirror image.
//!
//! A row's *shape* is the five-bit number, leftmost hole highest, that marks its emptiest holes.
//! Of a row and its mirror image, the one with the lower shape, or else the lexicographically
//! lower one, has a lane. Lanes are sorted by the stones in the emptiest hole, most first, then by
//! shape, then lexicographically. Line `2i` is the row of lane `i` and line `2i + 1` its mirror
//! image, so a symmetric row has two equal lines.
//!
//! Sorting by shape serves the solver: a move empties a hole, so the rows that one kind of move
//! leaves behind lie together.

use std::{cmp::Reverse, ops::Range, sync::OnceLock};

use alemungula_rules::{Board, STONES};

use crate::row::Row;

/// The order of the rows with one sum.
pub(crate) struct Order {
    /// The row of each lane.
    lanes: Vec<Row>,
    /// The first line of each row, by rank.
    lines: Vec<u32>,
}

impl Order {
    /// The order for `sum` stones, worked out on first use.
    #[inline]
    pub fn of(sum: u8) -> &'static Order {
        static ORDERS: [OnceLock<Order>; STONES as usize + 1] =
            [const { OnceLock::new() }; STONES as usize + 1];
        ORDERS[usize::from(sum)].get_or_init(|| Order::new(sum))
    }

    fn new(sum: u8) -> Order {
        let key = |row: Row| {
            let least = row.least();
            let shape = row.holes().iter().fold(0, |shape, &n| shape << 1 | u8::from(n == least));
            (Reverse(least), shape, row)
        };
        let mut keys: Vec<_> =
            Row::all(sum).map(key).filter(|k| *k <= key(k.2.mirrored())).collect();
        keys.sort_unstable();
        let lanes: Vec<Row> = keys.into_iter().map(|(.., row)| row).collect();

        let mut lines = vec![0; Row::count(sum)];
        for (lane, row) in (0..).zip(&lanes) {
            lines[row.mirrored().rank()] = 2 * lane + 1;
            lines[row.rank()] = 2 * lane;
        }
        Order { lanes, lines }
    }

    /// The row of each lane.
    #[inline]
    pub fn lanes(&self) -> &[Row] {
        &self.lanes
    }

    /// The row of a line.
    #[inline]
    pub fn row(&self, line: usize) -> Row {
        let row = self.lanes[line / 2];
        if line % 2 == 1 { row.mirrored() } else { row }
    }

    /// The line of a row. Half of it is the row's lane, and it is odd if that lane holds the
    /// mirror image.
    #[inline]
    pub fn line(&self, row: Row) -> usize {
        self.lines[row.rank()] as usize
    }
}

/// The number of lanes for rows of `sum` stones: each symmetric row, and half of the others.
pub(crate) const fn lanes(sum: u8) -> usize {
    let pairs = sum as usize / 2;
    let symmetric = (pairs + 1) * (pairs + 2) / 2;
    (Row::count(sum) + symmetric) / 2
}

/// The number of lines for rows of `sum` stones.
pub(crate) const fn lines(sum: u8) -> usize {
    2 * lanes(sum)
}

/// The number of boards with `stones` stones, mirror images counted apart: C(stones + 9, 9).
pub(crate) fn boards(stones: u8) -> u64 {
    (1..=9).fold(1, |count, i| count * (u64::from(stones) + i) / i)
}

/// The layers up to `stones`, smallest first. The empty board needs none.
pub(crate) fn layers(stones: u8) -> impl DoubleEndedIterator<Item = u8> + Clone {
    (2..=stones.min(STONES)).step_by(2)
}

/// The places of one layer's values, with the sections and their lines laid end to end.
#[derive(Clone, Debug)]
pub(crate) struct Index {
    stones: u8,
    /// The start of each section, then the end of the last.
    starts: Vec<u64>,
}

impl Index {
    pub fn new(stones: u8) -> Index {
        let mut starts = vec![0];
        for sum in 0..=stones {
            starts.push(starts[usize::from(sum)] + lines(sum) as u64 * lanes(stones - sum) as u64);
        }
        Index { stones, starts }
    }

    /// The number of values.
    pub fn len(&self) -> u64 {
        self.starts[usize::from(self.stones) + 1]
    }

    /// The places of one section.
    pub fn section(&self, sum: u8) -> Range<u64> {
        self.starts[usize::from(sum)]..self.starts[usize::from(sum) + 1]
    }

    /// The place of the first lane of a line.
    #[inline]
    pub fn line_start(&self, sum: u8, line: usize) -> u64 {
        self.starts[usize::from(sum)] + line as u64 * lanes(self.stones - sum) as u64
    }

    /// The place of a board of this layer. A bar is ignored.
    #[inline]
    pub fn place(&self, board: Board) -> u64 {
        let (mover, opponent) = Row::both(board);
        let sum = mover.sum();
        let across = Order::of(self.stones - sum);
        let opposing = across.line(opponent);
        let line = Order::of(sum).line(mover) ^ (opposing % 2);
        self.starts[usize::from(sum)]
            + line as u64 * across.lanes.len() as u64
            + opposing as u64 / 2
    }

    /// The section, line and lane of a place.
    pub fn split(&self, place: u64) -> (u8, usize, usize) {
        let sum = self.starts.partition_point(|&start| start <= place) - 1;
        let width = lanes(self.stones - sum as u8) as u64;
        let offset = place - self.starts[sum];
        (sum as u8, (offset / width) as usize, (offset % width) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lane_counts_match_the_orders() {
        for sum in 0..=20 {
            assert_eq!(Order::of(sum).lanes().len(), lanes(sum));
        }
    }

    #[test]
    fn a_place_leads_back_to_the_board_or_its_mirror_image() {
        let index = Index::new(6);
        for sum in 0..=6 {
            for (mover, opponent) in
                Row::all(sum).flat_map(|m| Row::all(6 - sum).map(move |o| (m, o)))
            {
                let board = Board::new(mover.holes(), opponent.holes()).unwrap();
                let (section, line, lane) = index.split(index.place(board));
                let found = (Order::of(section).row(line), Order::of(6 - section).lanes()[lane]);
                assert!([Row::both(board), Row::both(board.mirrored())].contains(&found));
            }
        }
    }

    #[test]
    fn there_are_41_billion_boards() {
        assert_eq!(1 + layers(50).map(boards).sum::<u64>(), 41_095_626_936);
    }
}
