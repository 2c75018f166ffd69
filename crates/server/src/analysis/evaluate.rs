//! The evaluation of one position. A page deepens it by asking again with more effort, so nobody
//! holds a thread for long.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use ninefold_engine::{Limits, review};
use ninefold_rules::Position;

use super::show;
use crate::api::analysis::{BestLine, Evaluation, EvaluationRequest};
use crate::app::App;
use crate::engines::{Turn, Work};
use crate::error::{Error, Result};
use crate::http::{Address, Body};

const MOST_EFFORT: u8 = 6;
/// Up to this effort a search is as quick as a hint, and does not wait behind the deep ones.
const QUICK_EFFORT: u8 = 2;
const LINE_LENGTH: usize = 12;

pub(super) async fn evaluate(
    State(app): State<App>,
    address: Address,
    headers: HeaderMap,
    Body(EvaluationRequest { game, effort, lines }): Body<EvaluationRequest>,
) -> Result<Json<Evaluation>> {
    if !(1..=MOST_EFFORT).contains(&effort) {
        return Err(Error::Invalid(format!("The effort must be from 1 to {MOST_EFFORT}.")));
    }
    let position = super::admit(&app, address, &headers, &game).await?.end();
    let least = review::Evaluation::least_nodes(&position);
    let limits = Limits { lines: lines.into(), ..Limits::nodes(least << (2 * (effort - 1))) };
    limits.check().map_err(Error::invalid)?;
    if let Some(end) = review::Outlook::of_end(&position) {
        let outlook = end.into();
        return Ok(Json(Evaluation {
            outlook,
            lines: Vec::new(),
            depth: 0,
            nodes: 0,
            complete: true,
        }));
    }
    let work = if effort <= QUICK_EFFORT { Work::Glance } else { Work::Deep };
    app.engines.run(work, move |turn| search(position, turn, &limits)).await.map(Json)
}

fn search(position: Position, mut turn: Turn, limits: &Limits) -> Result<Evaluation> {
    turn.set_up(|engine| engine.prepare(&position));
    let Turn { engine, stop, .. } = turn;
    let found = review::Evaluation::of(&position, engine, limits, stop).map_err(Error::internal)?;
    let lines = found.report.lines.iter().map(|line| BestLine {
        moves: show::line(position, &line.moves[..line.moves.len().min(LINE_LENGTH)]),
        outlook: review::Outlook::of_line(line, &position).into(),
    });
    Ok(Evaluation {
        outlook: found.outlook.into(),
        lines: lines.collect(),
        depth: found.report.depth,
        nodes: found.report.nodes,
        complete: found.outlook.proof.is_some()
            && found.report.lines.iter().all(|it| it.score.is_proven()),
    })
}
