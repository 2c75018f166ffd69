//! What all requests share, and the table of routes.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::routing::get;
use axum::{Router, middleware};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::db::{Database, Db};
use crate::engines::Engines;
use crate::error::{Error, Result};
use crate::http::{Site, assets, guard};
use crate::hub::Hub;
use crate::limits::Limits;
use crate::live::{self, Live};
use crate::metrics::{Metrics, peak_memory};
use crate::pool::Pool;
use crate::{calls, codes, players, retention, rooms};

pub(crate) type App = Arc<Shared>;

pub(crate) struct Shared {
    pub site: Site,
    pub db: Db,
    pub hub: Arc<Hub>,
    pub live: Live,
    pub engines: Engines,
    /// Other heavy work: reading files, hashing passwords.
    pub chores: Pool,
    pub limits: Limits,
    pub metrics: Arc<Metrics>,
    /// Cancelled when the server is asked to stop.
    pub closing: CancellationToken,
    /// What the server waits for before it stops.
    pub tasks: TaskTracker,
}

impl Shared {
    pub(crate) fn new(site: Site, database: &Database) -> App {
        let (hub, metrics) = (Arc::default(), Arc::default());
        Arc::new(Self {
            site,
            db: Db::start(database, &hub, &metrics),
            hub,
            live: Live::default(),
            engines: Engines::new(),
            chores: Pool::new(2, 256),
            limits: Limits::default(),
            metrics,
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// Runs `task` in the background until it ends or the server stops.
    pub(crate) fn background(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.closing.clone().run_until_cancelled_owned(task));
    }
}

pub(crate) fn routes(app: &App) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .merge(codes::routes())
        .merge(live::routes())
        .merge(calls::routes())
        .merge(players::routes())
        .merge(rooms::routes())
        .fallback(assets::serve)
        .method_not_allowed_fallback(async || Error::NotFound("method on this route"))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app.clone())
}

/// Starts the work that no request asks for.
pub(crate) fn start_background(app: &App) {
    app.background(live::keep(app.clone()));
    app.background(retention::keep(app.clone()));
    let swept = app.clone();
    app.background(async move {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            swept.engines.sweep();
            swept.limits.sweep();
        }
    });
}

async fn health(State(app): State<App>) -> Result<&'static str> {
    app.db.read(|_| Ok("ok\n")).await
}

async fn metrics(State(app): State<App>) -> String {
    let gauges: Vec<_> = app.live.gauges().into_iter().chain(peak_memory()).collect();
    app.metrics.render(&gauges)
}
