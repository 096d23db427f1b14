//! What a player can type.

use std::{path::PathBuf, str::FromStr};

use alemungula_rules::{Move, ParseMoveError};
use anyhow::bail;

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    /// A blank line.
    Nothing,
    Play(Move),
    Undo,
    Hint,
    Board,
    Moves,
    Rules,
    Help,
    Resign,
    Stop,
    Save(Option<PathBuf>),
    Quit,
}

impl FromStr for Request {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Request> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => Request::Nothing,
            ("undo" | "u", "") => Request::Undo,
            ("hint", "") => Request::Hint,
            ("board", "") => Request::Board,
            ("moves", "") => Request::Moves,
            ("rules", "") => Request::Rules,
            ("help" | "h" | "?", "") => Request::Help,
            ("resign", "") => Request::Resign,
            ("stop", "") => Request::Stop,
            ("save", "") => Request::Save(None),
            ("save", path) => Request::Save(Some(typed_path(path))),
            ("quit" | "q" | "exit", "") => Request::Quit,
            _ => match line.parse() {
                Ok(mv) => Request::Play(mv),
                Err(error @ ParseMoveError::Unknown(_)) => {
                    bail!("{error}. Try help")
                }
                Err(error) => return Err(error.into()),
            },
        })
    }
}

/// A path as people type it at a prompt, where no shell removes quotes or expands `~`.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim_matches(['"', '\'']);
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}
