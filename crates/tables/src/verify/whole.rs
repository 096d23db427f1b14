//! Checking every board of a layer.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use alemungula_rules::{Board, Margin};
use rayon::prelude::*;

use super::{Verified, Verifier, VerifyError};
use crate::row::{End, Row};

impl Verifier<'_> {
    /// Checks every board of a layer, which proves it right. This takes about 8 bytes of memory
    /// for each board, and wants [resident](crate::Resident) values.
    pub fn whole(&self, stones: u8) -> Result<Verified, VerifyError> {
        let mover_rows: Vec<Row> = (0..=stones).flat_map(Row::all).collect();
        let checked = mover_rows.into_par_iter().map(|mover| self.check_line(mover, stones));
        let (boards, mut pending): (Vec<u64>, Vec<Vec<Board>>) =
            checked.collect::<Result<_, VerifyError>>()?;
        let count = |pending: &[Vec<Board>]| pending.iter().map(|line| line.len() as u64).sum();
        let with_gain = count(&pending);

        // Each round proves the gains that are a ply further off, until none is left or none moves.
        let converted = BoardSet::new(stones);
        while let Some(&stuck) = pending.iter().flatten().next() {
            let before: u64 = count(&pending);
            pending.par_iter_mut().try_for_each(|line| self.drop_converted(line, &converted))?;
            if count(&pending) == before {
                return Err(VerifyError::DoesNotConvert(self.position(stuck)));
            }
        }
        Ok(Verified { boards: boards.iter().sum(), converted: with_gain, undecided: 0 })
    }

    /// Checks that the gains follow for one row of the mover. Returns the number of boards, and
    /// those whose gain is not 0.
    fn check_line(&self, mover: Row, stones: u8) -> Result<(u64, Vec<Board>), VerifyError> {
        let opposing = Row::all(stones - mover.sum());
        let unbarred = opposing.filter_map(|opponent| Board::new(mover.holes(), opponent.holes()));
        let (mut boards, mut with_gain) = (0, Vec::new());
        for board in unbarred.flat_map(|board| self.with_bars(board)) {
            boards += 1;
            if self.check_follows(board)? != Margin::EVEN {
                with_gain.push(board);
            }
        }
        with_gain.shrink_to_fit();
        Ok((boards, with_gain))
    }

    /// Moves the boards that are now proven to convert from `line` to `converted`.
    fn drop_converted(
        &self,
        line: &mut Vec<Board>,
        converted: &BoardSet,
    ) -> Result<(), VerifyError> {
        for &board in line.iter() {
            if self.converts(board, converted)? {
                converted.insert(board);
            }
        }
        line.retain(|&board| !converted.contains(board));
        Ok(())
    }

    /// The side that gains needs one value-keeping move that is known to convert. The other side
    /// must have no value-keeping move that is not.
    fn converts(&self, board: Board, converted: &BoardSet) -> Result<bool, VerifyError> {
        let (gain, moves) = (self.gain(board)?, board.legal(self.rules));
        let hurries = gain > Margin::EVEN;
        for mv in moves {
            let (next, captured) = board.play(mv);
            let is_known = captured > 0 || converted.contains(next);
            if is_known == hurries && self.gain_by(board, mv)? == gain {
                return Ok(hurries);
            }
        }
        Ok(!hurries || moves.is_empty())
    }
}

/// A set of boards of one layer that threads share: a bit for each board and each state of the bar.
struct BoardSet {
    /// The number of unbarred boards with fewer stones in the mover's row.
    starts: Vec<usize>,
    bits: Vec<AtomicU64>,
}

impl BoardSet {
    fn new(stones: u8) -> BoardSet {
        let mut starts = vec![0];
        for sum in 0..=stones {
            starts.push(starts[usize::from(sum)] + Row::count(sum) * Row::count(stones - sum));
        }
        let words = (3 * starts[usize::from(stones) + 1]).div_ceil(64);
        BoardSet { starts, bits: (0..words).map(|_| AtomicU64::new(0)).collect() }
    }

    fn bit(&self, board: Board) -> (&AtomicU64, u64) {
        let (mover, opponent) = Row::both(board);
        let in_section = mover.rank() * Row::count(opponent.sum()) + opponent.rank();
        let bar = End::barred(board).map_or(0, |end| end as usize + 1);
        let place = 3 * (self.starts[usize::from(mover.sum())] + in_section) + bar;
        (&self.bits[place / 64], 1 << (place % 64))
    }

    fn insert(&self, board: Board) {
        let (word, mask) = self.bit(board);
        word.fetch_or(mask, Relaxed);
    }

    fn contains(&self, board: Board) -> bool {
        let (word, mask) = self.bit(board);
        word.load(Relaxed) & mask != 0
    }
}
