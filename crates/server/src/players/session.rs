//! Session cookies. The database holds only their hashes.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use sha2::{Digest, Sha256};

use super::Player;
use crate::app::App;
use crate::db::{Sql, Transaction, args};
use crate::error::{Error, Result};
use crate::random;
use crate::time::{self, DAY_MS};

const COOKIE: &str = "ninefold";
/// How long a session lasts unused. Browsers keep no cookie longer.
pub(crate) const LIFE_MS: i64 = 400 * DAY_MS;

/// A `Set-Cookie` header, to put in front of a response's body.
pub(crate) type Cookie = [(HeaderName, String); 1];

/// One device's sign-in.
#[derive(Clone)]
pub(crate) struct Session {
    pub player: Player,
    token: String,
    seen_at: i64,
}

/// Whoever asks, with or without a session.
pub(crate) struct Visitor(pub Option<Session>);

impl Visitor {
    pub(crate) fn id(&self) -> Option<&str> {
        self.0.as_ref().map(|session| session.player.id.as_str())
    }
}

fn hash(token: &str) -> String {
    random::hex(&Sha256::digest(token))
}

/// Stores a new session, and returns the token for its [`cookie`].
pub(crate) fn open(sql: &mut Sql, player: &str) -> Result<String> {
    let token = random::text(40);
    let insert = "INSERT INTO sessions (id, player, seen_at) VALUES ($1, $2, $3)";
    sql.run(insert, args![hash(&token), player, time::now()])?;
    Ok(token)
}

/// Signs a player out everywhere.
pub(super) fn close_all(tx: &mut Transaction, player: &str) -> Result<()> {
    let delete = "DELETE FROM sessions WHERE player = $1 RETURNING id";
    for (id,) in tx.all::<(String,)>(delete, args![player])? {
        tx.notify(format!("session:{id}"));
    }
    Ok(())
}

/// The cookie that holds `token`. An empty token removes it.
pub(crate) fn cookie(app: &App, token: &str) -> Cookie {
    let seconds = if token.is_empty() { 0 } else { LIFE_MS / 1000 };
    // A classroom has no TLS, and there a `Secure` cookie would never come back.
    let secure = if app.site.is_https() { "; Secure" } else { "" };
    let value =
        format!("{COOKIE}={token}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax{secure}");
    [(header::SET_COOKIE, value)]
}

fn token(headers: &HeaderMap) -> Option<&str> {
    // Other programs on this host may have left cookies that are not ASCII.
    let lines = headers.get_all(header::COOKIE).iter();
    let cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let mut cookies =
        cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='));
    cookies.find(|(name, _)| *name == COOKIE).map(|(_, token)| token)
}

impl Session {
    /// The session that a request's cookie names.
    pub(crate) async fn of(app: &App, headers: &HeaderMap) -> Result<Option<Self>> {
        let Some(token) = token(headers) else { return Ok(None) };
        Self::find(app, token.to_owned()).await
    }

    async fn find(app: &App, token: String) -> Result<Option<Self>> {
        let find = move |sql: &mut Sql| {
            let query = "SELECT player, seen_at FROM sessions WHERE id = $1 AND seen_at > $2";
            let found =
                sql.first::<(String, _)>(query, args![hash(&token), time::now() - LIFE_MS])?;
            let Some((player, seen_at)) = found else { return Ok(None) };
            Ok(Player::load(sql, &player)?.map(|player| Self { player, token, seen_at }))
        };
        app.db.read(find).await
    }

    /// The same session as it is now, unless it has been closed.
    pub(crate) async fn again(&self, app: &App) -> Result<Option<Self>> {
        Self::find(app, self.token.clone()).await
    }

    /// Changes when the session is closed.
    pub(crate) fn topic(&self) -> String {
        format!("session:{}", hash(&self.token))
    }

    pub(super) fn close(&self, tx: &mut Transaction) -> Result<()> {
        tx.run("DELETE FROM sessions WHERE id = $1", args![hash(&self.token)])?;
        tx.notify(self.topic());
        Ok(())
    }

    /// Gives a session that is in use its whole life again, once a day.
    pub(super) fn renew(&self, app: &App) -> Option<Cookie> {
        (time::now() - self.seen_at > DAY_MS).then(|| {
            let (writer, id) = (app.clone(), hash(&self.token));
            app.background(async move {
                let update = "UPDATE sessions SET seen_at = $2 WHERE id = $1";
                _ = writer.db.write(move |tx| Ok(tx.run(update, args![id, time::now()])?)).await;
            });
            cookie(app, &self.token)
        })
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Session::of(app, &parts.headers).await.map(Self)
    }
}

impl FromRequestParts<App> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let session = Session::of(app, &parts.headers).await?;
        session.map(|session| session.player).ok_or(Error::NoSession)
    }
}
