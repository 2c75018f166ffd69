//! Live games over plain HTTP.

use std::time::Duration;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};

use ninefold_api::replay;

use super::show::Viewer;
use super::{Game, NewGame, Seat, cache, seek, socket, store};
use crate::api::live::{Action, GameList, GameUpdate, NewGameRequest, Origin};
use crate::api::play::GameSpec;
use crate::app::App;
use crate::error::{Error, Result};
use crate::http::{Address, Body, Path, Query, attachment};
use crate::limits::Limit;
use crate::players::{Player, Visitor};
use crate::random;

const NEW_GAMES: Limit = Limit::new("new games", 60, 5000);
const NEW_GAMES_HERE: Limit = Limit::new("new games from this address", 1000, 250);
const MAX_UNFINISHED: u32 = 100;
const PAGE: u32 = 20;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/games", get(unfinished).post(create))
        .route("/api/history", get(history))
        .route("/api/games/{id}", get(show).post(act))
        .route("/api/games/{id}/record", get(record))
        .route("/api/seek", get(seek::pools).post(seek::seek).delete(seek::cancel))
        .route("/api/socket", get(socket::open))
}

fn update(app: &App, headers: &HeaderMap, player: Option<&str>, game: &Game) -> Result<GameUpdate> {
    let viewer =
        Viewer { player: player.map(String::from), link_base: app.site.link_base(headers) };
    game.update(&viewer, app.live.uptime.estimate())
}

async fn create(
    State(app): State<App>,
    address: Address,
    headers: HeaderMap,
    player: Player,
    Body(request): Body<NewGameRequest>,
) -> Result<Json<GameUpdate>> {
    let NewGameRequest { game, rules, start, clock, seat, computers, key } = request;
    let spec = GameSpec { game, rules, start, ..GameSpec::default() };
    let seats = arrange(replay(&spec)?.seats(), &player, seat, &computers)?;
    let hints = !seats.iter().any(Seat::is_open);
    let new = NewGame { spec, seats, clock, origin: Origin::Invitation, room: None, hints };
    app.limits.spend(NEW_GAMES, &player.id)?;
    app.limits.spend(NEW_GAMES_HERE, address)?;

    let id = key.map_or_else(random::id, |key| random::id_from(&format!("{} {key}", player.id)));
    let asker = player.id.clone();
    let create = app.db.write(move |tx| match store::load(tx, &id) {
        Err(Error::NotFound(_)) if store::count_unfinished(tx, &asker)? >= MAX_UNFINISHED => {
            Err(Error::Conflict("You have 100 unfinished games. Finish or call off some first."))
        }
        Err(Error::NotFound(_)) => store::create_as(tx, new, Some(id)),
        made_before => made_before,
    });
    update(&app, &headers, Some(&player.id), &create.await?).map(Json)
}

/// Seats the asker, and then the computers from the last seat back.
fn arrange(count: u8, asker: &Player, seat: Option<u8>, computers: &[u8]) -> Result<Vec<Seat>> {
    let seat = seat.unwrap_or_else(|| rand::random_range(0..count));
    if seat >= count {
        return Err(Error::Invalid(format!("This game has seats 0 to {}.", count - 1)));
    }
    let Some(open) = usize::from(count - 1).checked_sub(computers.len()) else {
        return Err(Error::Invalid(format!("This game has only {count} seats.")));
    };
    let mut seats = vec![Seat::open(); open];
    for &level in computers {
        seats.push(Seat::computer(level)?);
    }
    seats.insert(seat.into(), Seat::person(asker));
    Ok(seats)
}

async fn show(
    State(app): State<App>,
    headers: HeaderMap,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<GameUpdate>> {
    let game = app.db.read(move |sql| store::load(sql, &id)).await?;
    if game.ticking().is_some() {
        // A server that has only just started must learn the time first.
        _ = app.live.uptime.now(&app).await;
    }
    update(&app, &headers, visitor.id(), &game).map(Json)
}

async fn act(
    State(app): State<App>,
    headers: HeaderMap,
    player: Player,
    Path(id): Path<String>,
    Body(action): Body<Action>,
) -> Result<Json<GameUpdate>> {
    let snapshot = super::act(&app, &id, &player, &action, Duration::ZERO).await?;
    update(&app, &headers, Some(&player.id), &snapshot.game).map(Json)
}

async fn record(State(app): State<App>, Path(id): Path<String>) -> Result<impl IntoResponse> {
    let game = &cache::slot(&app, &id)?.current(&app).await?.game;
    Ok((attachment(&format!("ninefold-{}.txt", game.id)), game.record()?))
}

async fn unfinished(
    State(app): State<App>,
    headers: HeaderMap,
    player: Player,
) -> Result<Json<GameList>> {
    let id = player.id.clone();
    let mut games = app.db.read(move |sql| store::unfinished(sql, &id)).await?;
    games.sort_by_key(|game| !game.seat_of(&player.id).is_some_and(|seat| game.waits_for(seat)));
    list(&app, &headers, player, &games, None)
}

#[derive(serde::Deserialize)]
struct Page {
    #[serde(default)]
    skip: u32,
}

async fn history(
    State(app): State<App>,
    headers: HeaderMap,
    player: Player,
    Query(Page { skip }): Query<Page>,
) -> Result<Json<GameList>> {
    let id = player.id.clone();
    let mut games = app.db.read(move |sql| store::finished(sql, &id, skip, PAGE + 1)).await?;
    let next = (games.len() > PAGE as usize).then(|| skip + PAGE);
    games.truncate(PAGE as usize);
    list(&app, &headers, player, &games, next)
}

fn list(
    app: &App,
    headers: &HeaderMap,
    player: Player,
    games: &[Game],
    next: Option<u32>,
) -> Result<Json<GameList>> {
    let viewer = Viewer { player: Some(player.id), link_base: app.site.link_base(headers) };
    let games = games.iter().map(|game| game.update(&viewer, app.live.uptime.estimate()));
    Ok(Json(GameList { games: games.collect::<Result<_>>()?, next }))
}
