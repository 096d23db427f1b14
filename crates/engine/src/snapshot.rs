use std::sync::Arc;

use alemungula_rules::{Board, Margin};
use alemungula_tables::{Resident, TableError, Tables};

use crate::tablebase::Damage;

/// The tables that a [`Tablebase`](crate::Tablebase) held at one moment. The default holds none.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub(crate) small: Option<Arc<Resident>>,
    pub(crate) tables: Option<Arc<Tables>>,
    pub(crate) damage: Damage,
}

impl Snapshot {
    /// Every board with up to this many stones has an exact value.
    pub fn stones(&self) -> u8 {
        self.resident().map_or(0, Resident::stones).max(self.tables().map_or(0, Tables::stones))
    }

    /// What the mover takes from the stones on the board under best play, less what the opponent
    /// takes. `None` past the tables.
    #[inline]
    pub fn gain(&self, board: Board) -> Result<Option<Margin>, TableError> {
        match (self.resident().and_then(|small| small.gain(board)), self.tables()) {
            (None, Some(tables)) => tables.gain(board).inspect_err(|error| self.damage.note(error)),
            (gain, _) => Ok(gain),
        }
    }

    /// The small tables, once they are in memory.
    #[inline]
    pub fn resident(&self) -> Option<&Resident> {
        self.small.as_deref()
    }

    /// The layers in the data folder, if there is one.
    pub fn tables(&self) -> Option<&Tables> {
        self.tables.as_deref()
    }
}
