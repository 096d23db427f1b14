//! One board as the solver's tail sees it, and the moves that lead to it.

use alemungula_rules::{Board, Rules};

use super::gift::{fewest_lifted, is_taken, passes};
use crate::row::{End, Row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub mover: Row,
    pub opponent: Row,
    pub bar: Option<End>,
}

impl Node {
    #[inline]
    pub fn new(board: Board) -> Node {
        let (mover, opponent) = Row::both(board);
        Node { mover, opponent, bar: End::barred(board) }
    }

    /// The board, unless the bar is one that no move can set.
    #[inline]
    pub fn board(self) -> Option<Board> {
        let board = Board::new(self.mover.holes(), self.opponent.holes())?;
        self.bar.map_or(Some(board), |end| board.with_bar(end.play()))
    }

    /// Visits every board, or its mirror image, from which a move leads here with no capture.
    #[inline]
    pub fn parents(self, rules: Rules, mut visit: impl FnMut(Node)) {
        // A sowing leaves its own hole the emptiest, with one stone for each full lap.
        let laps = self.opponent.least();
        if passes(self.opponent, rules) {
            visit(Node { mover: self.opponent, opponent: self.mover, bar: None });
        }
        if laps > 0 && self.mover.least() < laps {
            return;
        }
        let lap = Row::new([laps; 5]);
        let (sower, other) = (self.opponent - lap, self.mover - lap);
        // Clockwise moves are the anticlockwise moves of the mirror image.
        for (sower, other, bar) in
            [(sower, other, End::Left), (sower.mirrored(), other.mirrored(), End::Right)]
        {
            match self.bar {
                None => unsow(sower, other, laps, rules, &mut visit),
                Some(end) if end == bar && laps == 0 && sower.get(4) == 0 => {
                    with_bars(sower.with(4, 1), other.with(0, 0), 4, rules, &mut visit);
                }
                Some(_) => {}
            }
        }
    }
}

/// Takes back, stone by stone, each anticlockwise sowing that sets no bar and captures nothing.
/// Its full `laps` are already taken out of both rows.
#[inline]
fn unsow(sower: Row, other: Row, laps: u8, rules: Rules, visit: &mut impl FnMut(Node)) {
    'sources: for source in (2..5).filter(|&source| sower.get(source) == 0) {
        let (mut sower, mut other, mut lifted) = (sower, other, 10 * laps);
        let mut offer = |sower: Row, other: Row, lifted: u8| {
            if lifted >= fewest_lifted(rules) {
                with_bars(sower.with(source, lifted), other, source, rules, visit);
            }
        };
        offer(sower, other, lifted);
        for hole in source + 1..source + 10 {
            let (column, across) = (hole % 5, hole / 5 == 1);
            let row = if across { &mut other } else { &mut sower };
            let stones = row.get(column);
            if stones == 0 {
                continue 'sources;
            }
            *row = *row - Row::stone(column);
            lifted += 1;
            if !(across && (is_taken(stones + laps) || (lifted, stones) == (1, 1))) {
                offer(sower, other, lifted);
            }
        }
    }
}

/// Visits a board, and each barred form of it that still allows the move from `source`.
#[inline]
fn with_bars(mover: Row, opponent: Row, source: usize, rules: Rules, visit: &mut impl FnMut(Node)) {
    visit(Node { mover, opponent, bar: None });
    for end in End::ALL {
        let column = end.column();
        let barrable = (mover.get(column) == 1) & (opponent.get(4 - column) == 0);
        if barrable && column != source && rules == Rules::Alemungula {
            visit(Node { mover, opponent, bar: Some(end) });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::boards;

    fn parents(board: Board, rules: Rules) -> Vec<Board> {
        let mut parents = Vec::new();
        Node::new(board).parents(rules, |parent| parents.push(parent.board().unwrap()));
        parents
    }

    #[test]
    fn every_quiet_move_can_be_taken_back() {
        for (rules, board) in boards() {
            for (child, _) in
                board.legal(rules).iter().map(|mv| board.play(mv)).filter(|c| c.1 == 0)
            {
                let found = parents(child, rules);
                assert!(found.contains(&board) || found.contains(&board.mirrored()), "{board:?}");
            }
        }
    }

    #[test]
    fn every_parent_has_a_move_that_leads_here() {
        for (rules, board) in boards() {
            for parent in parents(board, rules) {
                let moves = parent.legal(rules);
                let leads_here = |mv| [board, board.mirrored()].contains(&parent.play(mv).0);
                assert!(moves.is_empty() || moves.iter().any(leads_here), "{parent:?} {board:?}");
            }
        }
    }
}
