//! Making an account, and signing in and out.

use argon2::password_hash::SaltString;
use argon2::{Argon2, PasswordHash, PasswordHasher, PasswordVerifier};
use axum::Json;
use axum::extract::State;
use unicode_normalization::UnicodeNormalization;

use super::name::{clean_name, fold};
use super::session::{self, Cookie, Session};
use super::{Player, Visitor, own_data};
use crate::api::players::{Credentials, Me, PasswordRequest};
use crate::app::App;
use crate::db::{Transaction, args};
use crate::error::{Error, Result};
use crate::http::{Address, Body};
use crate::limits::Limit;
use crate::rooms;

const PASSWORD_LENGTHS: std::ops::RangeInclusive<usize> = 8..=256;
const HASHES: Limit = Limit::new("passwords from this address", 300, 1000);
const WRONG_HERE: Limit = Limit::new("wrong passwords", 10, 30_000);
/// Looser than [`WRONG_HERE`], so that one stranger cannot lock the owner out.
const WRONG_ANYWHERE: Limit = Limit::new("wrong passwords for this account", 100, 10_000);

type SignedIn = Result<(Cookie, Json<Me>)>;

pub(super) async fn create(
    State(app): State<App>,
    address: Address,
    Visitor(session): Visitor,
    Body(request): Body<Credentials>,
) -> SignedIn {
    if session.as_ref().is_some_and(|session| session.player.is_account()) {
        return Err(Error::Conflict("You have an account already. Sign out to make another."));
    }
    let name = clean_name(&request.name)?;
    let hash = hash_password(&app, address, &request.password).await?;
    sign_in(&app, move |tx| {
        let login = fold(&name);
        if tx.value::<String>("SELECT id FROM players WHERE login = $1", args![&login])?.is_some() {
            return Err(Error::Conflict("That name is taken."));
        }
        let id = match session {
            Some(session) => session.player.id,
            None => Player::create_guest(tx, name.clone())?.id,
        };
        let upgrade = "UPDATE players SET name = $2, login = $3, password = $4 \
                       WHERE id = $1 AND login IS NULL";
        if tx.run(upgrade, args![&id, name, login, hash])? == 0 {
            return Err(Error::NoSession);
        }
        session::close_all(tx, &id)?;
        Ok(id)
    })
    .await
}

pub(super) async fn log_in(
    State(app): State<App>,
    address: Address,
    Visitor(session): Visitor,
    Body(request): Body<Credentials>,
) -> SignedIn {
    let id = verify(&app, address, &clean_name(&request.name)?, &request.password).await?;
    if let Some(guest) = session.as_ref().filter(|session| !session.player.is_account()) {
        own_data::adopt_games(&app, &guest.player.id, &id).await?;
    }
    sign_in(&app, move |tx| {
        if let Some(guest) = session.as_ref().filter(|session| !session.player.is_account()) {
            rooms::hand_over(tx, &guest.player.id, &id)?;
        }
        session.map(|session| session.close(tx)).transpose()?;
        Ok(id)
    })
    .await
}

pub(super) async fn log_out(
    State(app): State<App>,
    Visitor(session): Visitor,
) -> Result<(Cookie, Json<Option<Me>>)> {
    if let Some(session) = session {
        app.db.write(move |tx| Session::close(&session, tx)).await?;
    }
    Ok((session::cookie(&app, ""), Json(None)))
}

pub(super) async fn change_password(
    State(app): State<App>,
    address: Address,
    player: Player,
    Body(request): Body<PasswordRequest>,
) -> SignedIn {
    if !player.is_account() {
        return Err(Error::Forbidden("A guest has no password."));
    }
    let id = verify(&app, address, &player.name, &request.password).await?;
    let hash = hash_password(&app, address, &request.new_password).await?;
    sign_in(&app, move |tx| {
        tx.run("UPDATE players SET password = $2 WHERE id = $1", args![&id, hash])?;
        session::close_all(tx, &id)?;
        Ok(id)
    })
    .await
}

/// Opens a fresh session for the player whose id `prepare` returns, in the same write.
async fn sign_in(
    app: &App,
    prepare: impl FnOnce(&mut Transaction) -> Result<String> + Send + 'static,
) -> SignedIn {
    let open = app.db.write(|tx| {
        let id = prepare(tx)?;
        let player = Player::load(tx, &id)?.ok_or(Error::NoSession)?;
        Ok((session::open(tx, &id)?, player))
    });
    let (token, player) = open.await?;
    Ok((session::cookie(app, &token), Json(player.me())))
}

async fn hash_password(app: &App, address: Address, password: &str) -> Result<String> {
    if !PASSWORD_LENGTHS.contains(&password.chars().count()) {
        let (least, most) = PASSWORD_LENGTHS.into_inner();
        return Err(Error::Invalid(format!("A password needs from {least} to {most} characters.")));
    }
    app.limits.spend(HASHES, address)?;
    // Keyboards differ in how they spell an accent.
    let password: String = password.nfkc().collect();
    let hash = move || {
        let salt = SaltString::encode_b64(&rand::random::<[u8; 16]>()).map_err(Error::internal)?;
        let hash = Argon2::default().hash_password(password.as_bytes(), &salt);
        Ok(hash.map_err(Error::internal)?.to_string())
    };
    app.chores.run(hash).await
}

/// The id of the account with this name and password.
pub(super) async fn verify(
    app: &App,
    address: Address,
    name: &str,
    password: &str,
) -> Result<String> {
    let wrong = || Error::Forbidden("The name or the password is wrong.");
    let login = fold(name);
    app.limits.spend(HASHES, address)?;
    app.limits.spend(WRONG_HERE, (&login, address))?;
    app.limits.spend(WRONG_ANYWHERE, &login)?;

    // Names are public, so it gives nothing away that an unknown one is refused sooner.
    let values = args![&login].clone();
    let query = "SELECT id, password FROM players WHERE login = $1";
    let found = app.db.read(move |sql| Ok(sql.first::<(String, String)>(query, &values)?));
    let (id, hash) = found.await?.ok_or_else(wrong)?;
    let password: String = password.nfkc().collect();
    let check = move || {
        let hash = PasswordHash::new(&hash).map_err(Error::internal)?;
        Argon2::default().verify_password(password.as_bytes(), &hash).map_err(|_| wrong())
    };
    app.chores.run(check).await?;

    app.limits.refund(WRONG_HERE, (&login, address));
    app.limits.refund(WRONG_ANYWHERE, &login);
    Ok(id)
}
