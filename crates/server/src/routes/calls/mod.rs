//! The routes that keep nothing. `ninefold-api` has their answers; here are their limits and
//! queues.

mod computer;
mod count;
mod files;
mod review;

use axum::Json;
use axum::routing::MethodFilter;
use ninefold_api::{analysis, maths, openings, play, print, puzzles, replay};
use ninefold_words::sentence;

use self::computer::Computer;
use self::files::sheet;
use super::{Route, to};
use crate::error::{Error, Result};
use crate::http::{Body, Path, Query};
use crate::limits::Limit;
use crate::time;

const SEARCHES: Limit = Limit::new(sentence!("server-too-many-searches"), 1000, 10);
const ANALYSES: Limit = Limit::new(sentence!("server-too-many-analyses"), 2000, 10);

pub(super) fn routes() -> Vec<Route> {
    let computer = async |it: Computer, Body(body)| it.search(play::computer(&body)?).await;
    let hint = async |it: Computer, Body(body)| it.help(SEARCHES, play::hint(&body)?).await;
    let evaluate =
        async |it: Computer, Body(body)| it.help(ANALYSES, analysis::evaluate(&body)?).await;
    let judge = async |it: Computer, Body(body)| it.help(ANALYSES, analysis::judge(&body)?).await;
    // A page that searches for itself asks only whether it may.
    let help = async |it: Computer, Body(game)| it.admit(ANALYSES, &*replay(&game)?).await;
    let fairness = async |it: Computer, Query(query)| it.search(maths::fairness(&query)?).await;
    let refute = async |it: Computer, Path(number): Path<String>, Body(body)| {
        it.search(puzzles::refute(&number, &body)?).await
    };
    let puzzle = async |Path(number): Path<String>| answer(puzzles::numbered(&number));
    let daily =
        async |Query(day)| answer(puzzles::daily(&day, (time::now() / time::DAY_MS) as u32));
    let draw = async |Body(body)| answer(puzzles::draw(&body, rand::random()));
    let (get, post) = (MethodFilter::GET, MethodFilter::POST);
    vec![
        (post, "/api/view", to(async |Body(body)| answer(play::view(&body)))),
        (post, "/api/computer", to(computer)),
        (post, "/api/hint", to(hint)),
        (post, "/api/help", to(help)),
        (get, "/api/catalogue", to(async || Json(play::catalogue()))),
        (post, "/api/rules", to(async |Body(body)| answer(play::rules_form(&body)))),
        (post, "/api/record/read", to(files::read_record)),
        (post, "/api/record/write", to(async |Body(body)| answer(play::write_record(&body)))),
        (post, "/api/analysis/evaluate", to(evaluate)),
        (post, "/api/analysis/review", to(review::review)),
        (post, "/api/analysis/judge", to(judge)),
        (post, "/api/analysis/read", to(files::read_study)),
        (post, "/api/analysis/write", to(files::write_study)),
        (get, "/api/openings", to(async |Query(query)| answer(openings::openings(&query)))),
        (get, "/api/puzzles", to(async || Json(puzzles::grades()))),
        (get, "/api/puzzles/daily", to(daily)),
        (post, "/api/puzzles/draw", to(draw)),
        (get, "/api/puzzles/{number}", to(puzzle)),
        (post, "/api/puzzles/{number}/refute", to(refute)),
        (get, "/api/maths/count", to(count::count)),
        (get, "/api/maths/classic", to(async || Json(maths::classic_maps()))),
        (get, "/api/maths/fairness", to(fairness)),
        (get, "/api/print/boards", to(|chores, query| sheet(chores, query, print::boards))),
        (get, "/api/print/rules", to(|chores, query| sheet(chores, query, print::rules))),
        (get, "/api/print/puzzles", to(|chores, query| sheet(chores, query, print::puzzles))),
        (get, "/api/print/game", to(|chores, query| sheet(chores, query, print::game))),
        (get, "/api/print/lesson", to(|chores, query| sheet(chores, query, print::lesson))),
    ]
}

fn answer<T>(found: Result<T, ninefold_api::Error>) -> Result<Json<T>> {
    found.map(Json).map_err(Error::from)
}
