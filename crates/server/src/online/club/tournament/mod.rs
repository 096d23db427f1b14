//! One tournament as a state machine. It knows a game only by its id and its result.
//!
//! Every action checks first and changes the tournament afterwards, and one that has already been
//! carried out succeeds and changes nothing.

mod field;
mod format;
mod pairing;
mod refusal;
mod round_robin;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

use alemungula_rules::Rules;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use self::field::Field;
pub use self::{
    format::{Format, MOST_ROUNDS, System},
    pairing::{Bye, Pairing, Winner},
    refusal::Refusal,
    standings::Standing,
};
use crate::online::{
    secret::{GameId, Key, PlayerId, Receipts, TournamentId},
    text::{Name, Title},
};

/// Its JSON is what the database holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: Title,
    pub organiser: PlayerId,
    pub format: Format,
    pub created: Timestamp,
    pub changed: Timestamp,
    pub version: u64,
    pub receipts: Receipts,
    status: Status,
    /// The latest round that has been paired; 0 before the first.
    round: u32,
    /// Those who began, strongest first, and then the latecomers.
    entrants: Vec<Entrant>,
    /// How many of the entrants began.
    seeded: usize,
    pairings: Vec<Pairing>,
    byes: Vec<Bye>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TournamentStatus"))]
pub enum Status {
    Open,
    Playing,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub id: PlayerId,
    /// The name of somebody who is no player of the club's, and plays on a wooden board.
    pub guest: Option<Name>,
    pub withdrawn: bool,
}

/// A tournament in a list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentBrief {
    id: TournamentId,
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub name: Title,
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    created: Timestamp,
    status: Status,
    system: System,
    rules: Rules,
    entrants: usize,
}

impl Tournament {
    pub fn new(
        id: TournamentId,
        name: Title,
        organiser: PlayerId,
        format: Format,
        now: Timestamp,
    ) -> Tournament {
        Tournament {
            id,
            name,
            organiser,
            format,
            created: now,
            changed: now,
            version: 0,
            receipts: Receipts::default(),
            status: Status::Open,
            round: 0,
            entrants: Vec::new(),
            seeded: 0,
            pairings: Vec::new(),
            byes: Vec::new(),
        }
    }

    pub fn brief(&self) -> TournamentBrief {
        TournamentBrief {
            id: self.id,
            name: self.name.clone(),
            created: self.created,
            status: self.status,
            system: self.format.system,
            rules: self.format.opening.rules(),
            entrants: self.entrants.len(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.status == Status::Finished
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    /// How many rounds there will be, as far as can be told now.
    pub fn rounds(&self) -> u32 {
        let planned = self.format.rounds.unwrap_or(round_robin::rounds(self.entrants.len()));
        if self.is_finished() { self.round } else { planned.max(self.round) }
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    pub fn byes(&self) -> &[Bye] {
        &self.byes
    }

    /// About what the tournament and all its games will take on disk, if it is played out.
    pub fn planned_bytes(&self) -> usize {
        let rounds = self.format.rounds.unwrap_or(round_robin::rounds(self.entrants.len()));
        let games = self.entrants.len() / 2 * (rounds * self.format.games()) as usize;
        1000 + 200 * self.entrants.len() + 1500 * games
    }

    /// About what it takes in memory.
    pub fn bytes(&self) -> usize {
        1000 + 100 * self.entrants.len() + size_of::<Pairing>() * self.pairings.len()
    }

    /// A player enters of their own accord, which they may until the start.
    pub fn join(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let is_in = self.place_of(id).is_some_and(|place| !self.entrants[place].withdrawn);
        match self.status {
            _ if is_in => Ok(()),
            Status::Playing => Err(Refusal::TournamentBegun),
            _ => self.add(id, None),
        }
    }

    /// Adds somebody, or takes back one who has withdrawn. A latecomer is paired from the next
    /// round, and has no points for those before.
    pub fn add(&mut self, id: PlayerId, guest: Option<Name>) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let (limit, looks) = (self.format.system.most_entrants(), guest.as_ref().map(Name::looks));
        let is_alike = |other: &Name| {
            other.looks().iter().any(|look| looks.iter().flatten().any(|own| own == look))
        };
        if let Some(place) = self.place_of(id) {
            self.entrants[place].withdrawn = false;
        } else if self.entrants.len() >= limit {
            return Err(Refusal::TournamentFull { limit });
        } else if self.entrants.iter().filter_map(|entrant| entrant.guest.as_ref()).any(is_alike) {
            return Err(Refusal::EntrantNameTaken);
        } else {
            self.entrants.push(Entrant { id, guest, withdrawn: false });
        }
        Ok(())
    }

    /// The entrant keeps their points, loses their undecided games, and is paired no more.
    pub fn withdraw(&mut self, id: PlayerId) -> Result<(), Refusal> {
        match (self.status, self.place_of(id)) {
            (Status::Open, _) => self.entrants.retain(|entrant| entrant.id != id),
            (_, None) => return Err(Refusal::NotEntered),
            (_, Some(place)) if self.entrants[place].withdrawn => {}
            (Status::Finished, _) => return Err(Refusal::TournamentOver),
            (Status::Playing, Some(place)) => {
                self.entrants[place].withdrawn = true;
                for pairing in self.pairings.iter_mut().filter(|pairing| pairing.winner.is_none()) {
                    if let Some(side) = pairing.side_of(place) {
                        (pairing.winner, pairing.forfeit) = (Some(Winner::of(Some(!side))), true);
                    }
                }
            }
        }
        Ok(())
    }

    /// Seeds the entrants by `rating`, and pairs the first round.
    pub fn start(&mut self, rating: impl Fn(PlayerId) -> i32) -> Result<(), Refusal> {
        if self.round > 0 {
            return Ok(());
        }
        self.require_unfinished()?;
        if self.entrants.len() < 2 {
            return Err(Refusal::TooFewEntrants);
        }
        self.entrants.sort_by_cached_key(|entrant| -rating(entrant.id));
        (self.status, self.seeded) = (Status::Playing, self.entrants.len());
        self.pair();
        Ok(())
    }

    /// Pairs this round, where rounds wait for the organiser.
    pub fn begin_round(&mut self, round: u32) -> Result<(), Refusal> {
        if (1..=self.round).contains(&round) {
            return Ok(());
        }
        self.require_unfinished()?;
        if self.status == Status::Open {
            return Err(Refusal::TournamentNotBegun);
        } else if self.undecided().next().is_some() {
            return Err(Refusal::RoundUnfinished { round: self.round });
        } else if round != self.round + 1 {
            return Err(Refusal::WrongRound { round: self.round + 1 });
        }
        self.pair();
        Ok(())
    }

    /// Enters or corrects the result of the pairing at `index`. Rounds already paired stand.
    pub fn decide(&mut self, index: usize, winner: Winner, forfeit: bool) -> Result<(), Refusal> {
        let pairing = self.pairings.get_mut(index).ok_or(Refusal::NoSuchPairing)?;
        (pairing.winner, pairing.forfeit) = (Some(winner), forfeit);
        Ok(())
    }

    /// Ends the tournament as it stands. Undecided games count for nobody.
    pub fn finish(&mut self) {
        self.status = Status::Finished;
    }

    /// The pairings that wait for a result, with their indexes.
    pub fn undecided(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        let waits = |(_, pairing): &(usize, &Pairing)| pairing.winner.is_none();
        self.pairings.iter().enumerate().filter(waits).filter(|_| !self.is_finished())
    }

    /// Does what follows from the results so far, and returns the pairings whose games now begin.
    pub fn advance(&mut self) -> Vec<Pairing> {
        if self.status == Status::Playing && self.undecided().next().is_none() {
            if !self.has_next_round() {
                self.finish();
            } else if !self.format.manual_rounds {
                self.pair();
            }
        }
        // The second game of two waits for the first.
        let mut busy = vec![false; self.entrants.len()];
        let mut due = Vec::new();
        for (index, pairing) in self.undecided() {
            let is_online =
                |place: usize| self.entrants[place].guest.is_none() && !self.format.wooden;
            if pairing.game.is_none()
                && pairing.sides.iter().all(|&place| is_online(place) && !busy[place])
            {
                due.push(index);
            }
            pairing.sides.iter().for_each(|&place| busy[place] = true);
        }
        let begin = |index: usize| {
            self.pairings[index].game = Some(GameId::of(&Key::random()));
            self.pairings[index].clone()
        };
        due.into_iter().map(begin).collect()
    }

    fn field(&self) -> Field {
        let active = (0..self.entrants.len()).filter(|&place| !self.entrants[place].withdrawn);
        let pairings = (&self.pairings[..], self.format.games() as usize);
        Field::new(self.points(), active.collect(), pairings, &self.byes)
    }

    fn has_next_round(&self) -> bool {
        let field = self.field();
        match self.format.rounds {
            Some(rounds) => self.round < rounds && field.active.len() >= 2,
            None => field.unmet().next().is_some(),
        }
    }

    fn pair(&mut self) {
        let field = self.field();
        let pairs = match self.format.system {
            System::RoundRobin => round_robin::pair(&field, self.seeded, self.round),
            System::Swiss => swiss::pair(&field),
        };
        self.round += 1;
        let round = self.round;
        let idle = field.active.iter().filter(|place| !pairs.as_flattened().contains(place));
        self.byes.extend(idle.map(|&entrant| Bye { round, entrant }));
        for [south, north] in pairs {
            let games =
                [[south, north], [north, south]].into_iter().take(self.format.games() as usize);
            self.pairings.extend(games.map(|sides| Pairing {
                round,
                sides,
                game: None,
                winner: None,
                forfeit: false,
            }));
        }
    }

    fn place_of(&self, id: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.id == id)
    }

    fn require_unfinished(&self) -> Result<(), Refusal> {
        if self.is_finished() { Err(Refusal::TournamentOver) } else { Ok(()) }
    }
}
