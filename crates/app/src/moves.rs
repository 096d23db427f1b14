//! Plain lists of moves, as on the command line and in the engine protocol.

use alemungula_rules::{Game, Move};
use anyhow::{Context, Result};

/// Plays moves that have spaces or commas between them. An error names the move at fault.
pub fn play_list(game: &mut Game, list: &str) -> Result<()> {
    let words = list.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    for (number, word) in (1..).zip(words) {
        let mv: Move = word.parse().with_context(|| format!("move {number}"))?;
        let name = mv.name(game.position().turn());
        game.play(mv).with_context(|| format!("move {number} ({name}) cannot be played"))?;
    }
    Ok(())
}
