//! A move, split in two: the row that it leaves behind, and the *gift* that it adds to the opposing
//! row. Neither depends on the opposing row, which is what lets the solver play one move against
//! 64 rows at once.

use alemungula_rules::{Direction, Move, Rules, Side};

use crate::row::{End, Row};

/// What a move adds to the opposing row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Gift {
    pub stones: Row,
    /// The column of the last stone and the way it travelled, if it falls in that row.
    last: Option<(usize, Direction)>,
    /// Whether this is a single stone played across, which may set a bar.
    single: bool,
}

/// The opposing row once a gift has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Landing {
    Quiet(Row, Option<End>),
    Capture(Row, u8),
}

#[inline]
pub(super) fn is_taken(stones: u8) -> bool {
    stones == 2 || stones == 4
}

/// The fewest stones that a move may lift.
pub(super) fn fewest_lifted(rules: Rules) -> u8 {
    match rules {
        Rules::Alemungula => 1,
        Rules::UmElBagara => 2,
    }
}

/// Whether the mover of this row passes, unless the game is over.
///
/// The solver lets such a row pass in a finished game too. That changes nothing, as the other
/// side then has the same final count.
#[inline]
pub(super) fn passes(row: Row, rules: Rules) -> bool {
    rules == Rules::UmElBagara && row.holes().iter().all(|&stones| stones < 2)
}

/// The row left behind by `mv` and its gift, if the row allows that move.
pub(super) fn sow(row: Row, mv: Move, rules: Rules) -> Option<(Row, Gift)> {
    let (Some(source), Some(direction)) = (mv.hole(Side::South), mv.direction()) else {
        return passes(row, rules).then_some((row, Gift::default()));
    };
    let lifted = row.get(source.column());
    if lifted < fewest_lifted(rules) {
        return None;
    }
    let mut rows = [row.with(source.column(), 0), Row::EMPTY];
    let mut hole = source;
    for _ in 0..lifted {
        hole = hole.next(direction);
        let sown = &mut rows[hole.side().index()];
        *sown = *sown + Row::stone(hole.column());
    }
    let last = (hole.side() == Side::North).then_some((hole.column(), direction));
    Some((rows[0], Gift { stones: rows[1], last, single: lifted == 1 && last.is_some() }))
}

impl Gift {
    pub fn can_capture(self) -> bool {
        self.last.is_some_and(|(column, _)| self.stones.get(column) <= 4)
    }

    #[inline]
    pub fn land(self, row: Row) -> Landing {
        let mut row = row + self.stones;
        let Some((mut column, direction)) = self.last else {
            return Landing::Quiet(row, None);
        };
        if !is_taken(row.get(column)) {
            let end = if column == 0 { End::Left } else { End::Right };
            return Landing::Quiet(row, (self.single && row.get(column) == 1).then_some(end));
        }
        let back = if direction == Direction::Clockwise { 1 } else { -1 };
        let mut captured = 0;
        while column < 5 && is_taken(row.get(column)) {
            captured += row.get(column);
            row = row.with(column, 0);
            column = column.wrapping_add_signed(back);
        }
        Landing::Capture(row, captured)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::boards;

    #[test]
    fn a_split_move_is_the_move_of_the_rules() {
        for (rules, board) in boards() {
            let (mover, opponent) = Row::both(board);
            for mv in board.legal(rules) {
                let (left, gift) = sow(mover, mv, rules).unwrap();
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
