//! The rules played stone by stone, as a person would. It shares no arithmetic with the library,
//! which the property tests and the benchmark compare with it.

use alemungula_rules::{Move, Position, Rules, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plain {
    /// Anticlockwise from South's left.
    holes: [u8; 10],
    stores: [u8; 2],
    mover: usize,
    bar: Option<usize>,
    singles_allowed: bool,
}

impl From<Position> for Plain {
    fn from(position: Position) -> Plain {
        let Setup { holes, stores, turn, bar } = position.into();
        Plain {
            holes,
            stores,
            mover: turn.index(),
            bar: bar.map(|hole| hole.index()),
            singles_allowed: position.rules() == Rules::Alemungula,
        }
    }
}

/// The column of a move, and its step round the board.
fn column_and_step(mv: Move) -> Option<(usize, usize)> {
    const CLOCKWISE: usize = 9;
    const ANTICLOCKWISE: usize = 1;
    match mv {
        Move::A => Some((0, CLOCKWISE)),
        Move::B => Some((1, CLOCKWISE)),
        Move::CentreLeft => Some((2, CLOCKWISE)),
        Move::CentreRight => Some((2, ANTICLOCKWISE)),
        Move::D => Some((3, ANTICLOCKWISE)),
        Move::E => Some((4, ANTICLOCKWISE)),
        Move::Pass => None,
    }
}

impl Plain {
    pub fn is_legal(&self, mv: Move) -> bool {
        let has_move = |side: usize| (5 * side..5 * side + 5).any(|hole| self.can_lift(hole));
        match column_and_step(mv) {
            Some((column, _)) => self.can_lift(5 * self.mover + column),
            None => !self.singles_allowed && !has_move(self.mover) && has_move(1 - self.mover),
        }
    }

    fn can_lift(&self, hole: usize) -> bool {
        let fewest = if self.singles_allowed { 1 } else { 2 };
        self.holes[hole] >= fewest && self.bar != Some(hole)
    }

    /// Plays a legal move, and tells `on_sow` and `on_capture` of each hole as it is touched.
    pub fn play(
        mut self,
        mv: Move,
        mut on_sow: impl FnMut(usize),
        mut on_capture: impl FnMut(usize, u8),
    ) -> Plain {
        let (mover, opponent) = (self.mover, 1 - self.mover);
        (self.mover, self.bar) = (opponent, None);
        let Some((column, step)) = column_and_step(mv) else { return self };

        let mut hole = 5 * mover + column;
        let lifted = std::mem::take(&mut self.holes[hole]);
        for _ in 0..lifted {
            hole = (hole + step) % 10;
            self.holes[hole] += 1;
            on_sow(hole);
        }
        if lifted == 1 && hole / 5 == opponent && self.holes[hole] == 1 {
            self.bar = Some(hole);
        }
        while hole / 5 == opponent && matches!(self.holes[hole], 2 | 4) {
            on_capture(hole, self.holes[hole]);
            self.stores[mover] += std::mem::take(&mut self.holes[hole]);
            hole = (hole + 10 - step) % 10;
        }
        self
    }
}
