//! Puzzles' ratings, from how the levels do on them.

use alemungula_rules::{Game, Position};

use super::{attempt::Attempt, definition::Puzzle};
use crate::{Engine, Level, Limits};

/// The ratings of levels 1 to 6. Each scores about 82% against the one below, which is 270 points,
/// and level 1 has the rating that a new solver starts with.
const LEVEL_RATINGS: [u16; 6] = [900, 1170, 1440, 1710, 1980, 2250];
/// The seeds with which each level tries each step.
const TRIES: u64 = 32;
const EASIEST: u16 = 600;
const HARDEST: u16 = 2200;

impl Puzzle {
    /// Rates each of the puzzles by letting levels 1 to 6 try it, and puts the easiest first. Its
    /// rating is the one at which, by Elo's formula, they would solve it as often as they do.
    pub fn rate(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
        for puzzle in &mut puzzles {
            let levels = Level::ALL[..LEVEL_RATINGS.len()].iter();
            let solved: f64 =
                levels.map(|&level| chance(level, puzzle.position, &puzzle.solution)).sum();
            let expected = |rating: u16| {
                let lead = |level: u16| f64::from(rating) - f64::from(level);
                LEVEL_RATINGS
                    .map(|level| 1.0 / (1.0 + 10f64.powf(lead(level) / 400.0)))
                    .iter()
                    .sum::<f64>()
            };
            let mut ratings = (EASIEST..HARDEST).step_by(10);
            puzzle.rating = ratings.find(|&rating| expected(rating) <= solved).unwrap_or(HARDEST);
        }
        tiny_sort::stable::sort_by(&mut puzzles, |a, b| (a.rating, &a.id).cmp(&(b.rating, &b.id)));
        puzzles
    }
}

/// The chance that `level` gets every step of the main line right, from `position` on.
fn chance(level: Level, position: Position, attempts: &[Attempt]) -> f64 {
    let Some(main) = attempts.first() else { return 1.0 };
    let game = Game::from_position(position);
    let tried = (0..TRIES).filter_map(|seed| {
        let mut engine = Engine::new().with_level(level).with_seed(seed);
        let choice = engine.choose(&game, &Limits::default())?;
        attempts.iter().find(|attempt| attempt.mv == choice.mv)
    });
    // A solver may try again after a lesser win, so that counts neither way.
    let counted: Vec<_> = tried.filter(|attempt| !attempt.wins_by_less).collect();
    let right = counted.iter().filter(|attempt| attempt.margin == main.margin).count();
    let here = if counted.is_empty() { 0.5 } else { right as f64 / counted.len() as f64 };

    let next = main.reply.and_then(|reply| position.play(main.mv).ok()?.play(reply).ok());
    here * next.map_or(1.0, |next| chance(level, next, &main.then))
}
