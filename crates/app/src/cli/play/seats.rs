//! Who plays each side, and how a record names them so that the game can be taken up again.

use alemungula_engine::Level;
use alemungula_rules::{Side, record::Record};

const DEFAULT_LEVEL: Level = Level::new(3).unwrap();
const PERSON: &str = "Player";
const COMPUTER: &str = "Computer, level ";

/// The sides that people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum People {
    /// You move first
    South,
    /// The computer moves first
    North,
    /// Two people take turns
    Both,
    /// The computer plays itself
    #[value(name = "none")]
    Neither,
}

#[derive(Clone, Copy, Debug)]
pub struct Seats {
    pub people: People,
    pub level: Level,
}

impl Seats {
    /// What the options ask for, or else what the record was played with.
    pub fn choose(people: Option<People>, level: Option<Level>, record: &Record) -> Seats {
        let names = Side::ALL.map(|side| record.player(side).unwrap_or_default());
        let levels = names.map(computer_level);
        let people = people.unwrap_or(match levels {
            [Some(_), Some(_)] => People::Neither,
            [Some(_), None] => People::North,
            [None, None] if names == [PERSON; 2] && level.is_none() => People::Both,
            _ => People::South,
        });
        Seats { people, level: level.or(levels[1]).or(levels[0]).unwrap_or(DEFAULT_LEVEL) }
    }

    pub fn is_person(self, side: Side) -> bool {
        matches!(
            (self.people, side),
            (People::Both, _) | (People::South, Side::South) | (People::North, Side::North)
        )
    }

    /// The side to draw nearest the reader.
    pub fn bottom(self) -> Side {
        if self.people == People::North { Side::North } else { Side::South }
    }

    pub fn caption(self, side: Side) -> String {
        match self.people {
            People::Both => side.to_string(),
            _ if self.is_person(side) => format!("{side} (you)"),
            _ => format!("{side} (computer, level {})", self.level),
        }
    }

    /// Names the players in the record, keeping any name that came from elsewhere.
    pub fn sign(self, record: &mut Record) {
        for side in Side::ALL {
            if record.player(side).is_none_or(|old| old == PERSON || computer_level(old).is_some())
            {
                let computer = format!("{COMPUTER}{}", self.level);
                record.set_player(side, if self.is_person(side) { PERSON } else { &computer });
            }
        }
    }
}

fn computer_level(name: &str) -> Option<Level> {
    name.strip_prefix(COMPUTER)?.parse().ok()
}
