use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::human::Sight;

/// A playing strength, from 1, a beginner's first win, to 8, the full engine.
///
/// Below 8, a level's moves depend only on the game and the seed: never on the machine's speed or
/// on which tables exist.
///
/// ```
/// use alemungula_engine::Level;
///
/// let level: Level = "3".parse()?;
/// assert_eq!(level.get(), 3);
/// assert!(level < Level::MAX);
/// # Ok::<(), alemungula_engine::ParseLevelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// How a level finds its move.
pub(crate) enum Style {
    /// By counting captures a few moves ahead.
    Human(Sight),
    /// By the engine's search, for this many nodes, with no book or tables, misjudging each move by
    /// up to `haze` stones.
    Brief {
        nodes: u64,
        haze: f32,
    },
    Full,
}

impl Level {
    /// The weakest level.
    pub const MIN: Level = Level(1);
    /// The full engine.
    pub const MAX: Level = Level(8);
    /// Every level, weakest first.
    pub const ALL: [Level; 8] =
        [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8)];

    /// The level with this number, if it is from 1 to 8.
    pub const fn new(number: u8) -> Option<Level> {
        if Level::MIN.0 <= number && number <= Level::MAX.0 { Some(Level(number)) } else { None }
    }

    /// The number, from 1 to 8.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// What this level sees of the game. The full engine has no handicap.
    pub(crate) fn style(self) -> Style {
        let human = |depth, reach, haze| Style::Human(Sight { depth, reach, haze });
        match self.0 {
            1 => human(1, 3, 3.0),
            2 => human(2, 4, 2.0),
            3 => human(3, 8, 1.0),
            4 => human(6, 12, 1.0),
            5 => Style::Brief { nodes: 1, haze: 2.0 },
            6 => Style::Brief { nodes: 500, haze: 1.0 },
            7 => Style::Brief { nodes: 10_000, haze: 0.5 },
            _ => Style::Full,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text or number is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from 1 to 8")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        text.parse().ok().and_then(Level::new).ok_or(ParseLevelError)
    }
}

impl TryFrom<u8> for Level {
    type Error = ParseLevelError;

    fn try_from(number: u8) -> Result<Level, ParseLevelError> {
        Level::new(number).ok_or(ParseLevelError)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}
