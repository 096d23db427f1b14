//! The order of one section's lines in memory.
//!
//! They come in four *bands*: the rows whose emptiest hole has two stones or more, one and none,
//! and then the barred rows. The second half of each band holds the mirror images of the first.
//!
//! The files put each row next to its mirror image instead. But a tile reads only one of the two,
//! and memory gives every other cache line at little more than half the speed of a run of them.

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
    /// All unbarred rows.
    Plain,
    /// The rows with a bar at the left end too. A lane with one end empty has the one that faces it.
    BarredLeft,
    /// All rows.
    Barred,
}

impl Tier {
    pub const ALL: [Tier; 5] =
        [Tier::Fuller, Tier::Full, Tier::Plain, Tier::BarredLeft, Tier::Barred];

    /// The lines that a move within the layer can lead to, against this opposing row. A row is left
    /// with as many stones in its emptiest hole as its move made laps, and each lap adds a stone to
    /// every hole across. (A pass can leave `1,1,1,1,1`, but that row shares its column with rows
    /// that are not full.)
    pub fn live(opponent: Row) -> Tier {
        match opponent.least() {
            2.. => Tier::Fuller,
            1 => Tier::Full,
            _ if opponent.get(0) == 0 => Tier::Barred,
            _ if opponent.get(4) == 0 => Tier::BarredLeft,
            _ => Tier::Plain,
        }
    }
}

/// The lines for mover rows of one sum, barred rows included.
pub(super) struct Lines {
    pub order: &'static Order,
    /// The number of lines in each tier.
    ends: [usize; Tier::ALL.len()],
    /// The first line of each band, and the lines in half of it.
    bands: [(usize, usize); 4],
    /// The rank of the first row with one stone at its left end. The others follow it.
    first_barred: usize,
    /// Those rows.
    barred: Vec<Row>,
}

impl Lines {
    pub fn new(sum: u8, rules: Rules) -> Lines {
        let first_barred = sum.checked_sub(2).map_or(0, Row::count);
        let barred: Vec<_> = match (rules, sum) {
            (Rules::Alemungula, 1..) => {
                Row::all(sum - 1).skip(first_barred).map(|row| row.with(0, 1)).collect()
            }
            _ => Vec::new(),
        };
        let [fuller, full, plain] = [2, 1, 0].map(|least| 2 * order::lanes_with(sum, least));
        let all = plain + 2 * barred.len();
        let bands = [(0, fuller), (fuller, full), (full, plain), (plain, all)];
        Lines {
            order: Order::of(sum),
            ends: [fuller, full, plain, plain + barred.len(), all],
            bands: bands.map(|(start, end)| (start, (end - start) / 2)),
            first_barred,
            barred,
        }
    }

    #[inline]
    pub fn count(&self, tier: Tier) -> usize {
        self.ends[tier as usize]
    }

    /// The band of a line, by either order.
    #[inline]
    fn band(&self, line: usize) -> (usize, usize) {
        self.bands[self.ends[..3].iter().map(|&end| usize::from(line >= end)).sum::<usize>()]
    }

    /// The line that [`Order`] numbers so. Barred rows are numbered on from its last, in pairs too.
    #[inline]
    pub fn numbered(&self, number: usize) -> usize {
        let (start, half) = self.band(number);
        (start + number) / 2 + number % 2 * half
    }

    /// The same for many numbers at once, and for their mirror images. A number far past the last
    /// gives such a line.
    #[inline(always)]
    pub fn both_numbered<const N: usize>(&self, numbers: [u32; N]) -> [[u32; N]; 2] {
        let mut lines = [[0; N]; 2];
        for (lane, number) in numbers.into_iter().enumerate() {
            let (mut start, mut half) = (0, 0);
            for band in self.bands {
                if number >= band.0 as u32 {
                    (start, half) = (band.0 as u32, band.1 as u32);
                }
            }
            let (first, offset) = ((start + number) / 2, if number % 2 == 1 { half } else { 0 });
            (lines[0][lane], lines[1][lane]) = (first + offset, first + half - offset);
        }
        lines
    }

    /// The reverse of [`Lines::numbered`].
    #[inline]
    pub fn number(&self, line: usize) -> usize {
        let (start, half) = self.band(line);
        let is_mirrored = usize::from(line >= start + half);
        2 * (line - is_mirrored * half) - start + is_mirrored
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
        self.numbered(self.number(line) ^ 1)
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
            }
        }
    }
}
