//! Many games at once on a server of the benchmark's own, on the loopback address.
//!
//! `cargo bench -p alemungula --bench load` runs the same load three times: over some stored games,
//! over ten times as many, and beside a flood of analysis requests. Each run ends by killing the
//! server and checking that it still has every move.

mod disk;
mod http;
mod players;
mod server;

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use alemungula_rules::{Game, Rules};
use anyhow::{Result, ensure};
use clap::{Parser, value_parser};
use tokio::{task::JoinSet, time::Instant};

use self::{
    http::Connection,
    players::{Played, Schedule},
    server::Server,
};

/// The time that the games get to begin, which is not measured.
const RAMP: Duration = Duration::from_secs(3);

/// The analysis requests that a flood keeps waiting at all times.
const FLOODERS: u64 = 200;

#[derive(Parser)]
struct Options {
    /// Games at once, each with a move a second
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=2000))]
    games: u32,

    /// The length of each run
    #[arg(long, default_value_t = 40, value_parser = value_parser!(u32).range(1..=3600))]
    seconds: u32,

    /// Finished games in the database; the second run has ten times as many
    #[arg(long, default_value_t = 100_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    stored: u32,

    /// The server to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_alemungula"))]
    program: PathBuf,

    /// Passed by `cargo bench`, and not by `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    if !options.bench {
        return Ok(());
    }
    rlimit::increase_nofile_limit(u64::from(options.games) * 4 + 1024)?;
    println!(
        "{} games for {} s; times are from a move's due moment to its arrival",
        options.games, options.seconds
    );
    println!("disk is the longest flush of a file that the server does not use");
    println!(
        "   stored  flood  moves/s   median      99%  longest     disk   memory  database  start-up  lost"
    );
    let base = run(&options, options.stored, false).await?;
    let tenfold = run(&options, options.stored * 10, false).await?;
    run(&options, options.stored, true).await?;
    println!(
        "ten times the stored games: {:.2} times the 99% figure",
        tenfold.div_duration_f64(base)
    );
    Ok(())
}

/// Prints one line of the table, and returns its 99th percentile.
async fn run(options: &Options, stored: u32, flood: bool) -> Result<Duration> {
    let mut server = Server::new(&options.program)?;
    players::play_one_out(server.address).await?;
    let start_up = server.restart_with_copies(stored)?;
    let mut probe = disk::Probe::new()?;
    probe.wait_until_quiet()?;
    let longest_flush = probe.watch();

    let flooders = (0..if flood { FLOODERS } else { 0 }).map(|seed| analyse(server.address, seed));
    let mut flooders: JoinSet<_> = flooders.collect();
    let begin = Instant::now();
    let table = |number: u32| {
        let opening = begin + RAMP.mul_f64(0.6) * number / options.games;
        let first_move = begin + RAMP + Duration::from_secs(1) * number / options.games;
        let schedule = Schedule { opening, first_move, moves: options.seconds };
        players::keep_playing(server.address, schedule, number.into())
    };
    let tables: JoinSet<_> = (0..options.games).map(table).collect();
    let played: Vec<Played> = tables.join_all().await.into_iter().collect::<Result<_>>()?;
    let elapsed = begin.elapsed() - RAMP;
    let disk = longest_flush()?;
    flooders.try_join_next().transpose()?.transpose()?;
    flooders.shutdown().await;

    let memory = server.peak_megabytes().map_or("?".to_owned(), |size| format!("{size} MB"));
    server.restart()?;
    let lost = count_lost(server.address, &played).await?;
    let mut delays: Vec<_> = played.iter().flat_map(|table| &table.delays).copied().collect();
    delays.sort_unstable();
    let share = |percent: usize| delays[(delays.len() * percent).div_ceil(100) - 1];
    println!(
        "{stored:9}  {:>5}  {:7.0}  {:7.1?}  {:7.1?}  {:7.1?}  {disk:7.1?}  {memory:>7}  {:5} MB  {start_up:8.1?}  {lost:4}",
        if flood { "yes" } else { "no" },
        delays.len() as f64 / elapsed.as_secs_f64(),
        share(50),
        share(99),
        share(100),
        server.database_megabytes()?,
    );
    ensure!(lost == 0, "{lost} games lack moves that were acknowledged");
    Ok(share(99))
}

/// Asks without pause for positions that are too full for the tables, and so need a search.
async fn analyse(address: SocketAddr, seed: u64) -> Result<()> {
    let mut connection = Connection::open(address).await?;
    let mut random = fastrand::Rng::with_seed(seed);
    loop {
        let mut game = Game::new(Rules::Alemungula);
        for _ in 0..14 {
            random.choice(game.legal().iter()).map(|mv| game.play(mv)).transpose()?;
        }
        let position = game.position().to_string().replace(' ', "_");
        connection.get(&format!("/api/analysis?position={position}")).await?;
    }
}

async fn count_lost(address: SocketAddr, played: &[Played]) -> Result<usize> {
    let mut connection = Connection::open(address).await?;
    let mut lost = 0;
    for (id, moves) in played.iter().flat_map(|table| &table.games) {
        let game: serde_json::Value =
            serde_json::from_slice(&connection.get(&format!("/api/games/{id}")).await?)?;
        lost += usize::from(game["moves"] != serde_json::json!(moves));
    }
    Ok(lost)
}
