//! Drawing a search's score a little toward the network's own.
//!
//! The best of several noisy scores is too high, and two opinions are better than one.

use super::{
    depth::spread,
    units::{Depth, Gain, INFINITE, PLY, STONE, Window},
};
use crate::network::Prediction;

const WHOLE: Gain = 1024;
/// The network's share of [`WHOLE`], where it has no doubt and the search no depth.
const STRONGEST: Gain = 138;
/// The spread and the depth that each halve that.
const HALVING_SPREAD: Gain = 8 * STONE / 5;
const HALVING_DEPTH: Depth = 5 * PLY;

#[derive(Clone, Copy)]
pub(super) struct Pull {
    glance: Gain,
    /// The search's share of [`WHOLE`].
    kept: Gain,
}

impl Pull {
    /// Toward `glance`, the score of `prediction`, on a search of `depth`.
    #[inline(always)]
    pub fn new(glance: Gain, prediction: &Prediction, depth: Depth) -> Pull {
        let weakness = (HALVING_SPREAD + spread(prediction)) * (HALVING_DEPTH + depth.max(0));
        Pull { glance, kept: WHOLE - STRONGEST * HALVING_SPREAD * HALVING_DEPTH / weakness }
    }

    #[inline(always)]
    pub fn apply(self, score: Gain) -> Gain {
        self.glance + ((score - self.glance) * self.kept).div_euclid(WHOLE)
    }

    /// The scores that it brings within `window`.
    #[inline(always)]
    pub fn widen(self, window: Window) -> Window {
        let least = |pulled: Gain| {
            let least = self.glance - ((self.glance - pulled) * WHOLE).div_euclid(self.kept);
            least.clamp(-INFINITE, INFINITE)
        };
        Window { alpha: least(window.alpha + 1) - 1, beta: least(window.beta) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_on_the_same_side_of_the_wider_window_before_as_of_the_window_after() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let prediction = Prediction { gain: 0, log_spread: rng.i32(-300..300), logits: [0; 6] };
            let pull = Pull::new(rng.i32(-40..40), &prediction, rng.i32(-50..1000));
            let (alpha, score) = (rng.i32(-40..40), rng.i32(-60..60));
            let window = Window { alpha, beta: alpha + rng.i32(1..4) };
            let sides = |score, window: Window| (score > window.alpha, score < window.beta);
            assert_eq!(sides(score, pull.widen(window)), sides(pull.apply(score), window));
        }
    }
}
