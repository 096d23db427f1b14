//! The order of one section's lines in memory.
//!
//! They come in four *bands*: the rows whose emptiest hole has two stones or more, one and none,
//! and then the barred rows. The second half of each band holds the mirror images of the first, in
//! reverse order. So the third band ends in the rows that are empty at the left end alone.
//!
//! The files put each row next to its mirror image instead. But a tile reads only one of the two,
//! and memory gives every other cache line at little more than half the speed of a run of them.

use std::ops::Range;

use alemungula_rules::Rules;

use crate::{
    order::{self, Order},
    row::{End, Row},
};

/// A leading part of a section's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    /// The rows with two stones or more in each hole.
    Fuller,
    /// The rows with no empty hole.
    Full,
    /// The unbarred rows, but for those whose only empty holes are among the two on the left.
    LeftPair,
    /// The unbarred rows, but for those whose only empty hole is the left end.
    LeftEnd,
    /// All unbarred rows.
    Plain,
    /// The rows with a bar at the left end too. A lane with one end empty has the one that faces it.
    BarredLeft,
    /// All rows.
    Barred,
}

impl Tier {
    pub const ALL: [Tier; 7] = {
        use Tier::*;
        [Fuller, Full, LeftPair, LeftEnd, Plain, BarredLeft, Barred]
    };

    /// The lines that a move within the layer can lead to, against this opposing row. A row is left
    /// with as many stones in its emptiest hole as its move made laps, and each lap adds a stone to
    /// every hole across. (A pass can leave `1,1,1,1,1`, but that row shares its column with rows
    /// that are not full.)
    ///
    /// In Um el Bagara a move sows two stones at least. So one from the right end fills the two holes
    /// across, and one from the hole beside it fills the first of them. A row of five stones or fewer
    /// may also have passed.
    pub fn live(opponent: Row, rules: Rules) -> Tier {
        let is_from_the_right =
            rules == Rules::UmElBagara && !opponent.holes()[..3].contains(&0) && opponent.sum() > 5;
        match opponent.least() {
            2.. => Tier::Fuller,
            1 => Tier::Full,
            _ if is_from_the_right && opponent.get(4) == 0 => Tier::LeftPair,
            _ if is_from_the_right => Tier::LeftEnd,
            _ if opponent.get(0) == 0 => Tier::Barred,
            _ if opponent.get(4) == 0 => Tier::BarredLeft,
            _ => Tier::Plain,
        }
    }
}

/// The lines of one tier, less those of a smaller one.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub past: Option<Tier>,
    pub within: Tier,
}

impl Part {
    #[inline(always)]
    pub fn all(within: Tier) -> Part {
        Part { past: None, within }
    }

    /// Its place in a list that has `count` items for each tier.
    #[inline(always)]
    pub fn range(self, count: impl Fn(Tier) -> usize) -> Range<usize> {
        self.past.map_or(0, &count)..count(self.within)
    }
}

/// The lines for mover rows of one sum, barred rows included.
pub(super) struct Lines {
    pub order: &'static Order,
    /// The number of lines in each tier.
    ends: [usize; Tier::ALL.len()],
    /// The first line of each band, and the last.
    bands: [(u32, u32); 4],
    /// The rank of the first row with one stone at its left end. The others follow it.
    first_barred: usize,
    /// Those rows.
    barred: Vec<Row>,
}

impl Lines {
    pub fn new(sum: u8, rules: Rules) -> Lines {
        let (first_barred, all) =
            (sum.checked_sub(2).map_or(0, Row::count), Lines::total(sum, rules));
        let [fuller, full, plain] = [2, 1, 0].map(|least| 2 * order::lanes_with(sum, least));
        let barred = Row::all(sum.saturating_sub(1)).skip(first_barred).take((all - plain) / 2);
        let barred: Vec<_> = barred.map(|row| row.with(0, 1)).collect();
        let bands = [(0, fuller), (fuller, full), (full, plain), (plain, all)];
        let order = Order::of(sum);
        // The lanes with an empty hole begin with those that have it furthest to the right.
        let [left_pair, left_end] = [3, 4].map(|filled| {
            let lanes = &order.lanes()[full / 2..];
            plain - lanes.partition_point(|row| !row.holes()[..filled].contains(&0))
        });
        Lines {
            order,
            ends: [fuller, full, left_pair, left_end, plain, plain + barred.len(), all],
            bands: bands.map(|(start, end)| (start as u32, end.saturating_sub(1) as u32)),
            first_barred,
            barred,
        }
    }

    /// The number of lines, without the work of listing them.
    pub fn total(sum: u8, rules: Rules) -> usize {
        let with_left = |least| sum.checked_sub(least).map_or(0, Row::count);
        let barred = if rules == Rules::Alemungula { with_left(1) - with_left(2) } else { 0 };
        order::lines(sum) + 2 * barred
    }

    #[inline]
    pub fn count(&self, tier: Tier) -> usize {
        self.ends[tier as usize]
    }

    /// The band of a line, by either order.
    #[inline(always)]
    fn band(&self, line: u32) -> (u32, u32) {
        let mut found = self.bands[0];
        for band in self.bands {
            if line >= band.0 {
                found = band;
            }
        }
        found
    }

    /// The line that [`Order`] numbers so. Barred rows are numbered on from its last, in pairs too.
    /// A number far past the last gives such a line, as the subtraction wraps.
    #[inline(always)]
    pub fn numbered(&self, number: usize) -> usize {
        let number = number as u32;
        let (first, last) = self.band(number);
        let pair = (number - first) / 2;
        (if number % 2 == 1 { last.wrapping_sub(pair) } else { first + pair }) as usize
    }

    /// The reverse of [`Lines::numbered`].
    #[inline]
    pub fn number(&self, line: usize) -> usize {
        let (line, (first, last)) = (line as u32, self.band(line as u32));
        (first + (2 * (line - first)).min(2 * (last - line) + 1)) as usize
    }

    /// The number of a row.
    #[inline]
    pub fn number_of(&self, row: Row, bar: Option<End>) -> usize {
        let barred = |row: Row| self.count(Tier::Plain) + 2 * (row.rank() - self.first_barred);
        match bar {
            None => self.order.line(row),
            Some(End::Left) => barred(row),
            Some(End::Right) => barred(row.mirrored()) + 1,
        }
    }

    /// The line of the mirror image of a line's row.
    #[inline]
    pub fn mirrored(&self, line: usize) -> usize {
        let (first, last) = self.band(line as u32);
        (first + last) as usize - line
    }

    /// The row of a line.
    #[inline]
    pub fn row(&self, line: usize) -> (Row, Option<End>) {
        let number = self.number(line);
        match number.checked_sub(self.count(Tier::Plain)) {
            None => (self.order.row(number), None),
            Some(past) if past % 2 == 0 => (self.barred[past / 2], Some(End::Left)),
            Some(past) => (self.barred[past / 2].mirrored(), Some(End::Right)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{index::Crossing, samples};

    #[test]
    fn a_quiet_sowing_leads_to_a_live_line() {
        let all =
            Rules::ALL.map(|rules| Vec::from_iter((0..=50).map(|sum| Lines::new(sum, rules))));
        let mut tiers = Vec::new();
        for (rules, board) in samples::boards() {
            let sowings = board.legal(rules).without(alemungula_rules::Move::Pass);
            for (child, _) in sowings.iter().map(|mv| board.play(mv)).filter(|next| next.1 == 0) {
                let Crossing { sum, line, lane } = Crossing::of(child);
                let tier = Tier::live(Order::of(child.stones() - sum).lanes()[lane], rules);
                let lines = &all[rules.index()][usize::from(sum)];
                assert!(lines.numbered(line) < lines.count(tier), "{rules} {child:?}");
                tiers.push(tier);
            }
        }
        assert!(Tier::ALL.iter().all(|tier| tiers.contains(tier)));
    }

    #[test]
    fn each_line_has_one_number_and_leads_back_to_its_row() {
        for (rules, sum) in Rules::ALL.into_iter().flat_map(|r| (0..=14).map(move |s| (r, s))) {
            let lines = Lines::new(sum, rules);
            for line in 0..lines.count(Tier::Barred) {
                let (row, bar) = lines.row(line);
                assert_eq!(lines.numbered(lines.number(line)), line);
                assert_eq!(lines.row(lines.numbered(lines.number_of(row, bar))), (row, bar));
                assert_eq!(lines.row(lines.mirrored(line)).0, row.mirrored());
                assert_eq!(line < lines.count(Tier::Full), row.least() > 0 && bar.is_none());
                for (tier, holes) in [(Tier::LeftPair, 2), (Tier::LeftEnd, 1)] {
                    let is_cut = row.least() == 0 && !row.holes()[holes..].contains(&0);
                    assert_eq!(line < lines.count(tier), !is_cut && bar.is_none());
                }
            }
        }
    }
}
