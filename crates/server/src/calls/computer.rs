//! The computer, as one asker may use it.

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use ninefold_api::{Replay, Search};

use crate::app::App;
use crate::error::{Error, Result};
use crate::http::Address;
use crate::limits::Limit;
use crate::live;

/// The engines, behind the asker's limits.
pub(super) struct Computer {
    app: App,
    address: Address,
    headers: HeaderMap,
}

impl FromRequestParts<App> for Computer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let address = Address::from_request_parts(parts, app).await?;
        Ok(Self { app: app.clone(), address, headers: parts.headers.clone() })
    }
}

impl Computer {
    pub(super) fn spend(&self, limit: Limit) -> Result<()> {
        self.app.limits.spend(limit, self.address)
    }

    /// Refuses unless the asker may have help with `game`.
    pub(super) async fn admit(&self, limit: Limit, game: &dyn Replay) -> Result<()> {
        self.spend(limit)?;
        live::check_help(&self.app, &self.headers, game).await
    }

    /// Runs a search that has been paid for.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        search: Search<T>,
        progress: impl Fn(usize) + Send + 'static,
    ) -> Result<T> {
        self.app.engines.run(search, Box::new(progress)).await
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
