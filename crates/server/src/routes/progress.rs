//! An account's progress.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use ninefold_words::sentence;

use crate::db::Db;
use crate::error::{Error, Result};
use crate::http::Upload;
use crate::limits::{Limit, Limits};
use crate::players::Player;
use crate::wire::progress::{ProgressAccount, ProgressChanges, ProgressOffer};
use crate::{progress, random};

const EXCHANGES: Limit = Limit::new(sentence!("server-too-many-exchanges"), 500, 200);

/// What pages know an account by. A player's own id never leaves the server.
fn account_of(player: &Player) -> Result<String> {
    let account = player.is_account().then(|| random::id_from(&player.id.0));
    account.ok_or(Error::Forbidden(sentence!("server-progress-guest")))
}

pub(super) async fn account(player: Player) -> Result<Json<ProgressAccount>> {
    Ok(Json(ProgressAccount { account: account_of(&player)? }))
}

pub(super) async fn exchange(
    State(db): State<Arc<Db>>,
    State(limits): State<Arc<Limits>>,
    player: Player,
    Upload(body): Upload,
) -> Result<Json<ProgressChanges>> {
    let account = account_of(&player)?;
    limits.spend(EXCHANGES, &player.id)?;
    let offer: ProgressOffer = ninefold_api::read::json(&body)?;
    if offer.account != account {
        return Err(Error::Forbidden(sentence!("server-progress-other")));
    }
    progress::exchange(&db, player.id, offer.since, offer.entries).await.map(Json)
}
