//! The evaluation of one position. A page deepens it by asking again with more effort, so nobody
//! holds a thread for long.

use ninefold_engine::{Limits, review};
use ninefold_rules::Position;
use ninefold_words::sentence;

use super::{replay_ultimate, show};
use crate::error::{Error, Result};
use crate::wire::analysis::{BestLine, Evaluation, EvaluationRequest};
use crate::{Cost, Search, Turn};

const MOST_EFFORT: u8 = 6;
/// Up to this effort a search is as quick as a hint, and does not wait behind the deep ones.
const QUICK_EFFORT: u8 = 2;
const LINE_LENGTH: usize = 12;

/// How a game stands after its last move.
pub fn evaluate(request: &EvaluationRequest) -> Result<Search<Evaluation>> {
    let EvaluationRequest { effort, lines, .. } = *request;
    if !(1..=MOST_EFFORT).contains(&effort) {
        return Err(Error::Invalid(sentence!("call-effort", most = MOST_EFFORT)));
    }
    let game = replay_ultimate(&request.game)?;
    let position = game.rolled().end();
    let least = review::Evaluation::least_nodes(&position);
    let limits = Limits { lines: lines.into(), ..Limits::nodes(least << (2 * (effort - 1))) };
    limits.check().map_err(Error::invalid)?;
    if let Some(end) = review::Outlook::of_end(&position) {
        let outlook = end.into();
        let over = Evaluation { outlook, lines: Vec::new(), depth: 0, nodes: 0, complete: true };
        return Ok(Search::new(Cost::Nothing, game, |_, _| Ok(over)));
    }
    let cost = if effort <= QUICK_EFFORT { Cost::Brief } else { Cost::Deep };
    Ok(Search::new(cost, game, move |_, turn| search(position, turn, &limits)))
}

fn search(position: Position, turn: Turn, limits: &Limits) -> Result<Evaluation> {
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
