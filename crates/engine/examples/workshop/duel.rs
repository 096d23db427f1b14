//! Plays the engine, as it is on a fresh installation, against the full tables.

use std::{path::Path, time::Duration};

use alemungula_engine::{Book, Engine, Limits, Tablebase};
use alemungula_rules::{Board, Game, Margin, Rules, STONES, Side};
use anyhow::{Context, Result, ensure};
use fastrand::Rng;

#[derive(clap::Args)]
pub struct Args {
    /// Games on each side
    #[arg(long, default_value_t = 20)]
    games: u32,
    /// Milliseconds a move
    #[arg(long, default_value_t = 1000)]
    time: u64,
    /// Plies that are played at random first, so that the games differ
    #[arg(long, default_value_t = 0)]
    random_plies: usize,
}

pub fn run(args: &Args, data: &Path, rules: Rules, rng: &mut Rng) -> Result<()> {
    let (small, full) = (Tablebase::in_memory(rules), Tablebase::open(data, rules));
    let solution = full.wait();
    ensure!(solution.stones() == STONES, "{} does not hold the full tables", data.display());
    small.wait();
    let limits = Limits::default().time(Duration::from_millis(args.time));
    println!("the opening is worth {:?} to South", Book::of(rules).gain(Board::START));

    for side in Side::ALL {
        let (mut wins, mut draws, mut perfect_games, mut given_away, mut searched) =
            (0, 0, 0, 0, 0);
        for _ in 0..args.games {
            let mut engine = Engine::new().with_seed(rng.u64(..)).with_tables(small.clone());
            let mut perfect = Engine::new().with_seed(rng.u64(..)).with_tables(full.clone());
            let mut game = Game::new(rules);
            while game.moves().len() < args.random_plies
                && let Some(mv) = rng.choice(game.legal())
            {
                game.play(mv)?;
            }
            let start = game.position();
            let margin =
                start.lead() + solution.gain(start.board())?.context("a layer is missing")?;
            let due = if start.turn() == side { margin } else { -margin };

            let outcome = loop {
                if let Some(outcome) = game.outcome() {
                    break outcome;
                }
                let player =
                    if game.position().turn() == side { &mut engine } else { &mut perfect };
                let choice = player.choose(&game, &limits).context("no move was chosen")?;
                searched += u32::from(!choice.score.is_exact());
                game.play(choice.mv)?;
            };
            let souths = Margin::between(outcome.south, outcome.north);
            let got = if side == Side::South { souths } else { -souths };
            wins += u32::from(got > Margin::EVEN);
            draws += u32::from(got == Margin::EVEN);
            perfect_games += u32::from(got == due);
            given_away += i32::from((due - got).0);
        }
        let games = f64::from(args.games);
        println!(
            "as {side}: {wins} won, {draws} drawn, {} lost; {perfect_games} with the whole margin; \
             {:.2} stones given away and {:.1} moves searched a game",
            args.games - wins - draws,
            f64::from(given_away) / games,
            f64::from(searched) / games,
        );
    }
    Ok(())
}
