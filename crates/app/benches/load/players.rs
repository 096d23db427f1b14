//! Two players who use the server as the page does: each has a WebSocket and an HTTP connection.

use std::{net::SocketAddr, time::Duration};

use alemungula_rules::{Game, Rules};
use anyhow::{Context, Result};
use fastrand::Rng;
use futures_util::StreamExt;
use serde::Deserialize;
use serde_json::json;
use tokio::{
    net::TcpStream,
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig};

use crate::http::Connection;

/// A move that takes longer than this fails the benchmark.
const GIVE_UP: Duration = Duration::from_secs(20);

pub struct Schedule {
    pub opening: Instant,
    pub first_move: Instant,
    pub moves: u32,
}

#[derive(Default)]
pub struct Played {
    /// For each move, the time until the opponent had it.
    pub delays: Vec<Duration>,
    /// The id and the acknowledged moves of each game.
    pub games: Vec<(String, Vec<&'static str>)>,
}

/// Makes a move each second, and begins a new game whenever one ends.
pub async fn keep_playing(address: SocketAddr, schedule: Schedule, seed: u64) -> Result<Played> {
    let (mut played, mut random) = (Played::default(), Rng::with_seed(seed));
    sleep_until(schedule.opening).await;
    let mut table = Table::open(address).await?;
    for second in 0..schedule.moves {
        // Timing from when the move is due also counts any backlog against the server.
        let due = schedule.first_move + Duration::from_secs(second.into());
        sleep_until(due).await;
        played.delays.push(timeout(GIVE_UP, table.play(&mut random)).await?? - due);
        if table.game.is_over() {
            played.games.push(table.summary());
            table = Table::open(address).await?;
        }
    }
    played.games.push(table.summary());
    Ok(played)
}

/// Plays one game to its end, at full speed.
pub async fn play_one_out(address: SocketAddr) -> Result<()> {
    let (mut table, mut random) = (Table::open(address).await?, Rng::with_seed(1));
    while !table.game.is_over() {
        table.play(&mut random).await?;
    }
    Ok(())
}

#[derive(Deserialize)]
struct Seat {
    id: String,
    token: String,
}

struct Player {
    seat: Seat,
    connection: Connection,
    /// The latest ply that the player's WebSocket has brought, and when.
    heard: watch::Receiver<(usize, Instant)>,
}

struct Table {
    game: Game,
    players: [Player; 2],
    _listeners: JoinSet<Result<()>>,
}

impl Table {
    async fn open(address: SocketAddr) -> Result<Table> {
        let mut listeners = JoinSet::new();
        let mut sit = async |path: &str, body| {
            let mut connection = Connection::open(address).await?;
            let seat: Seat = serde_json::from_slice(&connection.post(path, None, body).await?)?;
            let (news, heard) = watch::channel((0, Instant::now()));
            let url = format!("ws://{address}/api/games/{}/events?frame=true", seat.id);
            let request = ClientRequestBuilder::new(url.parse()?)
                .with_header("authorization", format!("Bearer {}", seat.token));
            listeners.spawn(listen(address, request, news));
            anyhow::Ok(Player { seat, connection, heard })
        };
        let clock = json!({ "initial": 3600, "increment": 3 });
        let terms =
            json!({ "name": "South", "side": "south", "clock": clock, "visibility": "public" });
        let south = sit("/api/games", terms).await?;
        let join = format!("/api/games/{}/join", south.seat.id);
        let north = sit(&join, json!({ "name": "North" })).await?;
        Ok(Table {
            game: Game::new(Rules::Alemungula),
            players: [south, north],
            _listeners: listeners,
        })
    }

    /// Plays a random move, and returns the moment when it reached the opponent.
    async fn play(&mut self, random: &mut Rng) -> Result<Instant> {
        let (side, ply) = (self.game.position().turn(), self.game.moves().len());
        let mv = random.choice(self.game.legal().iter()).context("the game is over")?;
        let Player { seat, connection, .. } = &mut self.players[side.index()];
        let path = format!("/api/games/{}/moves?frame=true", seat.id);
        connection
            .post(&path, Some(&seat.token), json!({ "ply": ply, "move": mv.name(side) }))
            .await?;
        self.game.play(mv)?;
        let heard = self.players[(!side).index()].heard.wait_for(|&(heard, _)| heard > ply).await;
        Ok(heard.context("a WebSocket has closed")?.1)
    }

    fn summary(&self) -> (String, Vec<&'static str>) {
        let moves = self.game.plies().map(|(before, mv)| mv.name(before.turn()));
        (self.players[0].seat.id.clone(), moves.collect())
    }
}

async fn listen(
    address: SocketAddr,
    request: ClientRequestBuilder,
    news: watch::Sender<(usize, Instant)>,
) -> Result<()> {
    #[derive(Deserialize)]
    struct Event {
        ply: usize,
    }

    let stream = TcpStream::connect(address).await?;
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?;
    while let Some(message) = socket.next().await {
        if let Message::Text(text) = message?
            && !text.is_empty()
        {
            let Event { ply } = serde_json::from_str(&text)?;
            if ply > news.borrow().0 {
                news.send_replace((ply, Instant::now()));
            }
        }
    }
    Ok(())
}
