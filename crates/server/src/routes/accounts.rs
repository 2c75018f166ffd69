//! Making and deleting an account, and signing in and out.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use ninefold_words::sentence;

use crate::db::{Db, Transaction};
use crate::error::{Error, Result};
use crate::http::{Address, Body, Site};
use crate::ids::PlayerId;
use crate::players::session::{self, Cookie};
use crate::players::{Passwords, Player, Visitor, clean_name, password};
use crate::wire::players::{Credentials, DeleteRequest, Me, PasswordRequest};
use crate::{live, own_data};

type SignedIn = Result<(Cookie, Json<Me>)>;
type SignedOut = Result<(Cookie, Json<Option<Me>>)>;

pub(super) async fn create(
    State(db): State<Arc<Db>>,
    State(site): State<Arc<Site>>,
    State(passwords): State<Arc<Passwords>>,
    address: Address,
    Visitor(session): Visitor,
    Body(request): Body<Credentials>,
) -> SignedIn {
    if session.as_ref().is_some_and(|session| session.player.is_account()) {
        return Err(Error::Conflict(sentence!("server-has-account")));
    }
    let name = clean_name(&request.name)?;
    let hash = passwords.hash(address, &request.password).await?;
    let guest = session.map(|session| session.player.id);
    sign_in(&db, &site, move |tx| password::register(tx, guest, name, &hash)).await
}

pub(super) async fn log_in(
    State(db): State<Arc<Db>>,
    State(site): State<Arc<Site>>,
    State(passwords): State<Arc<Passwords>>,
    address: Address,
    Visitor(session): Visitor,
    Body(request): Body<Credentials>,
) -> SignedIn {
    let Some(id) = passwords.identify(address, &request.name, &request.password).await? else {
        // Only now, as a stored account may have a name that a new one could not.
        clean_name(&request.name)?;
        return Err(Error::Forbidden(sentence!("server-wrong-sign-in")));
    };
    let player = session.as_ref().map(|session| &session.player);
    let guest = player.filter(|player| !player.is_account()).map(|guest| guest.id.clone());
    if let Some(guest) = &guest {
        own_data::adopt_games(&db, guest, &id).await?;
    }
    sign_in(&db, &site, move |tx| {
        session.map(|session| session.close(tx)).transpose()?;
        guest.map(|guest| own_data::adopt(tx, &guest, &id)).transpose()?;
        Ok(id)
    })
    .await
}

pub(super) async fn log_out(
    State(db): State<Arc<Db>>,
    State(site): State<Arc<Site>>,
    Visitor(session): Visitor,
) -> SignedOut {
    if let Some(session) = session {
        db.write(move |tx| session.close(tx)).await?;
    }
    Ok((session::cookie(&site, ""), Json(None)))
}

pub(super) async fn change_password(
    State(db): State<Arc<Db>>,
    State(site): State<Arc<Site>>,
    State(passwords): State<Arc<Passwords>>,
    address: Address,
    player: Player,
    Body(request): Body<PasswordRequest>,
) -> SignedIn {
    if !player.is_account() {
        return Err(Error::Forbidden(sentence!("server-guest-password")));
    }
    if !passwords.is_right(address, &player, &request.password).await? {
        return Err(Error::Forbidden(sentence!("server-wrong-current-password")));
    }
    let hash = passwords.hash(address, &request.new_password).await?;
    sign_in(&db, &site, move |tx| password::set(tx, &player.id, &hash).map(|()| player.id)).await
}

pub(super) async fn delete(
    State(db): State<Arc<Db>>,
    State(site): State<Arc<Site>>,
    State(passwords): State<Arc<Passwords>>,
    address: Address,
    player: Player,
    Body(request): Body<DeleteRequest>,
) -> SignedOut {
    let typed = request.password.unwrap_or_default();
    if player.is_account() && !passwords.is_right(address, &player, &typed).await? {
        return Err(Error::Forbidden(sentence!("server-wrong-password")));
    }
    own_data::delete(&db, player.id).await?;
    Ok((session::cookie(&site, ""), Json(None)))
}

/// Opens a fresh session for the player whose id `prepare` returns, in the same write.
async fn sign_in(
    db: &Db,
    site: &Site,
    prepare: impl FnOnce(&mut Transaction) -> Result<PlayerId> + Send + 'static,
) -> SignedIn {
    let open = db.write(|tx| {
        let id = prepare(tx)?;
        let player = Player::load(tx, &id)?.ok_or(Error::NoSession)?;
        live::store::introduce(tx, &player)?;
        Ok((session::open(tx, &id)?, player))
    });
    let (token, player) = open.await?;
    Ok((session::cookie(site, &token), Json(player.me())))
}
