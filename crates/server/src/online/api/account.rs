//! Becoming a player, and what a player does with their own token.

use std::{sync::Arc, time::Duration};

use axum::{Json, response::Response};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};

use super::{
    download::{self, attachment, past_rooms, record_of},
    events::{Transport, changes},
    games::GameList,
    players::Profile,
    request::{Body, Caller},
};
use crate::{
    error::{ApiError, ApiResult},
    online::{
        live::Hub,
        refusal::Refusal,
        room::Room,
        secret::{PlayerId, Token},
        store::results::PastGame,
        text::Name,
    },
};

/// The most open games and challenges that a player is shown.
const MOST_SHOWN: usize = 100;

const EXPORT_VERSION: u32 = 1;

/// The least time between two events about a player's games.
const PACE: Duration = Duration::from_millis(100);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NewPlayer {
    /// One line of at most 40 characters, which looks like no other player's name.
    name: String,
    /// Marks the player as a program, for good.
    bot: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Account {
    id: PlayerId,
    /// The player's secret, which also holds each of their seats.
    token: Token,
}

pub async fn register(mut caller: Caller, Body(wish): Body<NewPlayer>) -> ApiResult<Json<Account>> {
    let (key, name) = (caller.take_key(), Name::new("name", &wish.name)?);
    let (id, token) = (PlayerId::of(&key), Token::of(&key, "player"));
    let player = caller
        .club
        .register((id, token.hash()), name, wish.bot == Some(true), caller.client)
        .await?;
    if player.token != token.hash() {
        return Err(Refusal::KeyReused.into());
    }
    Ok(Json(Account { id, token }))
}

/// A copy of this request comes with a token that no longer holds, and is known by the new one.
pub async fn replace_token(mut caller: Caller) -> ApiResult<Json<Account>> {
    let key = caller.take_key();
    let token = Token::of(&key, caller.token.as_ref().ok_or(Refusal::NoToken)?.as_str());
    let hash = token.hash();
    let player = match caller.hub().players.with_token(&hash) {
        Some(replaced) => replaced,
        None => caller.club.update(caller.account()?.id, |player| player.token = hash).await?,
    };
    Ok(Json(Account { id: player.id, token }))
}

pub async fn profile(caller: Caller) -> ApiResult<Json<Profile>> {
    let player = caller.account()?;
    Ok(Json(Profile::of(caller.hub(), &player, true).await?))
}

pub async fn games(caller: Caller) -> ApiResult<Json<GameList>> {
    Ok(Json(open_games(caller.hub(), caller.player()?.id)))
}

pub async fn games_events(caller: Caller, transport: Transport) -> ApiResult<Response> {
    let agenda = caller.hub().agendas.subscribe(caller.player()?.id);
    let write =
        move || serde_json::to_string(&open_games(caller.hub(), caller.player().ok()?.id)).ok();
    Ok(transport.carry(changes(vec![agenda], PACE, write)))
}

/// Games in play come before invitations, so that no flood of challenges hides one.
fn open_games(hub: &Hub, player: PlayerId) -> GameList {
    let open = hub.agendas.subscribe(player).borrow().clone();
    let mut games: Vec<_> =
        open.into_iter().rev().filter_map(|(_, id)| hub.in_memory(id)).collect();
    games.sort_by_cached_key(|game| game.room().turn().is_none());
    games.truncate(MOST_SHOWN);
    GameList::new(&games, hub)
}

/// All that the server keeps about a player. Its `games` are written as they are read.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PlayerExport"))]
pub struct Export {
    version: u32,
    player: Profile,
    /// Newest first.
    games: Vec<ExportedGame>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ExportedGame {
    #[serde(flatten)]
    result: PastGame,
    record: String,
    /// What the player wrote.
    chat: Vec<String>,
}

pub async fn export(caller: Caller) -> ApiResult<Response> {
    let (hub, player) = (Arc::clone(caller.hub()), caller.account()?);
    let empty = Export {
        version: EXPORT_VERSION,
        player: Profile::of(&hub, &player, true).await?,
        games: Vec::new(),
    };
    let empty = serde_json::to_string(&empty).map_err(ApiError::internal)?;
    let (head, tail) = empty.split_at(empty.len() - "]}".len());

    let (rooms, mut separator) = (past_rooms(Arc::clone(&hub), player.id), "");
    let games = rooms.and_then(move |(result, room): (PastGame, Room)| {
        let (hub, separator) = (Arc::clone(&hub), std::mem::replace(&mut separator, ","));
        async move {
            let own = room.chat.messages(result.side).filter(|message| message.by == result.side);
            let chat = own.map(|message| message.text.as_str().to_owned()).collect();
            let game = ExportedGame { record: record_of(&hub, &room).await?, result, chat };
            Ok(format!(
                "{separator}\n{}",
                serde_json::to_string(&game).map_err(ApiError::internal)?
            ))
        }
    });
    let [head, tail] = [head, tail].map(|text| stream::iter([Ok(text.to_owned())]));
    Ok(attachment(
        download::JSON,
        player.id,
        axum::body::Body::from_stream(head.chain(games).chain(tail)),
    ))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Deleted {
    deleted: PlayerId,
}

pub async fn delete(caller: Caller) -> ApiResult<Json<Deleted>> {
    let deleted = caller.account()?.id;
    caller.club.delete(deleted).await?;
    Ok(Json(Deleted { deleted }))
}
