//! The routes that hand out puzzles, and say why a wrong move fails.

mod choose;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use ninefold_engine::puzzles::{Grade, Puzzle};
use ninefold_engine::{Limits, Score};
use ninefold_rules::{Game, Move};

use crate::api::play::GameSpec;
use crate::api::puzzles as wire;
use crate::app::App;
use crate::engines::Work;
use crate::error::{Error, Result};
use crate::http::{Address, Body, Path, Query};
use crate::play::{SEARCHES, replay};
use crate::time;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/puzzles", get(grades))
        .route("/api/puzzles/daily", get(daily))
        .route("/api/puzzles/draw", post(draw))
        .route("/api/puzzles/{number}", get(one))
        .route("/api/puzzles/{number}/refute", post(refute))
}

fn find(number: &str) -> Result<&'static Puzzle> {
    number.parse().ok().and_then(Puzzle::numbered).ok_or(Error::NotFound("puzzle"))
}

fn show(puzzle: &Puzzle) -> Result<wire::Puzzle> {
    let texts = |moves: &[Move]| moves.iter().map(Move::to_string).collect();
    Ok(wire::Puzzle {
        number: puzzle.number(),
        grade: puzzle.grade().number(),
        title: puzzle.grade().title().to_owned(),
        rating: puzzle.rating(),
        win_in: puzzle.win_in() as u8,
        sacrifice: puzzle.is_sacrifice(),
        solution: texts(puzzle.solution()),
        view: replay(&GameSpec { moves: texts(puzzle.game()), ..GameSpec::default() })?.view(),
    })
}

async fn grades() -> Json<wire::PuzzleGrades> {
    let describe = |grade: Grade| wire::PuzzleGrade {
        grade: grade.number(),
        title: grade.title().to_owned(),
        count: choose::count(grade) as u32,
    };
    Json(wire::PuzzleGrades { grades: Grade::ALL.map(describe).into() })
}

async fn one(Path(number): Path<String>) -> Result<Json<wire::Puzzle>> {
    show(find(&number)?).map(Json)
}

#[derive(serde::Deserialize)]
struct Day {
    /// Days since 1970 by the asker's calendar, so that the puzzle changes at their midnight.
    day: Option<u32>,
}

async fn daily(Query(Day { day }): Query<Day>) -> Result<Json<wire::Puzzle>> {
    show(choose::daily(day.unwrap_or((time::now() / 86_400_000) as u32))).map(Json)
}

async fn draw(Body(wanted): Body<wire::PuzzleDraw>) -> Result<Json<wire::PuzzleList>> {
    let puzzles = choose::draw(&wanted)?.into_iter().map(show).collect::<Result<_>>()?;
    Ok(Json(wire::PuzzleList { puzzles }))
}

async fn refute(
    State(app): State<App>,
    address: Address,
    Path(number): Path<String>,
    Body(wrong): Body<wire::WrongMove>,
) -> Result<Json<wire::Refutation>> {
    let puzzle = find(&number)?;
    let step = puzzle.steps().take(puzzle.win_in() - 1).nth(wrong.step.into());
    let (mut position, right) =
        step.ok_or_else(|| Error::invalid("Only a move before the last step has a refutation."))?;
    let mv: Move = wrong.choice.parse().map_err(|why| Error::IllegalMove(format!("{why}")))?;
    position.try_play(mv).map_err(|why| Error::IllegalMove(format!("`{mv}`: {why}")))?;
    if mv == right {
        return Err(Error::Invalid(format!("`{mv}` wins, so it has no refutation.")));
    }
    if position.result().is_some() {
        return Ok(Json(wire::Refutation { reply: None, loses: false }));
    }
    app.limits.spend(SEARCHES, address)?;
    // It needs no limit: the miner keeps only puzzles whose every wrong move is quick to solve.
    let search = app.engines.run(Work::Verdict, move |it| {
        it.engine.search(&position, &Limits::default(), it.stop, |_| {}).map_err(Error::internal)
    });
    let report = search.await?;
    Ok(Json(wire::Refutation {
        reply: Some(report.best_move().to_string()),
        loses: matches!(report.best().score, Score::Win(_)),
    }))
}
