//! Quick pairing. A seek lasts only while its player keeps asking, so nobody is paired with a
//! closed tab.

use std::time::Duration;

use axum::Json;
use axum::extract::State;

use super::{NewGame, Seat, clock, store};
use crate::api::live::{Origin, SeekPool, SeekRequest, SeekStatus, TimeControl};
use crate::api::play::GameSpec;
use crate::app::App;
use crate::db::{Sql, Transaction, args};
use crate::error::{Error, Result};
use crate::http::Body;
use crate::limits::Limit;
use crate::players::{self, Player};
use crate::rooms;

/// The time controls that pages offer, in seconds.
const POOLS: [(u32, u32); 4] = [(60, 1), (180, 2), (300, 3), (600, 5)];
/// How long one request waits for an opponent.
const WAIT: Duration = Duration::from_secs(4);
const LAPSES_MS: i64 = 7000;
const NOBODY_CAME_MS: i64 = 10_000;
const SEEKS: Limit = Limit::new("requests for a game", 60, 500);

fn key(clock: TimeControl) -> String {
    format!("{}+{}", clock.initial, clock.increment)
}

pub(super) async fn pools(State(app): State<App>) -> Result<Json<Vec<SeekPool>>> {
    let count = |sql: &mut Sql| {
        let since = sql.wall_clock()? - LAPSES_MS;
        let query = "SELECT COUNT(*) FROM seeks WHERE clock = $1 AND seen_at > $2 AND game IS NULL";
        let pool = |(initial, increment)| {
            let clock = TimeControl { initial, increment };
            Ok(SeekPool {
                clock,
                waiting: sql.value(query, args![key(clock), since])?.unwrap_or(0),
            })
        };
        POOLS.into_iter().map(pool).collect()
    };
    app.db.read(count).await.map(Json)
}

pub(super) async fn seek(
    State(app): State<App>,
    player: Player,
    Body(SeekRequest { clock }): Body<SeekRequest>,
) -> Result<Json<SeekStatus>> {
    clock::check(clock)?;
    app.limits.spend(SEEKS, &player.id)?;
    let mut listener = app.hub.listener();
    listener.listen(&players::topic(&player.id));
    let mut leaving = WithdrawOnDrop(Some((app.clone(), player.id.clone())));

    let id = player.id.clone();
    let (mut game, mut waited) = app.db.write(move |tx| enter(tx, &player, clock)).await?;
    let started = tokio::time::Instant::now();
    while game.is_none() {
        let changed = tokio::time::timeout_at(started + WAIT, listener.changed());
        let Some(Ok(_)) = app.closing.run_until_cancelled(changed).await else { break };
        let id = id.clone();
        game = app.db.read(move |sql| fresh_game(sql, &id)).await?;
    }
    leaving.0 = None;
    waited += started.elapsed().as_millis() as i64;
    Ok(Json(SeekStatus { nobody_came: game.is_none() && waited >= NOBODY_CAME_MS, game }))
}

/// Stops seeking. The answer names the game if it is too late for that.
pub(super) async fn cancel(State(app): State<App>, player: Player) -> Result<Json<SeekStatus>> {
    let game = app.db.write(move |tx| withdraw(tx, &player.id)).await?;
    Ok(Json(SeekStatus { game, nobody_came: false }))
}

fn withdraw(sql: &mut Sql, player: &str) -> Result<Option<String>> {
    sql.run("DELETE FROM seeks WHERE player = $1 AND game IS NULL", args![player])?;
    fresh_game(sql, player)
}

/// Withdraws the seek of somebody who hangs up while waiting.
struct WithdrawOnDrop(Option<(App, String)>);

impl Drop for WithdrawOnDrop {
    fn drop(&mut self) {
        if let Some((app, player)) = self.0.take() {
            app.clone().background(async move {
                _ = app.db.write(move |tx| withdraw(tx, &player)).await;
            });
        }
    }
}

/// The game that a player was paired into, until they move in it. So an answer that got lost is
/// given again.
fn fresh_game(sql: &mut Sql, player: &str) -> Result<Option<String>> {
    let query = "SELECT game FROM seeks WHERE player = $1 AND game IS NOT NULL";
    let Some(id) = sql.value::<String>(query, args![player])? else { return Ok(None) };
    let game = store::load(sql, &id)?;
    let unseen = game.seat_of(player).is_some_and(|seat| !game.seat(seat).has_moved);
    Ok((unseen && game.end.is_none()).then_some(id))
}

/// Pairs `player`, or has them wait. Returns the game, and how long they have waited.
fn enter(
    tx: &mut Transaction,
    player: &Player,
    clock: TimeControl,
) -> Result<(Option<String>, i64)> {
    if let Some(game) = fresh_game(tx, &player.id)? {
        return Ok((Some(game), 0));
    }
    if rooms::is_in_lesson(tx, &player.id)? {
        return Err(Error::Forbidden("You are in a class just now, so you play your classmates."));
    }
    let now = tx.wall_clock()?;
    tx.run("DELETE FROM seeks WHERE seen_at <= $1 AND game IS NULL", args![now - LAPSES_MS])?;
    tx.run(
        "DELETE FROM seeks WHERE player = $1 AND (clock <> $2 OR game IS NOT NULL)",
        args![&player.id, key(clock)],
    )?;
    let since = tx.value(
        "INSERT INTO seeks (player, clock, since, seen_at) VALUES ($1, $2, $3, $3) \
         ON CONFLICT (player) DO UPDATE SET seen_at = $3 RETURNING since",
        args![&player.id, key(clock), now],
    )?;

    // Whoever comes is paired at once, so there is seldom more than one to choose from.
    let opponent = tx.value::<String>(
        "SELECT player FROM seeks WHERE clock = $2 AND player <> $1 AND game IS NULL \
         ORDER BY since LIMIT 1",
        args![&player.id, key(clock)],
    )?;
    let Some(opponent) = opponent else { return Ok((None, now - since.unwrap_or(now))) };
    let opponent = Player::load(tx, &opponent)?.ok_or(Error::NotFound("player"))?;
    let mut seats = vec![Seat::person(player), Seat::person(&opponent)];
    seats.rotate_left(rand::random_range(0..2));
    let (spec, clock) = (GameSpec::default(), Some(clock));
    let new = NewGame { spec, seats, clock, origin: Origin::Pairing, room: None, hints: false };
    let game = store::create(tx, new)?.id;
    let tell = "UPDATE seeks SET game = $1 WHERE player IN ($2, $3)";
    tx.run(tell, args![&game, &player.id, opponent.id])?;
    Ok((Some(game), 0))
}
