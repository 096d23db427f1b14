//! Where the search spends its depth.
//!
//! Depth is a budget. A move costs more of it the less the network expects that move to be best,
//! and a board needs less of it the surer the network is of which side of the window it lies on.
//! The constants were tuned by the stones given away at a fixed number of nodes.

use alemungula_rules::{Move, MoveSet};

use super::units::{Depth, Gain, PLY, STONE, SURE, Window};
use crate::network::{LOG_UNIT, Prediction, features::SOWINGS};

const ONLY_MOVE_COST: Depth = 4;
const FIRST_MOVE_COST: Depth = 8;
/// The extra cost of a move for each factor of e by which its odds fall short of the favourite's.
const UNLIKELY_MOVE_COST: Depth = 12;
/// A move that would leave less depth than this is not tried at all.
pub(super) const OVERDRAFT: Depth = -24;

/// The depth that a prediction is trusted for, for each spread by which it lies above the window.
const TRUST_ABOVE: Depth = 14;
/// The same below the window. It is less, as the mover needs only one overlooked move.
const TRUST_BELOW: Depth = 8;
/// With more depth than this, even a hopeless board is searched.
const MOST_TRUST: Depth = 12 * PLY;
/// The depth that a sharp board gets for nothing, for each factor of e in its spread.
const SHARPNESS_BONUS: Depth = 6;
/// Added to every spread, as the network is never as sure as it thinks.
const DOUBT: Gain = 3 * STONE / 2;

/// The depth that odds are trusted for, if they lie outside the window by as much as [`SURE`].
const ODDS_TRUST: Depth = 6 * PLY;
/// Their [`SHARPNESS_BONUS`], which counts from a spread of two stones.
const ODDS_SHARPNESS_BONUS: Depth = 13;
const USUAL_LOG_SPREAD: i32 = 45;

/// The legal moves, likeliest first, each with the depth that it costs.
pub(super) struct Order {
    /// Each move's cost above three bits for its index, so that sorting these sorts the moves.
    keys: [i32; SOWINGS],
    len: usize,
}

impl Order {
    #[inline]
    pub fn new(legal: MoveSet, prediction: &Prediction, known_best: Option<Move>) -> Order {
        if let (1, Some(only)) = (legal.len(), legal.iter().next()) {
            return Order { keys: [ONLY_MOVE_COST << 3 | only.index() as i32; SOWINGS], len: 1 };
        }
        const ILLEGAL: i32 = -(1 << 20);
        let logits: [i32; SOWINGS] = std::array::from_fn(|index| {
            if legal.contains(Move::ALL[index]) { prediction.logits[index] } else { ILLEGAL }
        });
        let top = logits.into_iter().fold(ILLEGAL, i32::max);
        let mut keys: [i32; SOWINGS] = std::array::from_fn(|index| {
            let is_first = known_best.map_or(logits[index] == top, |best| best.index() == index);
            let extra = 1 + (top - logits[index]) * UNLIKELY_MOVE_COST / LOG_UNIT;
            (FIRST_MOVE_COST + if is_first { 0 } else { extra }) << 3 | index as i32
        });
        // A sorting network, as the branches of an ordinary sort would be mispredicted.
        let firsts = [0, 1, 2, 1, 3, 0, 2, 0, 2, 4, 1, 3];
        let seconds = [5, 3, 4, 2, 4, 3, 5, 1, 3, 5, 2, 4];
        for (a, b) in firsts.into_iter().zip(seconds) {
            (keys[a], keys[b]) = (keys[a].min(keys[b]), keys[a].max(keys[b]));
        }
        Order { keys, len: legal.len() }
    }

    /// The cost of the first move. Another that seems better is searched again at this cost.
    #[inline]
    pub fn cheapest(&self) -> Depth {
        self.keys[0] >> 3
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Move, Depth)> {
        self.keys[..self.len].iter().map(|key| (Move::ALL[(key & 7) as usize], key >> 3))
    }
}

/// The depth up to which a `guess` at the gain is trusted in place of a search.
#[inline]
pub(super) fn trust_in_gain(guess: Gain, prediction: &Prediction, window: Window) -> Depth {
    let log_spread = log_spread(prediction);
    let above = TRUST_ABOVE * (guess - window.beta);
    let below = TRUST_BELOW * (window.alpha - guess);
    let trust = above.max(below).max(0) / (SPREADS[spread_index(log_spread)] + DOUBT);
    trust.min(MOST_TRUST) - SHARPNESS_BONUS * log_spread / LOG_UNIT
}

/// The same for a `guess` at the odds.
#[inline]
pub(super) fn trust_in_odds(guess: Gain, prediction: &Prediction, window: Window) -> Depth {
    let outside = (guess - window.beta).max(window.alpha - guess).max(0);
    let sharpness = log_spread(prediction).max(-LOG_UNIT) - USUAL_LOG_SPREAD;
    (ODDS_TRUST * outside - ODDS_SHARPNESS_BONUS * sharpness * SURE / LOG_UNIT) / SURE
}

/// Past e to the -2 or the 3, a spread says nothing more.
#[inline]
fn log_spread(prediction: &Prediction) -> i32 {
    prediction.log_spread.clamp(-2 * LOG_UNIT, 3 * LOG_UNIT)
}

/// e to the -2, -1.75 and so on up to 3, as stones.
const SPREADS: [Gain; 21] = {
    let mut spreads = [0; 21];
    let (mut index, mut spread) = (0, 0.135_335 * STONE as f64);
    while index < spreads.len() {
        spreads[index] = spread as Gain;
        (index, spread) = (index + 1, spread * 1.284_025);
    }
    spreads
};

/// How far `prediction` is likely to be off, more finely than [`SPREADS`] tells.
#[inline]
pub(super) fn spread(prediction: &Prediction) -> Gain {
    let log_spread = log_spread(prediction);
    let index = spread_index(log_spread);
    let past = log_spread + 2 * LOG_UNIT - index as i32 * (LOG_UNIT / 4);
    SPREADS[index] * (LOG_UNIT + past) / LOG_UNIT
}

#[inline]
fn spread_index(log_spread: i32) -> usize {
    ((log_spread + 2 * LOG_UNIT + LOG_UNIT / 8) / (LOG_UNIT / 4)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn legal_moves_come_likeliest_first_after_the_known_best() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut logits = [0, 100, 200, 300, 400, 500];
            rng.shuffle(&mut logits);
            let legal: MoveSet =
                Move::ALL[..SOWINGS].iter().copied().filter(|_| rng.u8(..4) > 0).collect();
            let known_best = rng.choice(legal).filter(|_| rng.bool());

            let mut expected: Vec<_> = legal.iter().collect();
            expected.sort_by_key(|&mv| (Some(mv) != known_best, -logits[mv.index()]));
            let order =
                Order::new(legal, &Prediction { gain: 0, log_spread: 0, logits }, known_best);
            assert_eq!(order.iter().map(|(mv, _)| mv).collect::<Vec<_>>(), expected);
        }
    }
}
