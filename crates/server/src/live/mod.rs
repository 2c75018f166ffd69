//! Games that the server keeps.
//!
//! A [`Game`] is a value, and each action makes the next one. That is stored only if the row still
//! has the version that it was made from, which decides every race, between servers too. Only then
//! does anybody hear of it.
//!
//! Other modules make and change games inside their own writes, by [`store::create`] and
//! [`store::amend`]. Followers, clocks and computer seats then take care of themselves.

mod actions;
mod cache;
mod clock;
mod game;
mod keeper;
mod offers;
mod presence;
mod routes;
mod seek;
mod show;
mod socket;
pub(crate) mod store;
mod supervision;
#[cfg(test)]
mod tests;
mod uptime;

use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderMap;
use ninefold_api::Replay;
use ninefold_api::analysis::gives_away;

use self::cache::{Cache, Snapshot};
pub(crate) use self::clock::check as check_clock;
pub(crate) use self::game::{Game, NewGame, Seat};
pub(crate) use self::keeper::keep;
pub(crate) use self::routes::routes;
use self::uptime::Uptime;
use crate::api::live::{Action, Origin};
use crate::app::App;
use crate::error::{Error, Result};
use crate::limits::Limit;
use crate::metrics::Gauge;
use crate::players::Player;
use crate::players::session::Session;

const ACTIONS: Limit = Limit::new("moves and offers", 1000, 20);
const REACTIONS: Limit = Limit::new("reactions", 5, 3000);
/// A withdrawn offer can be made again, and this keeps that from becoming a way to pester.
const WITHDRAWALS: Limit = Limit::new("offers withdrawn or declined", 20, 5000);
const JOINS: Limit = Limit::new("attempts to join", 20, 5000);

/// This server's share of the live games.
#[derive(Default)]
pub(crate) struct Live {
    cache: Cache,
    uptime: Uptime,
    thinking: keeper::Thinking,
    sockets: socket::Census,
}

impl Live {
    pub(crate) fn gauges(&self) -> [Gauge; 2] {
        [
            ("games", "Games that are being followed here.", self.cache.sweep() as u64),
            ("sockets", "Open WebSockets.", self.sockets.total()),
        ]
    }
}

/// Does what a player asks. `lag` is the round trip to them, which their clock is spared.
async fn act(
    app: &App,
    id: &str,
    player: &Player,
    action: &Action,
    lag: Duration,
) -> Result<Arc<Snapshot>> {
    app.limits.spend(ACTIONS, &player.id)?;
    match action {
        Action::React { .. } => app.limits.spend(REACTIONS, (&player.id, id))?,
        Action::Join { .. } => app.limits.spend(JOINS, (&player.id, id))?,
        Action::Decline { .. } => app.limits.spend(WITHDRAWALS, (&player.id, id))?,
        _ => {}
    }
    let now = app.live.uptime.now(app).await?;
    let lag = clock::refund(lag);
    let mut too_late = false;
    let snapshot = cache::change(app, id, |game| {
        too_late = game.pass_time(now, game.seat_of(&player.id).map(|seat| (seat, lag)));
        if too_late { Ok(()) } else { game.act(player, action, now, lag) }
    })
    .await?;
    if too_late { Err(Error::Conflict("Time has run out.")) } else { Ok(snapshot) }
}

/// Refuses the computer's help with the position of the asker's own rated or class game, or one
/// like it, unless that game has hints. The empty board is nobody's own, and local play needs no
/// database.
pub(crate) async fn check_help(app: &App, headers: &HeaderMap, table: &dyn Replay) -> Result<()> {
    let spec = table.spec();
    if spec.moves.is_empty() && spec.start.is_none() {
        return Ok(());
    }
    let Ok(Some(session)) = Session::of(app, headers).await else { return Ok(()) };
    let games = app.db.read(move |sql| store::unfinished(sql, &session.player.id)).await;
    for game in games.unwrap_or_default() {
        let bars_help = (game.rated || game.origin == Origin::Room) && !game.hints;
        if bars_help && game.turn.is_some() && gives_away(table, &*game.table()?) {
            return Err(Error::OwnGame(game.link()));
        }
    }
    Ok(())
}
