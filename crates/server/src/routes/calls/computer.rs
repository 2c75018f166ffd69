//! The computer, as one asker may use it.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use ninefold_api::{Replay, Search};

use crate::app::App;
use crate::engines::Engines;
use crate::error::{Error, Result};
use crate::help::Asker;
use crate::http::Address;
use crate::limits::{Limit, Limits};

/// The engines, behind the asker's limits.
pub(super) struct Computer {
    engines: Arc<Engines>,
    limits: Arc<Limits>,
    address: Address,
    asker: Asker,
}

impl FromRequestParts<App> for Computer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let address = Address::from_request_parts(parts, app).await?;
        let asker = Asker::from_request_parts(parts, app).await?;
        Ok(Self { engines: app.0.engines.clone(), limits: app.0.limits.clone(), address, asker })
    }
}

impl Computer {
    pub(super) fn spend(&self, limit: Limit) -> Result<()> {
        self.limits.spend(limit, self.address)
    }

    /// Refuses unless the asker may have help with `game`.
    pub(super) async fn admit(&self, limit: Limit, game: &dyn Replay) -> Result<()> {
        self.spend(limit)?;
        self.asker.check_help(game).await
    }

    /// Runs a search that has been paid for.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        search: Search<T>,
        progress: impl Fn(usize) + Send + 'static,
    ) -> Result<T> {
        self.engines.run(search, Box::new(progress)).await
    }

    /// Runs a search that anybody may ask for.
    pub(super) async fn search<T: Send + 'static>(&self, search: Search<T>) -> Result<Json<T>> {
        self.spend(super::SEARCHES)?;
        self.run(search, drop).await.map(Json)
    }

    /// Runs a search that would help a player of its game.
    pub(super) async fn help<T: Send + 'static>(
        &self,
        limit: Limit,
        search: Search<T>,
    ) -> Result<Json<T>> {
        self.admit(limit, search.game()).await?;
        self.run(search, drop).await.map(Json)
    }
}
