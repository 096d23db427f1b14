//! What the host does from the command line, beside a running server or with none.

use std::{path::Path, sync::Arc, time::Duration};

use alemungula_engine::Tablebase;
use alemungula_rules::{Rules, Side};
use alemungula_service::Service;
use anyhow::{Context, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::{
    club::players::Player,
    live::Club,
    refusal::Refusal,
    room::Room,
    secret::{Key, Token, TokenHash},
    store::{self, OpenError, orders, players},
    text::Name,
};
use crate::{
    config::Limits,
    error::{ApiError, ApiResult},
    limits::Client,
    shutdown::Shutdown,
};

/// How often a running server looks for orders.
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

/// A `player` is a name or an id.
#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    ListPlayers,
    Rename {
        player: String,
        name: String,
    },
    Ban {
        player: String,
        banned: bool,
    },
    /// Replaces a player's token.
    Admit {
        player: String,
    },
    /// Replaces the token of a guest's seat.
    Reseat {
        game: String,
        side: Side,
    },
    Registration {
        open: bool,
    },
}

/// A player, as the host sees one.
#[derive(Debug, Serialize, Deserialize)]
pub struct Member {
    pub id: String,
    pub name: String,
    pub bot: bool,
    pub banned: bool,
}

/// What came of an order.
pub struct Report {
    /// The players concerned, as they now are.
    pub players: Vec<Member>,
    /// The new token, if the order replaces one.
    pub token: String,
}

type Answer = Result<Vec<Member>, String>;

/// Has the running server carry out `order`, or else opens the database and does so itself.
pub fn give(data_dir: &Path, order: Order) -> anyhow::Result<Report> {
    let path = data_dir.join(store::FILE);
    ensure!(path.exists(), "there is no database at {}", path.display());
    // Only its hash goes through the database.
    let token = Token::of(&Key::random(), "host's order");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let answer: anyhow::Result<Answer> = runtime.block_on(async {
        // With the shutdown already begun, the computer makes no move. Nor does any game expire.
        let (_, shutdown) = Shutdown::channel();
        let limits = Limits { expire_after: u32::MAX, ..Limits::default() };
        let service = Service::new(Rules::default(), Tablebase::in_memory);
        match Club::open(data_dir, &service, &limits, &shutdown) {
            Err(OpenError::InUse) => orders::send(&path, &(order, token.hash())),
            club => {
                let club = club?;
                let answer = obey(&club, order, token.hash()).await;
                club.hub.store.close().await;
                Ok(answer.map_err(|error| error.to_string()))
            }
        }
    });
    let answer = answer.with_context(|| format!("cannot use {}", path.display()))?;
    Ok(Report {
        players: answer.map_err(|reason| anyhow!(reason))?,
        token: token.as_str().to_owned(),
    })
}

/// Carries out the orders that commands leave, and never returns.
pub async fn take_orders(club: &Arc<Club>) {
    let store = &club.hub.store;
    loop {
        tokio::time::sleep(BETWEEN_LOOKS).await;
        // The store logs a failure, and the command says that it got no answer.
        if store.is_working()
            && let Ok(Some((id, (order, token)))) = store.read(orders::next).await
        {
            let answer: Answer = obey(club, order, token).await.map_err(|error| error.to_string());
            let _ = store.write(move |database| orders::answer(database, id, &answer)).await;
        }
    }
}

async fn obey(club: &Arc<Club>, order: Order, token: TokenHash) -> ApiResult<Vec<Member>> {
    let hub = &club.hub;
    let find =
        |text: &str| hub.players.find(text).map(|player| player.id).ok_or(Refusal::NoSuchPlayer);
    let mut concerned = match order {
        Order::ListPlayers => hub.players.all(),
        Order::Rename { player, name } => {
            let name = Name::new("name", &name)?;
            vec![club.update(find(&player)?, |player| player.name = name).await?]
        }
        Order::Ban { player, banned } => {
            vec![club.update(find(&player)?, move |player| player.banned = banned).await?]
        }
        Order::Admit { player } => {
            vec![club.update(find(&player)?, |player| player.token = token).await?]
        }
        Order::Reseat { game, side } => {
            let id = game.parse().map_err(|_| Refusal::NoSuchGame)?;
            let game = hub.find(id, Client::Local).await?.ok_or(Refusal::NoSuchGame)?;
            let reseat = move |room: &mut Room, _| Ok(room.replace_token(side, token));
            if !hub.change(&game, Client::Local, reseat).await?.0 {
                const WHY: &str =
                    "no guest holds that seat; a player gets theirs back with `club link`";
                return Err(ApiError::bad_request(WHY));
            }
            Vec::new()
        }
        Order::Registration { open } => {
            hub.store.write(move |database| players::set_registration(database, open)).await?;
            Vec::new()
        }
    };
    tiny_sort::stable::sort_by_key(&mut concerned, |player| player.created);
    Ok(concerned.iter().map(|player| Member::from(&**player)).collect())
}

impl From<&Player> for Member {
    fn from(Player { id, name, bot, banned, .. }: &Player) -> Member {
        Member { id: id.to_string(), name: name.as_str().to_owned(), bot: *bot, banned: *banned }
    }
}
