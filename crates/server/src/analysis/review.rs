//! The review of a whole game, with its progress, and of one move.

use std::task::ready;
use std::time::Duration;

use axum::Json;
use axum::body::Body as Stream;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use ninefold_engine::review;
use ninefold_rules::{Position, Record};
use tokio::sync::mpsc;

use crate::api::analysis::{ReviewEvent, ReviewedMove};
use crate::api::play::GameSpec;
use crate::app::App;
use crate::engines::Work;
use crate::error::{Error, Result};
use crate::http::{Address, Body};
use crate::limits::Limit;

const REVIEWS: Limit = Limit::new("reviews from this address", 200, 1000);
/// About how long one move takes to review with the nodes of the least effort.
const LEAST_EFFORT: Duration = Duration::from_millis(8);

/// Only an asker who has left stops a search, so nobody hears this.
const STOPPED: Error = Error::Busy;

pub(super) async fn review(
    State(app): State<App>,
    address: Address,
    headers: HeaderMap,
    Body(game): Body<GameSpec>,
) -> Result<impl IntoResponse> {
    let record = super::admit(&app, address, &headers, &game).await?;
    app.limits.spend(REVIEWS, address)?;
    // A game has at most 400 moves, and each sends one event.
    let (sender, mut events) = mpsc::unbounded_channel();
    let progress = sender.clone();
    tokio::spawn(async move {
        let work = app.engines.run(Work::Review, move |turn| {
            // A review brings its own engine. This one keeps the network ready between reviews.
            turn.engine.prepare(&record.start());
            let report = |done| _ = progress.send(Ok(ReviewEvent::Progress { done }));
            let nodes = turn.share.map(|share| nodes_within(share, &record));
            review::Review::of(&record, nodes, turn.stop, report).ok_or(STOPPED)
        });
        tokio::select! {
            found = work => drop(sender.send(found.map(|it| ReviewEvent::Done(it.into())))),
            () = sender.closed() => {}
        }
    });
    // A full queue is still a status code, as the answer starts only with its first event.
    let mut first = events.recv().await.transpose()?;
    let lines = futures_util::stream::poll_fn(move |context| {
        let event = match first.take() {
            Some(event) => Some(Ok(event)),
            None => ready!(events.poll_recv(context)),
        };
        let line = |event| Ok(serde_json::to_string(&event).map_err(Error::internal)? + "\n");
        event.map(|event| event.and_then(line)).into()
    });
    // Unless it is told not to, nginx holds back each line until its buffer is full.
    let headers = [("content-type", "application/x-ndjson"), ("x-accel-buffering", "no")];
    Ok((headers, Stream::from_stream(lines)))
}

/// The nodes of each search in a review that should take about `time`. Too few would judge wrongly,
/// so there is a floor.
fn nodes_within(time: Duration, record: &Record<Position>) -> u64 {
    let least = review::Evaluation::least_nodes(&record.start());
    let efforts = time.div_duration_f64(LEAST_EFFORT) / record.moves().count().max(1) as f64;
    (least as f64 * efforts.clamp(0.25, 4.0)) as u64
}

pub(super) async fn judge(
    State(app): State<App>,
    address: Address,
    headers: HeaderMap,
    Body(game): Body<GameSpec>,
) -> Result<Json<ReviewedMove>> {
    let record = super::admit(&app, address, &headers, &game).await?;
    let last = record.positions().zip(record.moves()).last();
    let (position, ply) = last.ok_or_else(|| Error::invalid("There is no move to judge."))?;
    let work = app.engines.run(Work::Verdict, move |turn| {
        turn.engine.prepare(&position);
        review::ReviewedMove::of(position, ply.mv, turn.stop).ok_or(STOPPED)
    });
    Ok(Json(work.await?.into()))
}
