//! How much a move gave away, and how grave that is.

use std::{cmp::Ordering, fmt};

use alemungula_rules::{Rules, record::Mark};
use serde::{Deserialize, Serialize};

use super::calibration::Calibration;
use crate::Score;

/// Estimates that differ by less than this many hundredths of a stone count as equal. Proven
/// margins are even, so it makes no difference to them.
const NOISE: i16 = 200;
/// Within this much of a draw a far smaller gap counts, as the move may have changed the result.
const NARROWEST_WIN: i16 = 200;

/// How much of the margin `other` gives away against `best`.
pub(super) fn loss(rules: Rules, best: Score, other: Score) -> u8 {
    let near_even = |score: Score| score.hundredths().clamp(-NARROWEST_WIN, NARROWEST_WIN);
    let gap = best.hundredths() - other.hundredths();
    let is_fault =
        gap >= NOISE || near_even(best) - near_even(other) >= Calibration::of(rules).least_doubt;
    if is_fault { ((gap + 50) / 100).max(1) as u8 } else { 0 }
}

/// How grave a fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Any smaller loss.
    Inaccuracy,
    /// A loss of 6 or more, or one that is proven to change the result.
    Mistake,
    /// A loss of 12 or more, or of 6 or more that turns a win into a loss.
    Blunder,
}

impl Verdict {
    pub(super) const ALL: [Verdict; 3] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];

    /// `?!`, `?` or `??`.
    pub fn mark(self) -> Mark {
        match self {
            Verdict::Inaccuracy => Mark::DUBIOUS,
            Verdict::Mistake => Mark::MISTAKE,
            Verdict::Blunder => Mark::BLUNDER,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Inaccuracy => "inaccuracy",
            Verdict::Mistake => "mistake",
            Verdict::Blunder => "blunder",
        })
    }
}

/// How a game ends for one side under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Prospect {
    /// Fewer stones than the opponent.
    Loss,
    /// 25 stones each.
    Draw,
    /// More stones than the opponent.
    Win,
}

impl Prospect {
    /// The result that a score stands for. Margins are even, so an estimate of less than one stone
    /// is nearest to a draw.
    pub fn of(score: Score) -> Prospect {
        match (score.hundredths() / 100).cmp(&0) {
            Ordering::Less => Prospect::Loss,
            Ordering::Equal => Prospect::Draw,
            Ordering::Greater => Prospect::Win,
        }
    }
}

impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Prospect::Loss => "loss",
            Prospect::Draw => "draw",
            Prospect::Win => "win",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Estimate;

    #[test]
    fn a_small_gap_counts_only_where_the_result_is_in_doubt() {
        let loss = |best, other| {
            loss(
                Rules::Alemungula,
                Score::Estimate(Estimate(best)),
                Score::Estimate(Estimate(other)),
            )
        };
        assert_eq!(
            [loss(200, 190), loss(200, 170), loss(-170, -200), loss(200, -200)],
            [0, 1, 1, 4]
        );
        assert_eq!(
            [loss(380, 200), loss(-200, -380), loss(600, 390), loss(170, 200)],
            [0, 0, 2, 0]
        );
    }
}
