//! The layout of a layer in memory while it is solved.
//!
//! Each section is cut into *columns* of 64 lanes. A column holds one *cell* for each line: a byte
//! for each of its lanes, which is one cache line. Barred mover rows get lines of their own after
//! the others, in the columns where some opposing row has the facing end empty. A spare cell of
//! zeros ends each column, and stands for the children of the moves that lead to none of its lines.

use std::{cmp::Reverse, ops::Range, sync::OnceLock};

use alemungula_rules::{Rules, STONES};

use super::{
    lines::{Lines, Part, Tier},
    node::Node,
};
use crate::{machine::prefetch, order::Order, row::Row};

/// The lanes in a column.
pub(super) const WIDTH: usize = 64;

/// A byte for each lane of a column; see [`super::code`].
pub(super) type Cell = [u8; WIDTH];

#[derive(Clone, Copy)]
pub(super) struct Column {
    /// The number of its first cell.
    pub start: usize,
    /// The lines that a move within the layer can lead to. The others have no parent, and can wait
    /// until the rest is solved.
    pub live: Tier,
    /// The lines that it has cells for.
    pub stored: Tier,
}

impl Column {
    /// The stored lines that are not live, if there are any.
    pub fn waiting(self) -> Option<Part> {
        (self.live < self.stored).then_some(Part { past: Some(self.live), within: self.stored })
    }
}

pub(super) struct Section {
    pub lines: Lines,
    /// The order of the opposing rows.
    pub across: &'static Order,
    pub columns: Vec<Column>,
    /// For each column, where each gift leads. The first sweep finds that for the others.
    pub numbers: Vec<OnceLock<Box<[[u32; WIDTH]]>>>,
}

impl Section {
    /// The opposing rows of a column. The last may have fewer than 64.
    pub fn lanes(&self, column: usize) -> &'static [Row] {
        let lanes = &self.across.lanes()[WIDTH * column..];
        &lanes[..lanes.len().min(WIDTH)]
    }

    /// The numbers of the cells of a column.
    #[inline]
    pub fn cells(&self, column: usize) -> Range<usize> {
        let column = self.columns[column];
        column.start..column.start + self.lines.count(column.stored)
    }
}

/// One board's byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub sum: u8,
    pub line: u32,
    pub lane: u32,
}

/// An order of the columns.
#[derive(Clone, Copy)]
pub(super) enum Walk {
    /// By the stones in the mover's row.
    Up,
    /// From the most lopsided to the most even, those where the mover is the richer a step behind.
    /// In a long win the poorer row tends to lose stones, so this often meets children first.
    Inward,
}

pub(super) struct Grid {
    pub stones: u8,
    /// By the stones in the mover's row.
    pub sections: Vec<Section>,
    pub cells: usize,
}

impl Grid {
    /// The file of the top layer leaves out the lines that wait for a lap, so they need no cells.
    pub fn new(rules: Rules, stones: u8) -> Grid {
        Grid::storing(if stones == STONES { Tier::Fuller } else { Tier::Plain }, rules, stones)
    }

    /// A grid with cells for the live lines, and for those of `least` in any case. A column with
    /// an empty hole has all the unbarred ones.
    pub fn storing(least: Tier, rules: Rules, stones: u8) -> Grid {
        let mut cells = 0;
        let sections = (0..=stones).map(|sum| {
            let (lines, across) = (Lines::new(sum, rules), Order::of(stones - sum));
            let columns = across.lanes().chunks(WIDTH).map(|rows| {
                let live =
                    rows.iter().fold(Tier::Fuller, |tier, &row| tier.max(Tier::live(row, rules)));
                let stored = live.max(if live > Tier::Full { Tier::Plain } else { least });
                let column = Column { start: cells, live, stored };
                cells += lines.count(column.stored) + 1;
                column
            });
            let columns: Vec<_> = columns.collect();
            Section { numbers: vec![OnceLock::new(); columns.len()], columns, lines, across }
        });
        Grid { stones, sections: sections.collect(), cells }
    }

    #[inline]
    pub fn section(&self, sum: u8) -> &Section {
        &self.sections[usize::from(sum)]
    }

    /// The section and the number of every column.
    pub fn columns(&self, walk: Walk) -> Vec<(u8, usize)> {
        let numbers = |sum| (0..self.section(sum).columns.len()).map(move |column| (sum, column));
        let mut columns: Vec<_> = (0..=self.stones).flat_map(numbers).collect();
        if let Walk::Inward = walk {
            let turn = |sum: u8| (2 * sum).min(2 * (self.stones - sum) + 3);
            columns.sort_unstable_by_key(|&(sum, column)| (turn(sum), Reverse(column)));
        }
        columns
    }

    /// Cuts memory into the columns of each section, each with its spare cell.
    pub fn split<'a>(&self, mut cells: &'a mut [Cell]) -> Vec<Vec<&'a mut [Cell]>> {
        let section = |section: &Section| {
            let column = |column| {
                let len = section.cells(column).len() + 1;
                cells.split_off_mut(..len).expect("the memory fits the largest layer")
            };
            (0..section.columns.len()).map(column).collect()
        };
        self.sections.iter().map(section).collect()
    }

    /// Starts to find a board's spot.
    #[inline(always)]
    pub fn seek(&self, node: Node) -> Sought {
        let sum = node.mover.sum();
        let section = self.section(sum);
        let entries = [section.lines.order.entry(node.mover), section.across.entry(node.opponent)];
        entries.iter().for_each(|&entry| prefetch(std::ptr::from_ref(entry).addr()));
        let barred = node.bar.map_or(0, |_| section.lines.number_of(node.mover, node.bar) as u32);
        Sought { entries, barred, sum }
    }

    /// Where a board is kept. If either row is symmetric, it is kept on the mirrored line as well.
    #[inline(always)]
    pub fn spot(&self, Sought { entries: [&mover, &opposing], barred, sum }: Sought) -> Spot {
        let number = if barred == 0 { mover } else { barred } ^ (opposing % 2);
        let line = self.section(sum).lines.numbered(number as usize) as u32;
        Spot { sum, line, lane: opposing / 2 }
    }

    /// Starts to load what [`Grid::node`] will read for this spot.
    #[inline]
    pub fn prefetch_rows(&self, spot: Spot) {
        let Section { lines, across, .. } = self.section(spot.sum);
        let mover = lines.number(spot.line as usize) / 2;
        for (order, lane) in [(lines.order, mover), (across, spot.lane as usize)] {
            prefetch(order.lanes().as_ptr().wrapping_add(lane).addr());
        }
    }

    #[inline]
    pub fn node(&self, spot: Spot) -> Node {
        let section = self.section(spot.sum);
        let (mover, bar) = section.lines.row(spot.line as usize);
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

/// A board whose rows are being looked up.
#[derive(Clone, Copy)]
pub(super) struct Sought {
    /// The numbers of the mover's row and the opposing row.
    entries: [&'static u32; 2],
    /// The number of the mover's row if it is barred, and else 0.
    barred: u32,
    sum: u8,
}
