//! What a trainer needs to know of a position in the opening.

use std::cmp::Reverse;

use alemungula_rules::{Game, Margin, Move, Position};
use serde::Serialize;

use crate::{Engine, Level, Limits, Tablebase, exact::ExactValues};

/// The levels that stand in for people: from a beginner to a good club player.
const PEOPLE: usize = 5;
/// The seeds that each of them is asked with, which makes a hundred answers.
const SEEDS: u64 = 20;

/// For each move of a position, whether it keeps the value and how likely a person is to try it.
/// It serializes as the answer to the page's request for a step of training.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpeningStep {
    position: Position,
    /// The mover's final margin under best play, if it is proven.
    margin: Option<Margin>,
    /// The likeliest first.
    moves: Vec<OpeningMove>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct OpeningMove {
    #[serde(rename = "move")]
    mv: &'static str,
    /// The mover's final margin after it, if it is proven.
    margin: Option<Margin>,
    /// Whether it keeps the value; null if that is not known.
    keeps: Option<bool>,
    /// The percentage of their tries in which levels 1 to 5 play it.
    chance: u8,
    /// Whether a best answer to it is known, so that training can go on.
    answered: bool,
}

impl Tablebase {
    /// What the book and the tables say of the position of `game`, for a trainer.
    pub fn opening_step(&self, game: &Game) -> OpeningStep {
        let (position, known) = (game.position(), self.known_moves(game));
        let tables = self.snapshot_for(game);
        let exact = ExactValues::new(game.rules(), &tables);
        let margin_of = |mv| known.iter().find(|known| known.mv == mv)?.score.exact();
        let best_of_all = || {
            game.legal().iter().try_fold(None, |best, mv| Some(best.max(Some(margin_of(mv)?))))?
        };
        let margin = best_of_all().or_else(|| exact.worth(game, &exact.repeats(game)));

        let tries = tries(game);
        let describe = |mv: Move| {
            let (next, _) = position.board().play(mv);
            // A host that gave this move's value has those of the answers too.
            let is_hosted = tables.is_remote() && margin_of(mv).is_some();
            let is_over = game.ends_by_repetition(mv) || next.legal(game.rules()).is_empty();
            OpeningMove {
                mv: mv.name(position.turn()),
                margin: margin_of(mv),
                keeps: margin.zip(margin_of(mv)).map(|(best, own)| own == best),
                chance: tries[mv.index()],
                answered: !is_over && (is_hosted || exact.keeping_move(next).is_some()),
            }
        };
        let mut moves: Vec<_> = game.legal().iter().map(describe).collect();
        tiny_sort::stable::sort_by_key(&mut moves, |mv| Reverse(mv.chance));
        OpeningStep { position, margin, moves }
    }
}

/// How often each move is chosen.
fn tries(game: &Game) -> [u8; Move::ALL.len()] {
    // Without its history, a try takes the same time however long the game is.
    let (game, mut tries) = (Game::from_position(game.position()), [0; Move::ALL.len()]);
    for (seed, &level) in (0..SEEDS * PEOPLE as u64).zip(Level::ALL[..PEOPLE].iter().cycle()) {
        let mut engine = Engine::new().with_level(level).with_seed(seed);
        if let Some(choice) = engine.choose(&game, &Limits::default()) {
            tries[choice.mv.index()] += 1;
        }
    }
    tries
}
