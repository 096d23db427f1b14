//! What the searches of one position say of its best rival.

use std::cmp::Ordering;

use alemungula_rules::{Position, Rules};

use super::{
    calibration::Calibration,
    chances::{Chances, margin},
};
use crate::Score;

pub(super) struct Evidence {
    pub chances: Chances,
    /// The places that it was weighed against, each with the nodes of that search.
    weighed: Vec<(usize, u64)>,
}

/// Whether fewer games from `position` end with the margin at `place`. Captures are even, so unless
/// the last stones split unevenly the margins come in steps of 4. The ones between are the borders.
pub(super) fn is_border(position: Position, place: usize) -> bool {
    let gain = i16::from(margin(place).0) - i16::from(position.lead().0);
    (gain - i16::from(position.board().stones())) % 4 != 0
}

impl Evidence {
    /// From a first look, in stones.
    pub fn new(position: Position, score: Score) -> Evidence {
        let Calibration { error, border, equal_split, .. } = Calibration::of(position.rules());
        let chances = Chances::new(|place| {
            if margin(place).0.abs_diff(position.lead().0) > position.board().stones() {
                return 0.0;
            }
            // Errors have long tails: this is Student's distribution, of five degrees.
            let errors = (f32::from(margin(place).0) - score.stones() as f32) / error;
            let root = 1.0 + errors * errors / 5.0;
            let weight = if margin(place) == position.lead() { equal_split } else { border };
            (if is_border(position, place) { weight } else { 1.0 }) / (root * root * root)
        });
        Evidence { chances, weighed: Vec::new() }
    }

    /// The nodes of the latest search against the margin at `border`.
    pub fn nodes_at(&self, border: usize) -> Option<u64> {
        self.weighed.iter().rev().find(|weighed| weighed.0 == border).map(|weighed| weighed.1)
    }

    /// Takes in a search against the margin at `border`. It has gone over the same ground as the
    /// earlier ones, so only the fourth root of their odds is kept.
    pub fn learn(&mut self, rules: Rules, border: usize, nodes: u64, leaning: f32) {
        let (Chances(chances), calibration) = (self.chances, Calibration::of(rules));
        let forgetting = |part: &[f32]| {
            let chance: f32 = part.iter().sum();
            chance.sqrt().sqrt() / chance
        };
        // This grows as an exponential does at first, and then as a power.
        let leaning = calibration.sharpness * leaning;
        let root = leaning + (1.0 + leaning * leaning).sqrt();
        let odds = (root * root) * (root * root);
        let [below, level, above] =
            [&chances[..border], &chances[border..=border], &chances[border + 1..]].map(forgetting);
        self.chances = Chances::new(|place| match place.cmp(&border) {
            Ordering::Less => chances[place] * below / odds,
            Ordering::Equal => chances[place] * level * calibration.level,
            Ordering::Greater => chances[place] * above * odds,
        });
        self.weighed.push((border, nodes));
    }
}

#[cfg(test)]
mod tests {
    use alemungula_rules::Game;

    use super::{super::chances::MARGINS, *};
    use crate::Estimate;

    #[test]
    fn a_search_moves_the_margin_to_the_side_that_it_leans_to_at_any_border() {
        let position = Game::new(Rules::Alemungula).position();
        for border in 0..MARGINS {
            let level = 100 * i16::from(margin(border).0);
            let [below, above] = [-1.0, 1.0].map(|leaning| {
                let mut evidence = Evidence::new(position, Score::Estimate(Estimate(level)));
                evidence.learn(position.rules(), border, 1, leaning);
                evidence.chances.mean().hundredths() - level
            });
            assert!(below < -150 || border == 0, "{border} {below}");
            assert!(above > 150 || border == MARGINS - 1, "{border} {above}");
        }
    }
}
