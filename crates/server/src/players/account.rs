//! Making an account, and signing in and out.

use axum::Json;
use axum::extract::State;

use super::session::{self, Cookie, Session};
use super::{Player, Visitor, clean_name, own_data, password};
use crate::api::players::{Credentials, Me, PasswordRequest};
use crate::app::App;
use crate::db::{Transaction, args};
use crate::error::{Error, Result};
use crate::http::{Address, Body};
use crate::live;
use crate::spelling::fold;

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
    let hash = password::hash(&app, address, &request.password).await?;
    sign_in(&app, move |tx| {
        let login = fold(&name);
        if !password::accounts(tx, &login)?.is_empty() {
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
    let Some(id) = password::identify(&app, address, &request.name, &request.password).await?
    else {
        // Only now, as a stored account may have a name that a new one could not.
        clean_name(&request.name)?;
        return Err(Error::Forbidden("The name or the password is wrong."));
    };
    let player = session.as_ref().map(|session| &session.player);
    let guest = player.filter(|player| !player.is_account()).map(|guest| guest.id.clone());
    if let Some(guest) = &guest {
        own_data::adopt_games(&app, guest, &id).await?;
    }
    sign_in(&app, move |tx| {
        session.map(|session| session.close(tx)).transpose()?;
        guest.map(|guest| own_data::adopt(tx, &guest, &id)).transpose()?;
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
    if !password::is_right(&app, address, &player, &request.password).await? {
        return Err(Error::Forbidden("The current password is wrong."));
    }
    let hash = password::hash(&app, address, &request.new_password).await?;
    sign_in(&app, move |tx| {
        tx.run("UPDATE players SET password = $2 WHERE id = $1", args![&player.id, hash])?;
        session::close_all(tx, &player.id)?;
        Ok(player.id)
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
        live::store::introduce(tx, &player)?;
        Ok((session::open(tx, &id)?, player))
    });
    let (token, player) = open.await?;
    Ok((session::cookie(app, &token), Json(player.me())))
}
