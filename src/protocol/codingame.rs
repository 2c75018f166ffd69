//! The engine's side of CodinGame's protocol.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_engine::{Level, Limits, Stop};
use ninefold_rules::{Game, Move, MoveRule, Position, excerpt};

use super::thinker::Thinker;
use super::{Settings, input_lines};
use crate::input::BadFlag;

/// CodinGame allows 1,000 ms for the first turn and 100 ms after it, by a clock that also runs
/// while its referee is busy.
const FIRST_TURN: Duration = Duration::from_millis(800);
const LATER_TURNS: Duration = Duration::from_millis(85);

/// Plays one game, thinking for `time` on each turn, or else as long as CodinGame allows.
pub(crate) fn serve(settings: &Settings, time: Option<Duration>) -> Result<()> {
    let rules = settings
        .ultimate_rules()
        .filter(|rules| rules.move_rule() == MoveRule::Sent)
        .ok_or(BadFlag("--codingame only plays Ultimate Tic-Tac-Toe with move=sent".to_owned()))?;
    let mut position = Position::start(rules);
    let started = Instant::now();
    let mut thinker = Thinker::new(settings, None)?;
    let mut numbers = numbers();
    // Setting up may have been on the clock too.
    let mut allowed = FIRST_TURN.saturating_sub(started.elapsed());
    while let Some(row) = numbers.next().transpose()? {
        let asked = Instant::now();
        let mut number = || numbers.next().context("the input ends in the middle of a turn")?;
        let last = (row, number()?);
        if last != (-1, -1) || position != Position::start(rules) {
            let refusal = || format!("the opponent's move `{} {}` is illegal", last.0, last.1);
            position.try_play(place(last)?).with_context(refusal)?;
        }
        let count = number()?;
        ensure!(
            (1..=81).contains(&count),
            "there must be 1 to 81 moves to choose from, not {count}"
        );
        let offered = (0..count).map(|_| place((number()?, number()?)));
        let mut offered = offered.collect::<Result<Vec<_>>>()?;
        offered.retain(|&mv| position.check(mv).is_ok());

        let request = (Limits::time(time.unwrap_or(allowed)), asked);
        let mv = choose(&mut thinker, &position, settings, request, &offered)?;
        position.play_unchecked(mv);
        let (row, column) = mv.row_column().context("a claim has no row and column")?;
        say!("{row} {column}")?;
        allowed = LATER_TURNS;
    }
    Ok(())
}

/// The best of the `offered` moves, which may be fewer than the legal ones.
fn choose(
    thinker: &mut Thinker,
    position: &Position,
    settings: &Settings,
    (limits, asked): (Limits, Instant),
    offered: &[Move],
) -> Result<Move> {
    let rules = &settings.rules;
    let mut best =
        *offered.first().with_context(|| format!("no move offered is legal under `{rules}`"))?;
    if offered.len() == 1 {
        return Ok(best);
    }
    let withheld = position.moves().filter(|mv| !offered.contains(mv)).count();
    if withheld == 0 {
        return thinker.think(position, settings, (limits, asked), &Stop::new(), |_| {});
    }
    // One of this many lines must begin with a move that is offered.
    let request = (Limits { lines: withheld + 1, ..limits }, asked);
    let settings = Settings { level: Level::MAX, ..settings.clone() };
    thinker.think(position, &settings, request, &Stop::new(), |report| {
        let mut ranked = report.lines.iter().map(|line| line.moves[0]);
        best = ranked.find(|mv| offered.contains(mv)).unwrap_or(best);
    })?;
    Ok(best)
}

fn place((row, column): (i32, i32)) -> Result<Move> {
    let place = row.try_into().ok().zip(column.try_into().ok());
    let mv = place.and_then(|(row, column)| Move::from_row_column(row, column));
    mv.with_context(|| format!("`{row} {column}` is not a row and a column from 0 to 8"))
}

/// The numbers on standard input, however they are spread over lines.
fn numbers() -> impl Iterator<Item = Result<i32>> {
    let read = |word: &str| {
        word.parse().ok().with_context(|| format!("`{}` is not a number", excerpt(word)))
    };
    input_lines().flat_map(move |line| match line {
        Ok(line) => line.split_whitespace().map(read).collect(),
        Err(error) => vec![Err(error)],
    })
}
