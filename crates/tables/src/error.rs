use std::{
    io,
    path::{Path, PathBuf},
};

use alemungula_rules::Rules;

/// A table file that cannot be used. No value is ever taken from such a file unchecked.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}; {}", path.display(), self.remedy())]
#[non_exhaustive]
pub struct TableError {
    /// The file.
    pub path: PathBuf,
    /// The rule set that the file should hold.
    pub rules: Rules,
    /// The layer that the file should hold.
    pub stones: u8,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a table file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The system could not read it.
    #[error("cannot read the table: {0}")]
    Unreadable(io::Error),
    /// It is not a table file at all.
    #[error("this is not a table file")]
    Foreign,
    /// A later release wrote it.
    #[error("the table has format version {0}, which is newer than this program")]
    Newer(u16),
    /// It holds another layer or rule set than its name says.
    #[error("the file holds the {stones}-stone table of {rules}, and does not belong here")]
    Misplaced {
        /// The rule set that it holds.
        rules: Rules,
        /// The layer that it holds.
        stones: u8,
    },
    /// Its header or summary fails its checksum.
    #[error("the table is damaged: it was cut short or altered")]
    Damaged,
    /// This block of values fails its checksum.
    #[error("the table is damaged: block {0} fails its checksum")]
    DamagedBlock(u64),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Fault::Damaged,
            _ => Fault::Unreadable(error),
        }
    }
}

impl TableError {
    /// Whether a solve would replace the file. It leaves alone one that may well be sound.
    pub fn is_repairable(&self) -> bool {
        !matches!(self.fault, Fault::Unreadable(_) | Fault::Newer(_))
    }

    pub(crate) fn is_missing(&self) -> bool {
        matches!(&self.fault, Fault::Unreadable(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory))
    }

    fn remedy(&self) -> String {
        // The file is `DATA/tables/RULES/STONES.table`.
        let data = self.path.ancestors().nth(3).unwrap_or(Path::new("."));
        let (rules, stones) = (self.rules.id(), self.stones);
        let solve = format!("`alemungula solve --rules {rules} --stones {stones} --data {data:?}`");
        match self.fault {
            Fault::Unreadable(_) => format!("make it readable, or remove it and run {solve}"),
            Fault::Newer(_) => format!("upgrade, or remove it and run {solve}"),
            _ => format!("run {solve} to repair it"),
        }
    }
}
