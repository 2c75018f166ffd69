//! The mathematics, and printed sheets.

mod count;
mod fairness;
mod map;
mod print;

use axum::Router;
use axum::routing::get;

use crate::app::App;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/maths/count", get(count::count))
        .route("/api/maths/classic", get(map::maps))
        .route("/api/maths/fairness", get(fairness::games))
        .route("/api/print/boards", get(print::boards))
        .route("/api/print/rules", get(print::rules))
        .route("/api/print/puzzles", get(print::puzzles))
        .route("/api/print/game", get(print::game))
}
