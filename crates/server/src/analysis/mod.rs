//! Analysis and review.

mod likeness;

use axum::Router;
use ninefold_rules::{Position, Record};

pub(crate) use self::likeness::gives_away;
use crate::app::App;
use crate::error::{Error, Result};
use crate::play::Table;

pub(crate) fn routes() -> Router<App> {
    Router::new()
}

/// The game on `table`, if it is Ultimate Tic-Tac-Toe.
fn record_of(table: &dyn Table) -> Result<Record<Position>> {
    table.record(&[], None)?.parse().map_err(Error::invalid)
}
