//! What a search's scores measure: stones, or the odds of gaining more than so many.
//!
//! The second asks less, and gets a surer answer. To be a stone ahead counts for much where the
//! network is sure of it and for little where it is not, and no effort goes into how large a lead is
//! once it is safe. The constants were tuned on close positions at a fixed number of nodes.

use alemungula_rules::{Board, Margin};

use super::{
    depth::{self, spread},
    units::{Depth, Gain, STONE, SURE, Window},
};
use crate::network::Prediction;

/// Added to every spread, so that no prediction counts as a proof.
const LEAST_SPREAD: Gain = 2 * STONE / 5;
/// A prediction that is this many spreads to the good has seven tenths of [`SURE`].
const CLEAR_SPREADS: f32 = 4.2;

#[derive(Clone, Copy)]
pub(super) enum Scale {
    /// The mover's gain.
    Stones,
    /// How likely the mover is to gain more than this rather than less, from [`SURE`] to its opposite.
    Odds(i32),
}

impl Scale {
    /// The opponent's scale after a move, and what the move adds to the opposite of their score.
    #[inline(always)]
    pub fn after(self, captured: u8) -> (Scale, Gain) {
        match self {
            Scale::Stones => (self, STONE * Gain::from(captured)),
            Scale::Odds(need) => (Scale::Odds(i32::from(captured) - need), 0),
        }
    }

    /// What the score of `board` is remembered by.
    #[inline(always)]
    pub fn key(self, board: Board) -> u64 {
        match self {
            Scale::Stones => board.key(),
            Scale::Odds(need) => board.key() ^ ((need + 256) as u64).wrapping_mul(SCATTER),
        }
    }

    /// The score of a proven gain.
    #[inline(always)]
    pub fn exact(self, gain: Margin) -> Gain {
        match self {
            Scale::Stones => STONE * Gain::from(gain.0),
            Scale::Odds(need) => SURE * (i32::from(gain.0) - need).signum(),
        }
    }

    /// The network's own score. Every processor rounds this arithmetic alike.
    #[inline(always)]
    pub fn glance(self, board: Board, prediction: &Prediction) -> Gain {
        let most = STONE * Gain::from(board.stones());
        let gain = prediction.gain.clamp(-most, most);
        let Scale::Odds(need) = self else { return gain };
        let ahead = (gain - STONE * need) as f32;
        let clear = CLEAR_SPREADS * (spread(prediction) + LEAST_SPREAD) as f32;
        (SURE as f32 * ahead / (ahead * ahead + clear * clear).sqrt()) as Gain
    }

    /// The depth up to which `guess` is trusted in place of a search.
    #[inline(always)]
    pub fn trusted_depth(self, guess: Gain, prediction: &Prediction, window: Window) -> Depth {
        match self {
            Scale::Stones => depth::trust_in_gain(guess, prediction, window),
            Scale::Odds(_) => depth::trust_in_odds(guess, prediction, window),
        }
    }
}

/// An odd number with no pattern in its bits.
const SCATTER: u64 = 0xD6E8_FEB8_6659_FD93;
