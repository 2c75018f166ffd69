//! The routes that keep nothing. `ninefold-api` has their answers; here are their limits and
//! queues.

mod computer;
mod count;
mod files;
mod review;

use axum::routing::{get, post};
use axum::{Json, Router};
use ninefold_api::{analysis, maths, openings, play, print, puzzles};

use self::computer::Computer;
use self::files::sheet;
use crate::app::App;
use crate::error::{Error, Result};
use crate::http::{Body, Path, Query};
use crate::limits::Limit;
use crate::time;

const SEARCHES: Limit = Limit::new("requests to the computer from this address", 1000, 10);
const ANALYSES: Limit = Limit::new("requests for analysis from this address", 2000, 10);

pub(crate) fn routes() -> Router<App> {
    let computer = async |it: Computer, Body(body)| it.search(play::computer(&body)?).await;
    let hint = async |it: Computer, Body(body)| it.help(SEARCHES, play::hint(&body)?).await;
    let evaluate =
        async |it: Computer, Body(body)| it.help(ANALYSES, analysis::evaluate(&body)?).await;
    let judge = async |it: Computer, Body(body)| it.help(ANALYSES, analysis::judge(&body)?).await;
    let fairness = async |it: Computer, Query(query)| it.search(maths::fairness(&query)?).await;
    let refute = async |it: Computer, Path(number): Path<String>, Body(body)| {
        it.search(puzzles::refute(&number, &body)?).await
    };
    let puzzle = async |Path(number): Path<String>| answer(puzzles::numbered(&number));
    let daily =
        async |Query(day)| answer(puzzles::daily(&day, (time::now() / time::DAY_MS) as u32));
    let draw = async |Body(body)| answer(puzzles::draw(&body, rand::random()));
    Router::new()
        .route("/api/view", post(async |Body(body)| answer(play::view(&body))))
        .route("/api/computer", post(computer))
        .route("/api/hint", post(hint))
        .route("/api/catalogue", get(async || Json(play::catalogue())))
        .route("/api/rules", post(async |Body(body)| answer(play::rules_form(&body))))
        .route("/api/record/read", post(files::read_record))
        .route("/api/record/write", post(async |Body(body)| answer(play::write_record(&body))))
        .route("/api/analysis/evaluate", post(evaluate))
        .route("/api/analysis/review", post(review::review))
        .route("/api/analysis/judge", post(judge))
        .route("/api/analysis/read", post(files::read_study))
        .route("/api/analysis/write", post(files::write_study))
        .route("/api/openings", get(async |Query(query)| answer(openings::openings(&query))))
        .route("/api/puzzles", get(async || Json(puzzles::grades())))
        .route("/api/puzzles/daily", get(daily))
        .route("/api/puzzles/draw", post(draw))
        .route("/api/puzzles/{number}", get(puzzle))
        .route("/api/puzzles/{number}/refute", post(refute))
        .route("/api/maths/count", get(count::count))
        .route("/api/maths/classic", get(async || Json(maths::classic_maps())))
        .route("/api/maths/fairness", get(fairness))
        .route("/api/print/boards", get(|chores, query| sheet(chores, query, print::boards)))
        .route("/api/print/rules", get(|chores, query| sheet(chores, query, print::rules)))
        .route("/api/print/puzzles", get(|chores, query| sheet(chores, query, print::puzzles)))
        .route("/api/print/game", get(|chores, query| sheet(chores, query, print::game)))
}

fn answer<T>(found: Result<T, ninefold_api::Error>) -> Result<Json<T>> {
    found.map(Json).map_err(Error::from)
}
