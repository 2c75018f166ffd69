//! The analysis board, review and openings: more routes that keep nothing.

mod evaluate;
mod likeness;
mod openings;
mod review;
mod show;
mod study;

use axum::Router;
use axum::http::HeaderMap;
use axum::routing::{get, post};
use ninefold_rules::{Game, GameKind, Position, Record};

pub(crate) use self::likeness::gives_away;
use crate::api::play::GameSpec;
use crate::app::App;
use crate::error::{Error, Result};
use crate::http::Address;
use crate::limits::Limit;
use crate::live;
use crate::play::{Table, replay};

const SEARCHES: Limit = Limit::new("requests for analysis from this address", 2000, 10);

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/analysis/evaluate", post(evaluate::evaluate))
        .route("/api/analysis/review", post(review::review))
        .route("/api/analysis/judge", post(review::judge))
        .route("/api/analysis/read", post(study::read))
        .route("/api/analysis/write", post(study::write))
        .route("/api/openings", get(openings::openings))
}

/// The game that somebody asks about, if they may have the computer's help with it.
async fn admit(
    app: &App,
    address: Address,
    headers: &HeaderMap,
    game: &GameSpec,
) -> Result<Record<Position>> {
    require_ultimate(game.game.0)?;
    let table = replay(game)?;
    app.limits.spend(SEARCHES, address)?;
    live::check_help(app, headers, &*table).await?;
    record_of(&*table)
}

fn require_ultimate(kind: GameKind) -> Result<()> {
    if kind == GameKind::Ultimate {
        return Ok(());
    }
    Err(Error::Invalid(format!("Only {} can be analysed, not {}.", Position::TITLE, kind.title())))
}

/// The game on `table`, which is Ultimate Tic-Tac-Toe.
fn record_of(table: &dyn Table) -> Result<Record<Position>> {
    table.record(&[], None)?.parse().map_err(Error::internal)
}
