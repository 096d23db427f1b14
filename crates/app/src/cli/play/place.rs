//! A game's place in a file that may hold other games, and that others may change meanwhile.

use std::{
    ops::Range,
    path::{Path, PathBuf},
};

use alemungula_rules::{
    Rules,
    record::{self, Record},
};
use anyhow::{Context, Result};

use crate::cli::{files, lock};

pub struct Place {
    pub path: PathBuf,
    /// The whole file, as it was last read or written.
    text: String,
    /// The game in `text`; empty until a new game is first written.
    span: Range<usize>,
}

impl Place {
    /// A place after the games that the file holds. A file of anything else is refused.
    pub fn at_end(path: &Path, rules: Rules) -> Result<Place> {
        let text = files::earlier_games(path, rules)?;
        Ok(Place { path: path.to_owned(), span: text.len()..text.len(), text })
    }

    /// Game `number` of a file, or else its last.
    pub fn read(path: &Path, number: Option<usize>, rules: Rules) -> Result<(Record, Place)> {
        let text = files::read_text(path, record::MAX_BYTES)?;
        let (mut count, mut chosen) = (0, None);
        for game in files::games_with_spans(&text, rules) {
            let game = game.with_context(|| files::name(path))?;
            count += 1;
            if number.is_none_or(|number| number == count) {
                chosen = Some(game);
            }
        }
        let (record, span) = chosen.with_context(|| {
            format!("--game must be from 1 to {count}, the last game of {}", files::name(path))
        })?;
        Ok((record, Place { path: path.to_owned(), text, span }))
    }

    /// Replaces the game with `record`.
    pub fn write(&mut self, record: &Record) -> Result<()> {
        let path = &self.path;
        let _turn = lock::take_turn(path).with_context(|| files::cannot_write(path))?;
        if path.is_file() && files::read_text(path, record::MAX_BYTES)? != self.text {
            *self = self.find_again(record.rules())?;
        }

        let (before, after) =
            (self.text[..self.span.start].trim(), self.text[self.span.end..].trim());
        let mut text = if before.is_empty() { String::new() } else { format!("{before}\n\n") };
        let start = text.len();
        text += &record.to_string();
        let span = start..text.len();
        if !after.is_empty() {
            text += &format!("\n{after}\n");
        }
        files::check_record_size(text.len() as u64)
            .with_context(|| files::cannot_write(&self.path))?;
        files::write_whole(&self.path, text.as_bytes())?;
        (self.text, self.span) = (text, span);
        Ok(())
    }

    /// The place in a file that has changed. If the game itself was changed, that version is
    /// someone's work too, and this one goes after it.
    fn find_again(&self, rules: Rules) -> Result<Place> {
        let ours = self.text[self.span.clone()].trim();
        let Place { path, text, span: end } = Place::at_end(&self.path, rules)?;
        let same = files::games_with_spans(&text, rules).flatten().map(|(_, span)| span);
        let nearest = same
            .filter(|span| text[span.clone()].trim() == ours)
            .min_by_key(|span| span.start.abs_diff(self.span.start));
        Ok(Place { path, text, span: nearest.unwrap_or(end) })
    }
}
