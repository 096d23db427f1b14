//! The layout of a layer in memory while it is solved.
//!
//! Each section is cut into *columns* of 64 lanes. A column holds one *cell* for each line: a byte
//! for each of its lanes, which is one cache line. Barred mover rows get lines of their own after
//! the others, in the columns where some opposing row has an empty end.

use alemungula_rules::Rules;

use super::{memory::prefetch, node::Node};
use crate::{
    order::{self, Order},
    row::{End, Row},
};

/// The lanes in a column.
pub(super) const WIDTH: usize = 64;

/// A byte for each lane of a column; see [`super::code`].
pub(super) type Cell = [u8; WIDTH];
/// Four more bits for each lane of a cell: lane `i` and lane `i + 32` share a byte.
pub(super) type Floors = [u8; WIDTH / 2];

/// A leading part of a section's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    /// The rows with no empty hole.
    Full,
    /// All unbarred rows.
    Plain,
    /// The barred rows too.
    Barred,
}

impl Tier {
    pub const ALL: [Tier; 3] = [Tier::Full, Tier::Plain, Tier::Barred];
}

/// The lines for mover rows of one sum, barred rows included.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    order: &'static Order,
    sum: u8,
    /// The number of lines in each tier.
    ends: [usize; 3],
    /// The rank of the first row with one stone at its left end. The others follow it.
    first_barred: usize,
}

impl Lines {
    pub fn new(sum: u8, rules: Rules) -> Lines {
        let order = Order::of(sum);
        let first_barred = sum.checked_sub(2).map_or(0, Row::count);
        let barred = match (rules, sum) {
            (Rules::Alemungula, 1..) => Row::count(sum - 1) - first_barred,
            _ => 0,
        };
        let full = 2 * order::lanes_with(sum, 1);
        let plain = order::lines(sum);
        Lines { order, sum, ends: [full, plain, plain + 2 * barred], first_barred }
    }

    #[inline]
    pub fn count(&self, tier: Tier) -> usize {
        self.ends[tier as usize]
    }

    /// The line of a row. Flipping its lowest bit gives that of the mirror image.
    #[inline]
    pub fn line(&self, row: Row, bar: Option<End>) -> usize {
        let barred = |row: Row| self.count(Tier::Plain) + 2 * (row.rank() - self.first_barred);
        match bar {
            None => self.order.line(row),
            Some(End::Left) => barred(row),
            Some(End::Right) => barred(row.mirrored()) + 1,
        }
    }

    /// Starts to load what [`Lines::line`] will read for this row.
    #[inline]
    pub fn prefetch(&self, row: Row) {
        prefetch(std::ptr::from_ref(self.order.entry(row)).addr());
    }

    /// The row of each line.
    pub fn rows(&self) -> impl Iterator<Item = (Row, Option<End>)> {
        let plain = (0..self.count(Tier::Plain)).map(|line| (self.order.row(line), None));
        let barred = Row::all(self.sum).skip(self.first_barred);
        let barred =
            barred.flat_map(|row| [(row, Some(End::Left)), (row.mirrored(), Some(End::Right))]);
        plain.chain(barred).take(self.count(Tier::Barred))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Column {
    /// The number of its first cell.
    pub start: usize,
    /// The lines that a move within the layer can lead to. Only a lap leaves its row with no empty
    /// hole, and a lap fills the opposing row too; so against full rows, the other lines have no
    /// parent and can wait until the rest is solved. (A pass can leave `1,1,1,1,1`, but that row
    /// shares its column with rows that are not full.)
    pub live: Tier,
}

impl Column {
    /// The lines that it has cells for.
    pub fn stored(self) -> Tier {
        self.live.max(Tier::Plain)
    }
}

pub(super) struct Section {
    pub lines: Lines,
    /// The order of the opposing rows.
    pub across: &'static Order,
    pub columns: Vec<Column>,
    /// The row of each line beyond the plain ones, which have an [`Order`] for that.
    barred: Vec<(Row, Option<End>)>,
}

impl Section {
    /// The opposing rows of a column. The last may have fewer than 64.
    pub fn lanes(&self, column: usize) -> &'static [Row] {
        let lanes = &self.across.lanes()[WIDTH * column..];
        &lanes[..lanes.len().min(WIDTH)]
    }

    /// The numbers of the cells of a column.
    pub fn cells(&self, column: usize) -> std::ops::Range<usize> {
        let column = self.columns[column];
        column.start..column.start + self.lines.count(column.stored())
    }
}

/// One board's byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub sum: u8,
    pub line: u32,
    pub lane: u32,
}

pub(super) struct Grid {
    pub rules: Rules,
    pub stones: u8,
    /// By the stones in the mover's row.
    pub sections: Vec<Section>,
    pub cells: usize,
}

impl Grid {
    pub fn new(rules: Rules, stones: u8) -> Grid {
        let mut cells = 0;
        let sections = (0..=stones).map(|sum| {
            let (lines, across) = (Lines::new(sum, rules), Order::of(stones - sum));
            let columns = across.lanes().chunks(WIDTH).map(|rows| {
                let live = match rows {
                    _ if rows.iter().all(|row| row.least() > 0) => Tier::Full,
                    _ if rows.iter().any(|row| row.get(0) == 0 || row.get(4) == 0) => Tier::Barred,
                    _ => Tier::Plain,
                };
                let column = Column { start: cells, live };
                cells += lines.count(column.stored());
                column
            });
            let barred = lines.rows().skip(lines.count(Tier::Plain)).collect();
            Section { lines, across, columns: columns.collect(), barred }
        });
        Grid { rules, stones, sections: sections.collect(), cells }
    }

    #[inline]
    pub fn section(&self, sum: u8) -> &Section {
        &self.sections[usize::from(sum)]
    }

    /// Starts to load what [`Grid::spot`] will read for this board.
    #[inline]
    pub fn prefetch(&self, node: Node) {
        for row in [node.mover, node.opponent] {
            self.section(row.sum()).lines.prefetch(row);
        }
    }

    /// Where a board is kept. If either row is symmetric, it is kept on the next line as well.
    #[inline(always)]
    pub fn spot(&self, node: Node) -> Spot {
        let sum = node.mover.sum();
        let section = self.section(sum);
        let opposing = section.across.line(node.opponent);
        let line = section.lines.line(node.mover, node.bar) ^ (opposing % 2);
        Spot { sum, line: line as u32, lane: (opposing / 2) as u32 }
    }

    /// Starts to load what [`Grid::node`] will read for this spot.
    #[inline]
    pub fn prefetch_rows(&self, spot: Spot) {
        let section = self.section(spot.sum);
        for (order, lane) in [(section.lines.order, spot.line / 2), (section.across, spot.lane)] {
            prefetch(order.lanes().as_ptr().wrapping_add(lane as usize).addr());
        }
    }

    #[inline]
    pub fn node(&self, spot: Spot) -> Node {
        let (section, line) = (self.section(spot.sum), spot.line as usize);
        let (mover, bar) = match line.checked_sub(section.lines.count(Tier::Plain)) {
            None => (section.lines.order.row(line), None),
            Some(barred) => section.barred[barred],
        };
        Node { mover, opponent: section.across.lanes()[spot.lane as usize], bar }
    }

    /// The offset of a spot's byte from the first cell, and whether it is on a live line.
    #[inline]
    pub fn offset(&self, spot: Spot) -> (usize, bool) {
        let (section, line, lane) =
            (self.section(spot.sum), spot.line as usize, spot.lane as usize);
        let column = section.columns[lane / WIDTH];
        ((column.start + line) * WIDTH + lane % WIDTH, line < section.lines.count(column.live))
    }
}
