use std::{fmt, ops};

use alemungula_rules::Margin;

/// What a position or a move is worth: the mover's final score less the opponent's, captures so
/// far included.
///
/// ```
/// use alemungula_engine::Score;
/// use alemungula_rules::Margin;
///
/// let score = Score::Exact(Margin(4));
/// assert_eq!((-score).stones(), -4.0);
/// assert_eq!(score.exact(), Some(Margin(4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// The margin under best play, proven.
    Exact(Margin),
    /// A search's opinion of that margin.
    Estimate(Estimate),
}

impl Score {
    /// The margin, if it is proven.
    pub const fn exact(self) -> Option<Margin> {
        match self {
            Score::Exact(margin) => Some(margin),
            Score::Estimate(_) => None,
        }
    }

    /// Whether the margin is proven.
    pub const fn is_exact(self) -> bool {
        self.exact().is_some()
    }

    /// The margin in hundredths of a stone, proven or not.
    pub const fn hundredths(self) -> i16 {
        match self {
            Score::Exact(margin) => 100 * margin.0 as i16,
            Score::Estimate(estimate) => estimate.0,
        }
    }

    /// The same margin, without the proof.
    pub(crate) const fn as_estimate(self) -> Score {
        Score::Estimate(Estimate(self.hundredths()))
    }

    /// The margin in stones, proven or not.
    pub fn stones(self) -> f64 {
        f64::from(self.hundredths()) / 100.0
    }

    /// The margin to the nearest stone, proven or not.
    pub fn rounded(self) -> Margin {
        Margin(self.stones().round() as i8)
    }
}

impl ops::Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        match self {
            Score::Exact(margin) => Score::Exact(-margin),
            Score::Estimate(estimate) => Score::Estimate(Estimate(-estimate.0)),
        }
    }
}

impl fmt::Display for Score {
    /// Writes `+4` for a proven margin and `~+3.6` for an estimate.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Score::Exact(margin) => margin.fmt(f),
            Score::Estimate(_) => f.pad(&format!("~{:+.1}", self.stones())),
        }
    }
}

/// An unproven margin, in hundredths of a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(pub i16);
