//! Sheets for the printer, as `ninefold print` makes them.

use std::fmt::Display;
use std::str::FromStr;

use axum::extract::State;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use ninefold_print::{BadChoice, Document, blank_boards, game_sheet, rule_sheet, worksheet};
use ninefold_rules::{GameKind, ReadOptions, Record, excerpt};
use serde::Deserialize;

use crate::app::App;
use crate::error::{Error, Result};
use crate::http::Query;

/// A sheet carries its own styles, loads and runs nothing, and is previewed in a frame.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'self'";

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Boards {
    paper: Option<String>,
    rules: Option<String>,
    per_page: Option<String>,
}

pub(super) async fn boards(State(app): State<App>, Query(it): Query<Boards>) -> Result<Response> {
    send(&app, it.paper, move || Ok(blank_boards(read(it.rules)?, read(it.per_page)?))).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    paper: Option<String>,
    rules: Option<String>,
}

pub(super) async fn rules(State(app): State<App>, Query(it): Query<Rules>) -> Result<Response> {
    send(&app, it.paper, move || Ok(rule_sheet(read(it.rules)?))).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Puzzles {
    paper: Option<String>,
    grade: Option<String>,
    count: Option<String>,
    seed: Option<String>,
}

pub(super) async fn puzzles(State(app): State<App>, Query(it): Query<Puzzles>) -> Result<Response> {
    let grade = it.grade.map(|grade| grade.parse()).transpose().map_err(Error::invalid)?;
    let seed = it.seed.as_deref().unwrap_or("1");
    let seed = seed.trim().parse().map_err(|_| {
        Error::Invalid(format!("A set of puzzles has a whole number, not `{}`.", excerpt(seed)))
    })?;
    send(&app, it.paper, move || Ok(worksheet(grade, read(it.count)?, seed))).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Game {
    paper: Option<String>,
    record: String,
}

pub(super) async fn game(State(app): State<App>, Query(it): Query<Game>) -> Result<Response> {
    let make = move || match GameKind::of_record(&it.record).map_err(Error::invalid)? {
        None | Some(GameKind::Ultimate) => {
            let record = Record::read(&it.record, &ReadOptions::default());
            Ok(game_sheet(&record.map_err(Error::invalid)?))
        }
        Some(other) => Err(Error::invalid(BadChoice::Game(other))),
    };
    send(&app, it.paper, make).await
}

/// A part of the query, or its default.
fn read<T: Default + FromStr<Err: Display>>(text: Option<String>) -> Result<T> {
    text.map_or(Ok(T::default()), |text| text.parse().map_err(Error::invalid))
}

async fn send(
    app: &App,
    paper: Option<String>,
    make: impl FnOnce() -> Result<Document> + Send + 'static,
) -> Result<Response> {
    let paper = read(paper)?;
    let html = app.chores.run(move || Ok(make()?.html(paper))).await?;
    Ok(([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(html)).into_response())
}
