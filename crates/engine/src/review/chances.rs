//! How likely each margin is.
//!
//! Only the arithmetic that every processor rounds alike is used, so that all review alike.

use std::ops::Neg;

use alemungula_rules::{Margin, STONES};

use crate::{Estimate, Score};

/// The even margins. Each has a *place*, from 0 for a loss by 50.
pub(super) const MARGINS: usize = STONES as usize + 1;
/// No margin is quite ruled out, so evidence that conflicts still gives an answer.
const LEAST_CHANCE: f32 = 1e-9;

/// A chance for each place.
#[derive(Clone, Copy)]
pub(super) struct Chances(pub [f32; MARGINS]);

pub(super) fn margin(place: usize) -> Margin {
    Margin(2 * place as i8 - STONES as i8)
}

/// The place of a score from the tables or the book.
pub(super) fn place(score: Score) -> usize {
    (score.rounded().0 + STONES as i8) as usize / 2
}

impl Chances {
    /// In proportion to a weight for each place.
    pub fn new(weight: impl FnMut(usize) -> f32) -> Chances {
        let weights: [f32; MARGINS] = std::array::from_fn(weight);
        let all: f32 = weights.iter().sum();
        Chances(weights.map(|weight| weight / all + LEAST_CHANCE))
    }

    pub fn certain(place: usize) -> Chances {
        Chances::new(|other| f32::from(other == place))
    }

    /// Those of a move that does not exist, which no other is worse than.
    pub fn none() -> Chances {
        Chances::certain(0)
    }

    /// For each place, the chance of it or a lower one.
    pub fn at_most(&self) -> [f32; MARGINS] {
        let mut sum = 0.0;
        self.0.map(|chance| {
            sum += chance;
            sum
        })
    }

    /// Those of the better of two margins that do not depend on each other.
    pub fn max(&self, other: &Chances) -> Chances {
        let (own, others) = (self.at_most(), other.at_most());
        let below = |place: usize| place.checked_sub(1).map_or(0.0, |lower| own[lower]);
        Chances::new(|place| self.0[place] * others[place] + below(place) * other.0[place])
    }

    pub fn mean(&self) -> Score {
        let parts = (0..MARGINS).map(|place| f32::from(margin(place).0) * self.0[place]);
        Score::Estimate(Estimate((100.0 * parts.sum::<f32>()).round() as i16))
    }
}

impl Neg for Chances {
    type Output = Chances;

    fn neg(mut self) -> Chances {
        self.0.reverse();
        self
    }
}
