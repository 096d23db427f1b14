//! A bot in a few lines: the full engine plays a game against level 4.

use std::{error::Error, time::Duration};

use alemungula_engine::{Engine, Level, Limits, Tablebase};
use alemungula_rules::{Game, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::Alemungula;
    let south = Engine::new().with_tables(Tablebase::in_memory(rules));
    let north = Engine::new().with_level(Level::try_from(4)?);
    let mut players = [south, north];
    let limits = Limits::default().time(Duration::from_millis(100));

    let mut game = Game::new(rules);
    while let Some(choice) = players[game.position().turn().index()].choose(&game, &limits) {
        println!("{:4} {}", choice.mv.name(game.position().turn()), choice.score);
        game.play(choice.mv)?;
    }
    if let Some(outcome) = game.outcome() {
        println!("South {}, North {}", outcome.south, outcome.north);
    }
    Ok(())
}
