//! The exact gain of every move, from the tables.

use std::path::Path;

use alemungula_rules::{Board, Margin, Move, Rules};
use alemungula_tables::Tables;
use anyhow::{Context, Result, ensure};

use crate::sample::Sample;

/// The boards whose moves are looked up in one pass over the tables.
const BATCH: usize = 16_000_000;

pub struct Solution {
    pub tables: Tables,
}

impl Solution {
    pub fn open(data: &Path, rules: Rules) -> Result<Solution> {
        let tables = Tables::open(data, rules)?;
        ensure!(tables.stones() > 0, "{} holds no tables; run `alemungula solve`", data.display());
        Ok(Solution { tables })
    }

    pub fn rules(&self) -> Rules {
        self.tables.rules()
    }

    /// Labels boards that each have a legal move. Many at once cost far less than one by one.
    pub fn label(&self, boards: &[Board]) -> Result<Vec<Sample>> {
        let mut samples = Vec::with_capacity(boards.len());
        for boards in boards.chunks(BATCH) {
            let moves =
                |board: Board| board.legal(self.rules()).iter().map(move |mv| board.play(mv).0);
            let children: Vec<Board> = boards.iter().copied().flat_map(moves).collect();
            let mut gains = self.tables.gains(&children)?.into_iter();
            for &board in boards {
                let mut sample = Sample { board, gains: [Sample::ILLEGAL; Move::ALL.len()] };
                for mv in board.legal(self.rules()) {
                    let Margin(reply) = gains.next().flatten().with_context(|| {
                        format!("the tables do not reach {} stones", board.stones())
                    })?;
                    sample.gains[mv.index()] = board.play(mv).1 as i8 - reply;
                }
                samples.push(sample);
            }
        }
        Ok(samples)
    }
}
