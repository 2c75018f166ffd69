//! Files that are read or made, away from the async threads.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use ninefold_api::wire::analysis::{Reading, ReadingQuery, WrittenStudy};
use ninefold_api::wire::play::{GameRecord, RecordQuery};
use ninefold_api::{analysis, play, read};

use super::answer;
use crate::error::Result;
use crate::http::{Query, Upload};
use crate::pool::Pool;

/// A sheet carries its own styles, loads and runs nothing, and is previewed in a frame.
const SHEET_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'self'";

pub(super) async fn read_record(
    State(chores): State<Arc<Pool>>,
    Query(query): Query<RecordQuery>,
    Upload(file): Upload,
) -> Result<Json<GameRecord>> {
    chores.run(move || answer(play::read_record(&file, &query, rand::random()))).await
}

pub(super) async fn read_study(
    State(chores): State<Arc<Pool>>,
    Query(query): Query<ReadingQuery>,
    Upload(file): Upload,
) -> Result<Json<Vec<Reading>>> {
    chores.run(move || answer(analysis::read_study(&file, &query, rand::random()))).await
}

/// The body is read as a file, since a study may be as long as a record.
pub(super) async fn write_study(
    State(chores): State<Arc<Pool>>,
    Upload(body): Upload,
) -> Result<Json<WrittenStudy>> {
    chores.run(move || answer(analysis::write_study(&read::json(&body)?))).await
}

pub(super) async fn sheet<Q: Send + 'static>(
    State(chores): State<Arc<Pool>>,
    Query(query): Query<Q>,
    make: fn(&Q) -> Result<String, ninefold_api::Error>,
) -> Result<Response> {
    let html = chores.run(move || Ok(make(&query)?)).await?;
    Ok(([(header::CONTENT_SECURITY_POLICY, SHEET_POLICY)], Html(html)).into_response())
}
