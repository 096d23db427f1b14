//! Saving and resuming. Saving replaces only this game: whatever else a file holds stays as it is.

use std::{
    fs,
    path::{Path, PathBuf},
};

use alemungula_rules::{
    Game, Position, Rules,
    record::{self, Record},
};
use anyhow::{Context, Result, ensure};

use crate::cli::files;

/// The record of the game, and the files that hold it.
pub struct Archive {
    /// The tags, and whatever the game was resumed from.
    pub record: Record,
    /// Every place that the game was read from or written to, the latest last.
    places: Vec<Place>,
    /// Whether the latest place is kept up to date.
    is_saving: bool,
}

/// A game's place in a file, between the text of other games.
struct Place {
    path: PathBuf,
    before: String,
    after: String,
}

impl Archive {
    pub fn new(start: Position) -> Archive {
        Archive { record: Record::new(start), places: Vec::new(), is_saving: false }
    }

    /// Reads game `number` of a file, or else its last.
    pub fn resume(path: &Path, number: Option<usize>, rules: Rules) -> Result<Archive> {
        let text = files::read_text(path, record::MAX_BYTES)?;
        let mut records = Record::parse_all(&text, rules);
        let (mut count, mut start, mut chosen) = (0, 0, None);
        while let Some(record) = records.next() {
            let record = record.with_context(|| files::name(path))?;
            let end = text.len() - records.rest().len();
            count += 1;
            if number.is_none_or(|number| number == count) {
                chosen = Some((record, start..end));
            }
            start = end;
        }
        let (record, span) = chosen.with_context(|| {
            format!("--game must be from 1 to {count}, the last game of {}", files::name(path))
        })?;
        let (before, after) = (text[..span.start].to_owned(), text[span.end..].to_owned());
        let place = (path != "-").then(|| Place { path: path.to_owned(), before, after });
        Ok(Archive { record, places: place.into_iter().collect(), is_saving: false })
    }

    /// The file that the game was last read from or saved in.
    pub fn last_path(&self) -> Option<&Path> {
        self.places.last().map(|place| place.path.as_path())
    }

    /// The file that follows the game move by move.
    pub fn saving_to(&self) -> Option<&Path> {
        self.last_path().filter(|_| self.is_saving)
    }

    /// Saves the game at `path`, now and at each later [`update`](Archive::update).
    pub fn save_as(&mut self, path: &Path, game: &Game) -> Result<()> {
        let real = fs::canonicalize(path).ok();
        let is_same = |place: &Place| real.is_some() && fs::canonicalize(&place.path).ok() == real;
        let place = match self.places.iter().position(is_same) {
            Some(index) => {
                self.write(&self.places[index], game)?;
                self.places.remove(index)
            }
            None => {
                let before = files::earlier_games(path, game.rules())?;
                let place = Place { path: path.to_owned(), before, after: String::new() };
                self.write(&place, game)?;
                place
            }
        };
        self.places.push(place);
        self.is_saving = true;
        Ok(())
    }

    /// Brings the saved game, if there is one, up to date.
    pub fn update(&self, game: &Game) -> Result<()> {
        self.places
            .last()
            .filter(|_| self.is_saving)
            .map_or(Ok(()), |place| self.write(place, game))
    }

    fn write(&self, place: &Place, game: &Game) -> Result<()> {
        // From a copy, so that moves which are taken back leave no trace.
        let mut record = self.record.clone();
        record.follow(game);
        let record = record.to_string();
        let parts = [&place.before, &record, &place.after].map(|part| part.trim());
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let text = parts.join("\n\n") + "\n";
        ensure!(
            text.len() <= record::MAX_BYTES,
            "{} would grow past the limit of {} MiB; save in another file",
            place.path.display(),
            record::MAX_BYTES >> 20
        );
        files::write_whole(&place.path, text.as_bytes())
    }
}
