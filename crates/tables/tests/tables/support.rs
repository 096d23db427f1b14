//! Solved folders, and the boards of a layer.

use std::path::{Path, PathBuf};

use alemungula_rules::{Board, Move, Rules};
use alemungula_tables::{Solve, Tables};
use tempfile::TempDir;

/// Runs a solve, and returns the layers that it wrote.
pub fn run(solve: Solve) -> Vec<u8> {
    let mut written = Vec::new();
    let plan = solve.plan().unwrap();
    plan.run(&Default::default(), |progress| {
        written.extend(progress.finished.map(|layer| layer.stones))
    })
    .unwrap();
    written
}

pub fn solved(rules: Rules, stones: u8) -> TempDir {
    let data = TempDir::new().unwrap();
    run(Solve::new(&data, rules).stones(stones));
    data
}

pub fn file(data: impl AsRef<Path>, rules: Rules, stones: u8) -> PathBuf {
    data.as_ref().join(format!("tables/{}/{stones:02}.table", rules.id()))
}

pub fn digests(data: impl AsRef<Path>, rules: Rules) -> Vec<String> {
    Tables::open(data, rules).unwrap().layers().iter().map(|layer| layer.digest()).collect()
}

/// Every board of a layer, barred ones included where the rules have them.
pub fn boards(rules: Rules, stones: u8) -> Vec<Board> {
    fn fill(holes: &mut [u8; 10], next: usize, left: u8, boards: &mut Vec<Board>) {
        if next == 9 {
            holes[9] = left;
            boards.extend(Board::new(holes.as_chunks().0[0], holes.as_chunks().0[1]));
            return;
        }
        for stones in 0..=left {
            holes[next] = stones;
            fill(holes, next + 1, left - stones, boards);
        }
    }
    let mut boards = Vec::new();
    fill(&mut [0; 10], 0, stones, &mut boards);
    if rules == Rules::Alemungula {
        let barred = |board: &Board| [Move::A, Move::E].map(|mv| board.with_bar(mv));
        boards.extend(boards.iter().flat_map(barred).flatten().collect::<Vec<_>>());
    }
    boards
}
