//! A move, split in two: what it does to its own row, and the *gift* that it adds to the opposing
//! row. Neither depends on the opposing row, which is what lets the solver play one move against
//! 64 rows at once.

use std::{iter, ops::Range};

use alemungula_rules::{Direction, Move, Rules, STONES, Side};

use crate::row::{End, Row};

/// What a move adds to the opposing row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Gift {
    pub stones: Row,
    /// The last stone, if it falls in that row.
    last: Row,
    /// Whether that stone travelled clockwise.
    clockwise: bool,
    /// Where a single stone is played across, which may set a bar.
    single: Option<End>,
}

/// The opposing row once a gift has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Landing {
    Quiet(Row, Option<End>),
    Capture(Row, u8),
}

#[inline]
fn is_taken(stones: u8) -> bool {
    (stones == 2) | (stones == 4)
}

impl Gift {
    pub fn can_capture(self) -> bool {
        (1..=4).contains(&self.stones.under(self.last))
    }

    /// Whether it captures, given the row with its stones already added.
    #[inline]
    pub fn captures(self, sown: Row) -> bool {
        is_taken(sown.under(self.last))
    }

    /// The bar that it sets, given the row with its stones already added.
    #[inline]
    pub fn bar(self, sown: Row) -> Option<End> {
        self.single.filter(|_| sown.under(self.last) == 1)
    }

    #[inline]
    pub fn land(self, row: Row) -> Landing {
        let mut row = row + self.stones;
        if !self.captures(row) {
            return Landing::Quiet(row, self.bar(row));
        }
        let (mut column, back) = (self.last.last_filled(), if self.clockwise { 1 } else { -1 });
        let mut captured = 0;
        while column < 5 && is_taken(row.get(column)) {
            captured += row.get(column);
            row = row.with(column, 0);
            column = column.wrapping_add_signed(back);
        }
        Landing::Capture(row, captured)
    }
}

/// What a sowing of ten stones or more does at the hole that it emptied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lap {
    /// It sows that hole like any other, as in both rule sets.
    Sows,
    /// It passes over that hole, as in oware.
    Skips,
}

/// One move with one number of stones.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sowing {
    /// The stones in its hole.
    pub lifted: Row,
    /// Those of them that fall in its own row.
    pub sown: Row,
    pub gift: Gift,
}

/// The sowings of one move.
pub(super) struct Way {
    pub column: usize,
    /// The bar that forbids it.
    pub end: Option<End>,
    /// By the stones lifted.
    pub sowings: [Sowing; 64],
    /// The stones that it lifts when it leaves 0, 1, 2 and so on in its own hole.
    leaving: [Range<usize>; 11],
}

impl Way {
    fn new(mv: Move, fewest: u8, lap: Lap) -> Option<Way> {
        let (source, direction) = (mv.hole(Side::South)?, mv.direction()?);
        let column = source.column();
        let end = End::ALL.into_iter().find(|end| end.play() == mv);
        let mut way =
            Way { column, end, sowings: [Sowing::default(); 64], leaving: Default::default() };
        let holes = iter::successors(Some(source), |hole| Some(hole.next(direction))).skip(1);
        let holes = holes.filter(|&hole| lap == Lap::Sows || hole != source);
        let mut rows = [Row::EMPTY; 2];
        for (lifted, hole) in (1..=STONES).zip(holes) {
            let (stone, row) = (Row::stone(hole.column()), &mut rows[hole.side().index()]);
            *row = *row + stone;
            let mut gift = Gift { stones: rows[1], ..Gift::default() };
            if hole.side() == Side::North {
                (gift.last, gift.clockwise) = (stone, direction == Direction::Clockwise);
                gift.single =
                    End::ALL.into_iter().find(|end| lifted == 1 && end.column() == hole.column());
            }
            let sowing = Sowing { lifted: Row::EMPTY.with(column, lifted), sown: rows[0], gift };
            way.sowings[usize::from(lifted)] = sowing;
            let leaving = &mut way.leaving[usize::from(rows[0].get(column))];
            if lifted >= fewest {
                let start = if leaving.end == 0 { lifted.into() } else { leaving.start };
                *leaving = start..usize::from(lifted) + 1;
            }
        }
        Some(way)
    }

    /// The sowings that leave this many stones in their own hole. Each sows what the one before it
    /// does, and one stone more.
    #[inline]
    pub fn leaving(&self, stones: u8) -> &[Sowing] {
        &self.sowings[self.leaving[usize::from(stones)].clone()]
    }
}

/// All that the solver knows of how stones move.
pub(super) struct Sowings {
    pub rules: Rules,
    /// The fewest stones that a move may lift.
    fewest: u8,
    pub ways: Vec<Way>,
}

impl Sowings {
    pub fn new(rules: Rules, lap: Lap) -> Sowings {
        let fewest = match rules {
            Rules::Alemungula => 1,
            Rules::UmElBagara => 2,
        };
        let ways = Move::ALL.into_iter().filter_map(|mv| Way::new(mv, fewest, lap));
        Sowings { rules, fewest, ways: ways.collect() }
    }

    /// Whether the mover of this row passes, unless the game is over.
    ///
    /// The solver lets such a row pass in a finished game too. That changes nothing, as the other
    /// side then has the same final count.
    #[inline]
    pub fn passes(&self, row: Row) -> bool {
        self.rules == Rules::UmElBagara && row.holes().iter().all(|&stones| stones < 2)
    }

    /// For each way, whether the row allows it, the row that it leaves behind, and its gift.
    #[inline]
    pub fn tries(&self, row: Row, bar: Option<End>) -> impl Iterator<Item = (bool, Row, Gift)> {
        self.ways.iter().map(move |way| {
            let lifted = row.get(way.column);
            let sowing = &way.sowings[usize::from(lifted) % 64];
            let is_allowed = (lifted >= self.fewest) & (bar.is_none() | (bar != way.end));
            (is_allowed, row - sowing.lifted + sowing.sown, sowing.gift)
        })
    }

    /// The row that each move leaves behind, and its gift.
    pub fn moves(&self, row: Row, bar: Option<End>) -> impl Iterator<Item = (Row, Gift)> {
        let sowings = self
            .tries(row, bar)
            .filter_map(|(is_allowed, left, gift)| is_allowed.then_some((left, gift)));
        sowings.chain(self.passes(row).then_some((row, Gift::default())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::boards;

    #[test]
    fn split_moves_are_the_moves_of_the_rules() {
        let sowings = Rules::ALL.map(|rules| Sowings::new(rules, Lap::Sows));
        for (rules, board) in
            boards().into_iter().filter(|(rules, board)| !board.legal(*rules).is_empty())
        {
            let (mover, opponent) = Row::both(board);
            let moves: Vec<_> = sowings[rules.index()].moves(mover, End::barred(board)).collect();
            assert_eq!(moves.len(), board.legal(rules).len());
            for (mv, (left, gift)) in board.legal(rules).iter().zip(moves) {
                let (child, captured) = board.play(mv);
                let expected = match captured {
                    0 => Landing::Quiet(Row::both(child).0, End::barred(child)),
                    _ => Landing::Capture(Row::both(child).0, captured),
                };
                assert_eq!((left, gift.land(opponent)), (Row::both(child).1, expected));
                assert!(captured == 0 || gift.can_capture());
            }
        }
    }
}
