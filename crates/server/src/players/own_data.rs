//! A player's data as a whole: exporting it, deleting it, and taking it into an account.

use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;

use super::{Player, guests, password, session};
use crate::api::players::{DeleteRequest, Export, ExportedGame, Me};
use crate::app::App;
use crate::db::{Sql, Transaction, args};
use crate::error::{Error, Result};
use crate::http::{Address, Body, attachment};
use crate::limits::Limit;
use crate::live::{Game, store};
use crate::rooms;

const EXPORTS: Limit = Limit::new("exports", 5, 60_000);
/// How many games are read or changed at a time, so that nobody waits long for a large history.
const GAMES_AT_A_TIME: usize = 10;

/// A game's id, and a seat in it.
type Place = (String, u8);

/// All of a player's places, the oldest first.
fn places(sql: &mut Sql, player: &str) -> Result<Vec<Place>> {
    let query = "SELECT game, seat FROM seats WHERE player = $1 ORDER BY created_at, game";
    Ok(sql.all(query, args![player])?)
}

pub(super) async fn export(State(app): State<App>, player: Player) -> Result<impl IntoResponse> {
    app.limits.spend(EXPORTS, &player.id)?;
    let outline = app.db.read_much(move |sql| {
        let (id, query) = (player.id.clone(), "SELECT created_at FROM players WHERE id = $1");
        let created_at = sql.value(query, args![&id])?.unwrap_or_default();
        let rooms = rooms::summaries(sql, &id)?;
        Ok((Export { me: player.me(), created_at, games: Vec::new(), rooms }, places(sql, &id)?))
    });
    let (mut export, places) = outline.await?;
    for places in places.chunks(GAMES_AT_A_TIME).map(<[_]>::to_vec) {
        export.games.extend(app.db.read_much(|sql| exported(sql, places)).await?);
    }
    let write = app.chores.run(move || Ok(Json(export).into_response()));
    Ok((attachment("ninefold.json"), write.await?))
}

fn exported(sql: &mut Sql, places: Vec<Place>) -> Result<Vec<ExportedGame>> {
    let mut games = Vec::new();
    for (id, seat) in places {
        let game = match store::load(sql, &id) {
            // It has been deleted meanwhile.
            Err(Error::NotFound(_)) => continue,
            found => found?,
        };
        games.push(ExportedGame { id, seat, created_at: game.created_at, record: game.record()? });
    }
    Ok(games)
}

pub(super) async fn delete(
    State(app): State<App>,
    address: Address,
    player: Player,
    Body(request): Body<DeleteRequest>,
) -> Result<impl IntoResponse> {
    if player.is_account() {
        let typed = request.password.unwrap_or_default();
        if !password::is_right(&app, address, &player, &typed).await? {
            return Err(Error::Forbidden("The password is wrong."));
        }
    }
    amend_games(&app, &player.id, Game::forget).await?;
    // Each class gets a write of its own.
    let step = move |tx: &mut Transaction| match rooms::delete_one_of(tx, &player.id)? {
        true => Ok(false),
        false => erase(tx, &player.id).map(|()| true),
    };
    while !app.db.write(step.clone()).await? {}
    Ok((session::cookie(&app, ""), Json(None::<Me>)))
}

/// Deletes a player, and the guests who were the same person.
fn erase(tx: &mut Transaction, player: &str) -> Result<()> {
    for (guest,) in tx.all::<(String,)>(
        "SELECT id FROM players WHERE account = $1 AND login IS NULL",
        args![player],
    )? {
        erase(tx, &guest)?;
    }
    // A game may have begun since the others were amended.
    let left = places(tx, player)?;
    amend(tx, left, Game::forget)?;
    rooms::forget(tx, player)?;
    session::close_all(tx, player)?;
    tx.run("DELETE FROM players WHERE id = $1", args![player])?;
    Ok(())
}

fn hand_over(account: &str) -> impl Fn(&mut Game, u8, i64) + Clone + use<> {
    let account = account.to_owned();
    move |game, seat, _| game.hand_over(seat, &account)
}

/// Gives a guest's games to the account that they are signing in to, ahead of [`adopt`].
pub(super) async fn adopt_games(app: &App, guest: &str, account: &str) -> Result<()> {
    amend_games(app, guest, hand_over(account)).await
}

/// Gives all that a guest has to an account, and deletes the guest. One who has played against that
/// account still holds their seat, and so stays for as long as the account does.
pub(super) fn adopt(tx: &mut Transaction, guest: &str, account: &str) -> Result<()> {
    let left = places(tx, guest)?;
    amend(tx, left, hand_over(account))?;
    rooms::hand_over(tx, guest, account)?;
    tx.run("UPDATE players SET account = $2 WHERE id = $1", args![guest, account])?;
    guests::remove_if_unused(tx, guest)
}

/// Changes all of a player's games, in many short writes.
async fn amend_games(
    app: &App,
    player: &str,
    change: impl Fn(&mut Game, u8, i64) + Clone + Send + 'static,
) -> Result<()> {
    let player = player.to_owned();
    for places in app.db.read_much(move |sql| places(sql, &player)).await?.chunks(GAMES_AT_A_TIME) {
        let (places, change) = (places.to_vec(), change.clone());
        app.db.write(move |tx| amend(tx, places, change)).await?;
    }
    Ok(())
}

fn amend(
    tx: &mut Transaction,
    places: Vec<Place>,
    change: impl Fn(&mut Game, u8, i64),
) -> Result<()> {
    for (id, seat) in places {
        match store::amend(tx, &id, |game, now| change(game, seat, now)) {
            Err(Error::NotFound("game")) => {}
            amended => amended?,
        }
    }
    Ok(())
}
