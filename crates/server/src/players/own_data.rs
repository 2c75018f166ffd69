//! A player's data as a whole: exporting it, deleting it, and taking it into an account.

use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;

use super::{Player, account, session};
use crate::api::players::{DeleteRequest, Export, ExportedGame, Me};
use crate::app::App;
use crate::db::{Sql, args};
use crate::error::Result;
use crate::http::{Address, Body, attachment};
use crate::limits::Limit;
use crate::live::{Game, store};
use crate::rooms;

const EXPORTS: Limit = Limit::new("exports", 5, 60_000);
/// How many games one write changes, so that live games never wait long for it.
const GAMES_PER_WRITE: usize = 25;

fn game_ids(sql: &mut Sql, player: &str) -> Result<Vec<(String, u8)>> {
    let query = "SELECT game, seat FROM seats JOIN games ON games.id = game WHERE player = $1 \
                 ORDER BY created_at, game";
    Ok(sql.all(query, args![player])?)
}

pub(super) async fn export(State(app): State<App>, player: Player) -> Result<impl IntoResponse> {
    app.limits.spend(EXPORTS, &player.id)?;
    let export = app.db.read(move |sql| {
        let mut games = Vec::new();
        for (id, seat) in game_ids(sql, &player.id)? {
            let game = store::load(sql, &id)?;
            games.push(ExportedGame {
                id,
                seat,
                created_at: game.created_at,
                record: game.record()?,
            });
        }
        let created =
            sql.value("SELECT created_at FROM players WHERE id = $1", args![&player.id])?;
        let rooms = rooms::summaries(sql, &player.id)?;
        Ok(Export { me: player.me(), created_at: created.unwrap_or_default(), games, rooms })
    });
    Ok((attachment("ninefold.json"), Json(export.await?)))
}

pub(super) async fn delete(
    State(app): State<App>,
    address: Address,
    player: Player,
    Body(request): Body<DeleteRequest>,
) -> Result<impl IntoResponse> {
    if player.is_account() {
        account::verify(&app, address, &player.name, &request.password.unwrap_or_default()).await?;
    }
    amend_games(&app, &player.id, |game, seat, now| game.forget(seat, now)).await?;
    let delete = app.db.write(move |tx| {
        // A game may have begun meanwhile.
        for (id, seat) in game_ids(tx, &player.id)? {
            store::amend(tx, &id, |game, now| game.forget(seat, now))?;
        }
        rooms::forget(tx, &player.id)?;
        session::close_all(tx, &player.id)?;
        Ok(tx.run("DELETE FROM players WHERE id = $1", args![player.id])?)
    });
    delete.await?;
    Ok((session::cookie(&app, ""), Json(None::<Me>)))
}

/// Gives a guest's games to the account that they have signed in to.
pub(super) async fn adopt_games(app: &App, guest: &str, account: &str) -> Result<()> {
    let account = account.to_owned();
    amend_games(app, guest, move |game, seat, _| game.hand_over(seat, &account)).await
}

async fn amend_games(
    app: &App,
    player: &str,
    amend: impl Fn(&mut Game, u8, i64) + Clone + Send + 'static,
) -> Result<()> {
    let player = player.to_owned();
    for games in app.db.read(move |sql| game_ids(sql, &player)).await?.chunks(GAMES_PER_WRITE) {
        let (games, amend) = (games.to_vec(), amend.clone());
        let write = app.db.write(move |tx| {
            let mut games = games.into_iter();
            games.try_for_each(|(id, seat)| {
                store::amend(tx, &id, |game, now| amend(game, seat, now))
            })
        });
        write.await?;
    }
    Ok(())
}
