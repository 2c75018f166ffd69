//! Puzzles, and why a wrong move fails.

mod choose;

use ninefold_engine::puzzles::{Grade, Puzzle, Theme};
use ninefold_engine::{Limits, Score};
use ninefold_rules::{Game, Move, Position};
use ninefold_words::{Worded, sentence};

use crate::error::{Error, Result};
use crate::play::replay::Typed;
use crate::wire::play::GameSpec;
use crate::wire::puzzles as wire;
use crate::{Cost, Replay, Search};

fn find(number: &str) -> Result<&'static Puzzle> {
    let puzzle = number.parse().ok().and_then(Puzzle::numbered);
    puzzle.ok_or(Error::NotFound(sentence!("call-no-such-puzzle")))
}

/// The game up to `puzzle`.
fn replay(puzzle: &Puzzle) -> Result<Typed<Position>> {
    let mut game = Typed::new(&GameSpec::default())?;
    puzzle.game().iter().try_for_each(|&mv| game.push_move(mv))?;
    Ok(game)
}

fn show(puzzle: &Puzzle) -> Result<wire::Puzzle> {
    let title = puzzle.theme().title(puzzle.grade());
    Ok(wire::Puzzle {
        number: puzzle.number(),
        theme: match puzzle.theme() {
            Theme::Hold => wire::PuzzleTheme::Hold,
            _ => wire::PuzzleTheme::Win,
        },
        grade: puzzle.grade().number(),
        title: title.to_string(),
        title_worded: title,
        rating: puzzle.rating(),
        win_in: puzzle.win_in() as u8,
        sacrifice: puzzle.is_sacrifice(),
        solution: puzzle.solution().iter().map(Move::to_string).collect(),
        view: replay(puzzle)?.view(),
    })
}

/// The kinds of puzzle.
pub fn grades() -> wire::PuzzleGrades {
    let [grades, holds] = [Theme::Win, Theme::Hold].map(|theme| {
        let describe = |&grade: &Grade| wire::PuzzleGrade {
            grade: grade.number(),
            title: theme.title(grade).to_string(),
            title_worded: theme.title(grade),
            count: choose::count(theme, grade) as u32,
        };
        theme.grades().iter().map(describe).collect()
    });
    wire::PuzzleGrades { grades, holds }
}

/// The puzzle with this number.
pub fn numbered(number: &str) -> Result<wire::Puzzle> {
    show(find(number)?)
}

/// The puzzle of the day that is asked for, or else of `today`, counted from 1970.
pub fn daily(query: &wire::DailyQuery, today: u32) -> Result<wire::Puzzle> {
    show(choose::daily(query.day.unwrap_or(today)))
}

/// Puzzles that fit a request. `seed` decides which.
pub fn draw(wanted: &wire::PuzzleDraw, seed: u64) -> Result<wire::PuzzleList> {
    let puzzles = choose::draw(wanted, seed)?.into_iter().map(show).collect::<Result<_>>()?;
    Ok(wire::PuzzleList { puzzles })
}

/// Why a move does not solve the puzzle with this number.
pub fn refute(number: &str, wrong: &wire::WrongMove) -> Result<Search<wire::Refutation>> {
    let puzzle = find(number)?;
    let refuted = puzzle.win_in() - usize::from(puzzle.theme() == Theme::Win);
    let step = puzzle.steps().take(refuted).nth(wrong.step.into());
    let (mut position, right) = step.ok_or(Error::Invalid(sentence!("call-refute-last-step")))?;
    let mv = wrong.choice.parse::<Move>().map_err(|why| Error::IllegalMove(why.sentence()))?;
    let text = mv.to_string();
    position.try_play(mv).map_err(|why| {
        Error::IllegalMove(sentence!("call-refute-illegal", text = &text, cause = why.sentence()))
    })?;
    if mv == right {
        let theme = puzzle.theme().to_string();
        return Err(Error::Invalid(sentence!("call-refute-right", text, theme)));
    }
    let game = Box::new(replay(puzzle)?);
    if position.result().is_some() {
        let over = wire::Refutation { reply: None, loses: false };
        return Ok(Search::new(Cost::Nothing, game, |_, _| Ok(over)));
    }
    // It needs no limit: the miner keeps only puzzles whose every wrong move is quick to solve.
    Ok(Search::new(Cost::Verdict, game, move |_, turn| {
        let report = turn.engine.search(&position, &Limits::default(), turn.stop, |_| {});
        let report = report.map_err(Error::internal)?;
        Ok(wire::Refutation {
            reply: Some(report.best_move().to_string()),
            loses: matches!(report.best().score, Score::Win(_)),
        })
    }))
}
