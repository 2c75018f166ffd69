//! Guests and accounts.

mod account;
pub(crate) mod guests;
mod name;
mod own_data;
mod password;
pub(crate) mod rating;
pub(crate) mod session;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};

pub(crate) use self::name::{DELETED_NAME, clean_name};
pub(crate) use self::session::Visitor;
use crate::api::players::{Me, NameRequest, Rating};
use crate::app::App;
use crate::db::{Sql, args};
use crate::error::{Error, Result};
use crate::http::{Address, Body};
use crate::limits::Limit;
use crate::{live, random, time};

const GUESTS: Limit = Limit::new("new players from this address", 1000, 1000);
const RENAMES: Limit = Limit::new("changes of name", 30, 5000);

/// A guest or an account. As a handler's argument, it refuses a request that has no session.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub id: String,
    pub name: String,
    /// An account's rating.
    pub rating: Option<Rating>,
}

impl Player {
    pub(crate) fn load(sql: &mut Sql, id: &str) -> Result<Option<Self>> {
        let query = "SELECT name, login FROM players WHERE id = $1";
        let Some((name, login)) = sql.first::<(_, Option<String>)>(query, args![id])? else {
            return Ok(None);
        };
        let rating = login.map(|_| rating::load(sql, id)).transpose()?.map(Rating::from);
        Ok(Some(Self { id: id.to_owned(), name, rating }))
    }

    /// Stores a new guest. `name` comes from [`clean_name`].
    pub(crate) fn create_guest(sql: &mut Sql, name: String) -> Result<Self> {
        let (id, start) = (random::id(), rating::start());
        sql.run(
            "INSERT INTO players (id, name, rating, deviation, volatility, rated_games, rated_at, \
             created_at) VALUES ($1, $2, $3, $4, $5, 0, $6, $6)",
            args![&id, &name, start.rating, start.deviation, start.volatility, time::now()],
        )?;
        Ok(Self { id, name, rating: None })
    }

    pub(crate) fn is_account(&self) -> bool {
        self.rating.is_some()
    }

    fn me(self) -> Me {
        Me { name: self.name, rating: self.rating }
    }
}

/// The topic of a player's games, and of their place in any classroom.
pub(crate) fn topic(player: &str) -> String {
    format!("player:{player}")
}

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/me", get(me).post(take_name))
        .route("/api/me/export", get(own_data::export))
        .route("/api/me/delete", post(own_data::delete))
        .route("/api/account", post(account::create))
        .route("/api/account/password", post(account::change_password))
        .route("/api/login", post(account::log_in))
        .route("/api/logout", post(account::log_out))
        .route("/api/leaderboard", get(rating::leaderboard))
}

async fn me(State(app): State<App>, Visitor(session): Visitor) -> impl IntoResponse {
    let cookie = session.as_ref().and_then(|session| session.renew(&app));
    (cookie, Json(session.map(|session| session.player.me())))
}

async fn take_name(
    State(app): State<App>,
    address: Address,
    Visitor(session): Visitor,
    Body(request): Body<NameRequest>,
) -> Result<impl IntoResponse> {
    let name = clean_name(&request.name)?;
    let Some(player) = session.map(|session| session.player) else {
        app.limits.spend(GUESTS, address)?;
        let welcome = app.db.write(|tx| {
            let guest = Player::create_guest(tx, name)?;
            Ok((session::open(tx, &guest.id)?, guest))
        });
        let (token, guest) = welcome.await?;
        return Ok((Some(session::cookie(&app, &token)), Json(guest.me())));
    };
    if name != player.name {
        if player.is_account() {
            return Err(Error::Forbidden("An account keeps its name."));
        }
        app.limits.spend(RENAMES, &player.id)?;
        let rename = "UPDATE players SET name = $2 WHERE id = $1 AND login IS NULL";
        let renamed = Player { name: name.clone(), ..player.clone() };
        let write = app.db.write(move |tx| {
            tx.run(rename, args![&renamed.id, &renamed.name])?;
            live::store::introduce(tx, &renamed)
        });
        write.await?;
    }
    Ok((None, Json(Player { name, ..player }.me())))
}
