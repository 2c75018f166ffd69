//! Play on one device: the routes that keep nothing.

mod catalogue;
mod cousins;
mod dice;
mod table;
mod ultimate;

use std::time::Duration;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::routing::{get, post};
use axum::{Json, Router};
use ninefold_engine::{Level, Limits};

use self::table::open_record;
pub(crate) use self::table::{Table, main_line, replay};
use crate::api::play::{
    ComputerRequest, GameName, GameRecord, GameSpec, RecordText, Suggestion, View,
};
use crate::app::App;
use crate::engines::Work;
use crate::error::{Error, Result};
use crate::http::{Address, Body, Query, Upload};
use crate::limits::Limit;
use crate::live;

const HINT_TIME: Duration = Duration::from_millis(300);
pub(crate) const SEARCHES: Limit =
    Limit::new("requests to the computer from this address", 1000, 10);

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/view", post(view))
        .route("/api/computer", post(computer))
        .route("/api/hint", post(hint))
        .route("/api/catalogue", get(catalogue::catalogue))
        .route("/api/rules", post(catalogue::form))
        .route("/api/record/read", post(read_record))
        .route("/api/record/write", post(write_record))
}

async fn view(Body(game): Body<GameSpec>) -> Result<Json<View>> {
    Ok(Json(replay(&game)?.view()))
}

async fn computer(
    State(app): State<App>,
    address: Address,
    Body(request): Body<ComputerRequest>,
) -> Result<Json<Suggestion>> {
    let level = Level::new(request.level).map_err(Error::invalid)?;
    let table = replay(&request.game)?;
    app.limits.spend(SEARCHES, address)?;
    let search = app.engines.run(Work::Move(level), move |turn| table.choose(turn, level));
    Ok(Json(Suggestion { choice: search.await? }))
}

async fn hint(
    State(app): State<App>,
    address: Address,
    headers: HeaderMap,
    Body(game): Body<GameSpec>,
) -> Result<Json<Suggestion>> {
    let table = replay(&game)?;
    app.limits.spend(SEARCHES, address)?;
    live::check_help(&app, &headers, &*table).await?;
    let limits = Limits::time(HINT_TIME);
    let search = app.engines.run(Work::Glance, move |turn| table.best(turn, &limits));
    Ok(Json(Suggestion { choice: search.await? }))
}

/// The game that a record without a `Game` tag is first taken to be of.
#[derive(serde::Deserialize)]
struct Expected {
    #[serde(default)]
    game: GameName,
}

async fn read_record(
    State(app): State<App>,
    Query(Expected { game }): Query<Expected>,
    Upload(file): Upload,
) -> Result<Json<GameRecord>> {
    app.chores.run(move || open_record(&file, game.0)).await.map(Json)
}

async fn write_record(Body(record): Body<GameRecord>) -> Result<Json<RecordText>> {
    let text = replay(&record.game)?.record(&record.tags, record.result.as_deref())?;
    Ok(Json(RecordText { text }))
}
