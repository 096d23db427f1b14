//! The file that a match saves its games in.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use alemungula_rules::{Rules, record::Record};
use anyhow::{Context, Result};

use crate::cli::{files, lock};

/// A file that games are added to, each whole or not at all.
pub struct GameLog {
    path: PathBuf,
}

impl GameLog {
    pub fn open(path: PathBuf, rules: Rules) -> Result<GameLog> {
        let _turn = lock::take_turn(&path).with_context(|| files::cannot_write(&path))?;
        let earlier = files::earlier_games(&path, rules)?;
        let close_last_game = || {
            let mut file = open_at_end(&path)?;
            let length = file.metadata()?.len() as usize;
            file.write_all(earlier.as_bytes().get(length..).unwrap_or_default())
        };
        close_last_game().with_context(|| files::cannot_write(&path))?;
        Ok(GameLog { path })
    }

    pub fn add(&self, record: &Record) -> Result<()> {
        let append = || -> Result<()> {
            let _turn = lock::take_turn(&self.path)?;
            // Opened anew each time, as `play --save` replaces the file that it saves in.
            let mut file = open_at_end(&self.path)?;
            let length = file.metadata()?.len();
            let text = format!("{}{record}", if length == 0 { "" } else { "\n" });
            files::check_record_size(length + text.len() as u64)?;
            // A full disk may have taken part of the game.
            Ok(file.write_all(text.as_bytes()).inspect_err(|_| _ = file.set_len(length))?)
        };
        append().with_context(|| files::cannot_write(&self.path))
    }
}

fn open_at_end(path: &Path) -> io::Result<File> {
    File::options().append(true).create(true).open(path)
}
