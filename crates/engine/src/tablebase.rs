use std::path::PathBuf;

use alemungula_rules::Rules;

/// The exact tables of one data folder and rule set. Clones share them.
#[derive(Clone, Debug)]
pub struct Tablebase {
    _folder: Option<PathBuf>,
    rules: Rules,
}

impl Tablebase {
    /// The tables in the data folder `data`. Nothing is read or built before the first use.
    pub fn open(data: impl Into<PathBuf>, rules: Rules) -> Tablebase {
        Tablebase { _folder: Some(data.into()), rules }
    }

    /// Tables that are built in memory on first use, and never saved.
    pub fn in_memory(rules: Rules) -> Tablebase {
        Tablebase { _folder: None, rules }
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What is there now, without waiting.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {}
    }

    /// What is there once the small tables are ready.
    pub fn wait(&self) -> Snapshot {
        self.snapshot()
    }

    /// What is wrong with the folder, in words for the user, if anything.
    pub fn problem(&self) -> Option<String> {
        None
    }
}

/// The tables that a [`Tablebase`] held at one moment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Snapshot {}

impl Snapshot {
    /// Every board with up to this many stones has an exact value.
    pub fn stones(&self) -> u8 {
        0
    }
}
