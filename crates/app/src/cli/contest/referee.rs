//! Plays one game of a match.

use alemungula_engine::Tablebase;
use alemungula_rules::{Ending, Game, Outcome, STONES, Side, record::Record};
use anyhow::{Context, Result, bail};
use serde::Serialize;

use super::{
    control::Control,
    player::{Entrant, Player},
};
use crate::ugi::client::Failure;

/// Repetition ends every game, but players could put that off for hours. After this many moves
/// the game is stopped as if by agreement.
const MOST_MOVES: usize = 10_000;

pub struct Referee {
    pub entrants: [Entrant; 2],
    pub openings: Vec<Game>,
    pub control: Control,
    pub tables: Tablebase,
    pub seed: u64,
}

/// One thread's instance of each entrant, kept from game to game until it fails.
pub type Players = [Option<Player>; 2];

pub struct Played {
    pub record: Record,
    pub report: Report,
}

/// The JSON line of one game.
#[derive(Serialize)]
pub struct Report {
    /// From 1. Games 1 and 2 share an opening, and so on.
    pub game: usize,
    south: String,
    north: String,
    /// The side of the first entrant.
    pub first_side: Side,
    plies: usize,
    pub outcome: Outcome,
    /// What the loser did wrong, if the game was not played out.
    pub forfeit: Option<String>,
}

impl Referee {
    /// Plays the game at `index`, from 0. It is an error only if a program cannot be run at all.
    pub fn play(&self, index: usize, players: &mut Players) -> Result<Played> {
        let first_side = Side::ALL[index % 2];
        let entrant = |side| usize::from(side != first_side);
        let name = |side| self.entrants[entrant(side)].name.clone();
        let mut game = self.openings[index / 2 % self.openings.len()].clone();

        let mut forfeit = None;
        if let Err((side, failure)) = self.play_out(&mut game, index, players, entrant) {
            if let Failure::Start(error) = failure {
                bail!("cannot run {}: {error}", name(side));
            }
            players[entrant(side)] = None;
            game.end(forfeiture(&game, side, &failure))?;
            forfeit = Some(format!("{} forfeits as {side}: {failure}", name(side)));
        } else if !game.is_over() {
            game.end(Ending::Agreement)?;
        }

        let mut record = Record::from(&game);
        record.set_tag("Event", &format!("{} against {}", name(first_side), name(!first_side)))?;
        record.set_tag("Round", &(index + 1).to_string())?;
        for side in Side::ALL {
            record.set_player(side, &name(side));
        }
        if let Some(forfeit) = &forfeit {
            record.set_tag("Forfeit", forfeit)?;
        }
        let report = Report {
            game: index + 1,
            south: name(Side::South),
            north: name(Side::North),
            first_side,
            plies: game.moves().len(),
            outcome: game.outcome().context("the game has no result")?,
            forfeit,
        };
        Ok(Played { record, report })
    }

    /// Plays on until the game is over or too long, or until a side fails.
    fn play_out(
        &self,
        game: &mut Game,
        index: usize,
        players: &mut Players,
        entrant: impl Fn(Side) -> usize,
    ) -> Result<(), (Side, Failure)> {
        for side in Side::ALL {
            let (place, seed) = (entrant(side), self.seed ^ (2 * index + side.index()) as u64);
            let player = self.entrants[place].seat(players[place].take(), &self.tables, seed);
            players[place] = Some(player.map_err(|failure| (side, failure))?);
        }
        let mut budget = self.control.budget();
        while !game.is_over() && game.moves().len() < MOST_MOVES {
            let side = game.position().turn();
            let player = players[entrant(side)].as_mut().expect("both players are seated");
            let (mv, thought) = player.think(game, &budget).map_err(|failure| (side, failure))?;
            budget.charge(side, thought);
            game.play(mv).expect("a player's move has been checked");
        }
        Ok(())
    }
}

/// An ending by which `side` loses. Time and leaving spare a side that holds half the stones, but
/// a match spares no failure, so that counts as resignation.
fn forfeiture(game: &Game, side: Side, failure: &Failure) -> Ending {
    match failure {
        _ if game.position().store(side) >= STONES / 2 => Ending::Resignation(side),
        Failure::Silent(..) => Ending::Time(side),
        _ => Ending::Abandoned(side),
    }
}
