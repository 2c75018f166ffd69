//! The review of a whole game, as lines that tell its progress.

use std::task::ready;

use axum::body::Body as Stream;
use axum::response::IntoResponse;
use ninefold_api::analysis;
use ninefold_api::wire::analysis::ReviewEvent;
use ninefold_api::wire::play::GameSpec;
use ninefold_words::sentence;
use tokio::sync::mpsc;

use super::{ANALYSES, Computer};
use crate::error::{Error, Result};
use crate::http::Body;
use crate::limits::Limit;

const REVIEWS: Limit = Limit::new(sentence!("server-too-many-reviews"), 200, 1000);

pub(super) async fn review(
    computer: Computer,
    Body(game): Body<GameSpec>,
) -> Result<impl IntoResponse> {
    let search = analysis::review(&game)?;
    computer.admit(ANALYSES, search.game()).await?;
    computer.spend(REVIEWS)?;
    // A game has at most 400 moves, and each sends one event.
    let (sender, mut events) = mpsc::unbounded_channel();
    let progress = sender.clone();
    let report = move |done| _ = progress.send(Ok(ReviewEvent::Progress { done }));
    tokio::spawn(async move {
        tokio::select! {
            found = computer.run(search, report) => drop(sender.send(found.map(ReviewEvent::Done))),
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
