//! The order of the rows with one sum. The solver's memory and the files both use it.
//!
//! Boards form matrices, with a *line* for each mover row and a *lane* for each opposing row, up to
//! mirror image.
//!
//! A row's *shape* is the five-bit number, leftmost hole highest, that marks its emptiest holes.
//! Of a row and its mirror image, the one with the lower shape, or else the lexicographically
//! lower one, has a lane. Lanes are sorted by the stones in the emptiest hole, most first, then by
//! shape, then lexicographically. Line `2i` is the row of lane `i` and line `2i + 1` its mirror
//! image, so a symmetric row has two equal lines.
//!
//! Sorting by shape serves the solver: a move empties a hole, so the rows that one kind of move
//! leaves behind lie together.

use std::{cmp::Reverse, sync::OnceLock};

use alemungula_rules::STONES;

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
        *self.entry(row) as usize
    }

    /// Where [`Order::line`] looks, for a caller that prefetches.
    #[inline]
    pub fn entry(&self, row: Row) -> &u32 {
        &self.lines[row.rank()]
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

/// The number of leading lanes whose rows have at least `least` stones in every hole.
pub(crate) fn lanes_with(sum: u8, least: u8) -> usize {
    sum.checked_sub(5 * least).map_or(0, lanes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lane_counts_match_the_orders() {
        for sum in 0..=20 {
            for least in 0..3 {
                let count = Order::of(sum).lanes().partition_point(|row| row.least() >= least);
                assert_eq!(count, lanes_with(sum, least));
            }
        }
    }
}
