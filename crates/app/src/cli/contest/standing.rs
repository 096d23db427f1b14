//! The score of a match, and the difference in Elo that it suggests.

use std::{collections::BTreeMap, f64::consts::LN_10, fmt};

use serde::Serialize;

use super::referee::Report;

/// The half-width of a 95% interval, in standard errors.
const Z_95: f64 = 1.96;

pub struct Standing {
    summary: Summary,
    /// The first entrant's points in the games of each opening.
    pairs: BTreeMap<usize, Vec<f64>>,
    margins: i64,
}

/// The last JSON line of a match. Everything is from the first entrant's viewpoint.
#[derive(Clone, Default, Serialize)]
pub struct Summary {
    first: String,
    second: String,
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    /// The games that the first and the second entrant forfeited.
    forfeits: [u32; 2],
    /// The share of the points, from 0 to 1.
    score: f64,
    /// The mean of the final margins, forfeits aside.
    margin: Option<f64>,
    /// None when one entrant has every point.
    elo: Option<f64>,
    /// Half the width of the 95% interval.
    elo_error: Option<f64>,
    seed: u64,
}

impl Standing {
    pub fn new([first, second]: [String; 2], seed: u64) -> Standing {
        let summary = Summary { first, second, seed, ..Summary::default() };
        Standing { summary, pairs: BTreeMap::new(), margins: 0 }
    }

    pub fn add(&mut self, report: &Report) {
        let summary = &mut self.summary;
        let has_won = report.outcome.winner.map(|winner| winner == report.first_side);
        let (count, points) = match has_won {
            Some(true) => (&mut summary.wins, 1.0),
            Some(false) => (&mut summary.losses, 0.0),
            None => (&mut summary.draws, 0.5),
        };
        *count += 1;
        summary.games += 1;
        match report.forfeit {
            Some(_) => summary.forfeits[usize::from(has_won == Some(true))] += 1,
            None => self.margins += i64::from(report.outcome.margin(report.first_side).0),
        }
        self.pairs.entry((report.game - 1) / 2).or_default().push(points);
    }

    /// The running score, for the progress bar.
    pub fn brief(&self) -> String {
        let Summary { wins, draws, losses, .. } = self.summary;
        format!("won {wins}, drew {draws}, lost {losses}")
    }

    /// `None` before the first game.
    pub fn summary(&self) -> Option<Summary> {
        if self.pairs.is_empty() {
            return None;
        }
        let pairs: Vec<_> = self.pairs.values().map(Vec::as_slice).collect();
        let (score, score_error) = mean_and_error(&pairs);
        let (elo, elo_error) = elo(score, score_error).unzip();
        let played_out = self.summary.games - self.summary.forfeits.iter().sum::<u32>();
        let margin = (played_out > 0).then(|| self.margins as f64 / f64::from(played_out));
        Some(Summary { score, margin, elo, elo_error, ..self.summary.clone() })
    }
}

/// The points a game, and their standard error. Two games from one opening are not independent, so
/// it is the pairs that are the samples.
fn mean_and_error(pairs: &[&[f64]]) -> (f64, f64) {
    let games = pairs.iter().map(|pair| pair.len()).sum::<usize>() as f64;
    let mean = pairs.iter().copied().flatten().sum::<f64>() / games;
    let surplus = |pair: &&[f64]| pair.iter().map(|points| points - mean).sum::<f64>();
    // One more pair, a point off the mean, keeps a few equal pairs from claiming no error at all.
    let squares = 1.0 + pairs.iter().map(|pair| surplus(pair).powi(2)).sum::<f64>();
    (mean, squares.sqrt() / games)
}

/// The difference in Elo for a score, and half its 95% interval, from the slope of the curve there.
fn elo(score: f64, standard_error: f64) -> Option<(f64, f64)> {
    (score > 0.0 && score < 1.0).then(|| {
        let slope = 400.0 / LN_10 / (score * (1.0 - score));
        (400.0 * (score / (1.0 - score)).log10(), Z_95 * standard_error * slope)
    })
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Summary { first, second, games, wins, draws, losses, seed, .. } = self;
        writeln!(f, "{first} against {second} (--seed {seed})")?;
        writeln!(f, "Games     {games}: won {wins}, drew {draws}, lost {losses}")?;
        if let [ours, theirs] = self.forfeits
            && ours + theirs > 0
        {
            writeln!(f, "Forfeits  {ours} by {first}, {theirs} by {second}")?;
        }
        writeln!(f, "Score     {:.1}%", 100.0 * self.score)?;
        if let Some(margin) = self.margin {
            writeln!(f, "Margin    {margin:+.1} stones a game")?;
        }
        match self.elo.zip(self.elo_error) {
            Some((elo, error)) => write!(f, "Elo       {elo:+.0} ± {error:.0} (95% confidence)"),
            None => write!(f, "Elo       no estimate, as one side took every point"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_is_191_elo() {
        let (elo, error) = elo(0.75, 0.01).unwrap();
        assert_eq!((elo.round(), error.round()), (191.0, 18.0));
    }

    #[test]
    fn a_clean_sweep_has_no_estimate() {
        assert_eq!([elo(0.0, 0.1), elo(1.0, 0.1)], [None, None]);
    }

    #[test]
    fn openings_that_decide_their_games_add_no_error() {
        let (swapped, won, lost): (&[f64], &[f64], &[f64]) = (&[1.0, 0.0], &[1.0; 2], &[0.0; 2]);
        assert_eq!(mean_and_error(&[swapped; 8]), (0.5, 1.0 / 16.0));
        assert_eq!(mean_and_error(&[won, lost].repeat(4)), (0.5, 3.0 / 16.0));
    }
}
