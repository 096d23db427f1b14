//! The lines that a referee sends.

use std::{num::IntErrorKind, time::Duration};

use alemungula_engine::Limits;
use alemungula_rules::{Game, Position, Rules, Side};
use anyhow::{Context, Result, bail};

use crate::moves;

#[derive(Debug)]
pub enum Command {
    /// A blank line, or one that asks nothing of this engine.
    Nothing,
    Ugi,
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    Position(Game),
    Go {
        limits: Limits,
        infinite: bool,
    },
    Stop,
    Query(Query),
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub enum Query {
    SouthsTurn,
    GameOver,
    Result,
}

impl Command {
    /// Reads a line that was sent while the engine held `current`.
    pub fn parse(line: &str, current: Position) -> Result<Command> {
        Ok(match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["debug", "on" | "off"] => Command::Nothing,
            ["ugi"] => Command::Ugi,
            ["isready"] => Command::IsReady,
            ["setoption", "name", ref words @ ..] => {
                let (name, value) = split_at_word(words, "value");
                Command::SetOption { name, value }
            }
            ["setoption", ..] => bail!("write setoption name NAME value VALUE"),
            ["uginewgame"] => Command::NewGame,
            ["position", ref words @ ..] => {
                let game = parse_position(words, current.rules());
                Command::Position(game.context("the position is unchanged")?)
            }
            ["go", ref words @ ..] => parse_go(words, current.turn())?,
            ["stop"] => Command::Stop,
            ["query", "p1turn"] => Command::Query(Query::SouthsTurn),
            ["query", "gameover"] => Command::Query(Query::GameOver),
            ["query", "result"] => Command::Query(Query::Result),
            ["query", ..] => bail!("the queries are p1turn, gameover and result"),
            ["quit"] => Command::Quit,
            _ => bail!(
                "\"{line:.40}\" is not a command; the commands are ugi, isready, setoption, \
                 uginewgame, position, go, stop, query and quit"
            ),
        })
    }
}

/// The text before `word`, and the text after it, if any.
fn split_at_word(words: &[&str], word: &str) -> (String, String) {
    let mut parts = words.splitn(2, |&other| other == word).map(|part| part.join(" "));
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

fn parse_position(words: &[&str], rules: Rules) -> Result<Game> {
    let (["fen", words @ ..] | words @ ["startpos", ..]) = words else {
        bail!("write position startpos or position fen P, then moves and a list of them");
    };
    let (start, list) = split_at_word(words, "moves");
    let mut game = Game::from_position(Position::parse(&start, rules)?);
    moves::play_list(&mut game, &list)?;
    Ok(game)
}

fn parse_go(mut words: &[&str], turn: Side) -> Result<Command> {
    let infinite = words.contains(&"infinite");
    let mut limits = if infinite { Limits::infinite() } else { Limits::default() };
    let (mut remaining, mut increments) = ([None; 2], [Duration::ZERO; 2]);
    while let [name, rest @ ..] = words {
        if *name == "infinite" {
            words = rest;
            continue;
        }
        let number = || parse_number(name, rest.first().copied().unwrap_or_default());
        // No clock runs for 49 days, and a far longer time would overflow the system's.
        let time = || number().map(|ms| Duration::from_millis(ms.min(u32::MAX.into())));
        match *name {
            "movetime" => limits = limits.time(super::less_lag(time()?)),
            "depth" => limits = limits.depth(number()?.try_into().unwrap_or(u8::MAX)),
            "nodes" => limits = limits.nodes(number()?),
            "p1time" => remaining[0] = Some(time()?),
            "p2time" => remaining[1] = Some(time()?),
            "p1inc" => increments[0] = time()?,
            "p2inc" => increments[1] = time()?,
            "movestogo" => _ = number()?,
            _ => bail!(
                "\"{name:.40}\" is not a limit of go; the limits are movetime, depth, nodes, \
                 infinite, p1time, p2time, p1inc and p2inc"
            ),
        }
        words = &rest[1..];
    }
    if let Some(remaining) = remaining[turn.index()] {
        limits = limits.clock(remaining, increments[turn.index()]);
    }
    Ok(Command::Go { limits, infinite })
}

/// A referee may send an overdrawn clock as a negative number, which counts as 0.
fn parse_number(name: &str, text: &str) -> Result<u64> {
    match text.parse::<i64>() {
        Ok(number) => Ok(number.try_into().unwrap_or(0)),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
        Err(_) => bail!("{name} needs a whole number, but has \"{text:.40}\""),
    }
}
