//! Boards for the unit tests.

use alemungula_rules::{Board, Rules};

use crate::row::End;

/// Seeded boards of all sizes, from even to lopsided, with their barred forms.
pub fn boards() -> Vec<(Rules, Board)> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut boards = Vec::new();
    for _ in 0..5000 {
        let mut holes = [[0; 5]; 2];
        let favourite = rng.usize(..10);
        for _ in 0..2 * rng.u8(1..=25) {
            let hole = if rng.u8(..3) == 0 { favourite } else { rng.usize(..10) };
            holes[hole / 5][hole % 5] += 1;
        }
        let board = Board::new(holes[0], holes[1]).unwrap();
        boards.extend(Rules::ALL.map(|rules| (rules, board)));
        let barred = End::ALL.into_iter().filter_map(|end| board.with_bar(end.play()));
        boards.extend(barred.map(|board| (Rules::Alemungula, board)));
    }
    boards
}
