//! Every claim of `locales/en/lessons.ftl`, checked against the rules or the solver.

use std::collections::BTreeMap;

use ninefold_engine::{Engine, Limits, Score, Stop, Verdict};
use ninefold_rules::Player::{O, X};
use ninefold_rules::Square::{self, *};
use ninefold_rules::{BoardState, Game, GameResult, Move, Position, Squares};
use serde::Deserialize;

#[derive(Deserialize)]
struct Lesson {
    name: String,
    rules: Option<String>,
    steps: Vec<Script>,
}

#[derive(Deserialize)]
struct Script {
    start: Option<String>,
    moves: Option<String>,
    line: Option<String>,
    #[serde(default)]
    punish: BTreeMap<String, String>,
}

/// A step, played through.
#[derive(Debug)]
struct Step {
    /// The move that led to it.
    last: Option<Move>,
    start: Position,
    /// Each of the learner's moves, with the position before it.
    asked: Vec<(Position, Move)>,
    /// Each wrong move that is punished, with the position after the reply.
    punished: Vec<(Move, Position)>,
    end: Position,
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn lesson<const STEPS: usize>(name: &str) -> [Step; STEPS] {
    let course: Vec<Lesson> =
        serde_json::from_str(include_str!("../../web/learn/lessons.json")).unwrap();
    assert_eq!(course.len(), 10, "each lesson needs a test here");
    let lesson = course.into_iter().find(|lesson| lesson.name == name).unwrap();
    let rules = lesson.rules.map(|text| text.parse().unwrap()).unwrap_or_default();
    let (mut now, mut last) = (Position::start(rules), None);
    let steps = lesson.steps.into_iter().map(|script| {
        if let Some(moves) = script.moves {
            let start = script.start.map(|text| Position::from_text(rules, &text).unwrap());
            now = start.unwrap_or(Position::start(rules));
            last = moves.split_whitespace().map(mv).inspect(|&it| now.try_play(it).unwrap()).last();
        }
        let mut step = Step { last, start: now, asked: vec![], punished: vec![], end: now };
        for (wrong, reply) in script.punish {
            let mut after = now;
            [&wrong, &reply].into_iter().for_each(|text| after.try_play(mv(text)).unwrap());
            step.punished.push((mv(&wrong), after));
        }
        for next in script.line.unwrap_or_default().split_whitespace().map(mv) {
            step.asked.extend((now.turn() == X).then_some((now, next)));
            now.try_play(next).unwrap();
            last = Some(next);
        }
        Step { end: now, ..step }
    });
    steps.collect::<Vec<_>>().try_into().unwrap()
}

impl Step {
    /// At each of the learner's turns, the move asked for is the only one that `does` it.
    #[track_caller]
    fn asks_for(&self, mut does: impl FnMut(&Position, Move) -> bool) {
        assert!(!self.asked.is_empty());
        for (position, asked) in &self.asked {
            let found: Vec<_> = position.moves().filter(|&it| does(position, it)).collect();
            assert_eq!(found, [*asked], "{position}");
        }
    }

    #[track_caller]
    fn asks_for_cell(&self, cell: Square) {
        self.asks_for(|at, it| it == Move::new(at.required().unwrap_or(cell), cell));
    }

    /// The position after the learner's first move.
    fn answered(&self) -> Position {
        self.start.after(self.asked[0].1)
    }

    #[track_caller]
    fn every_wrong_move_costs_a_board(&self) {
        assert_eq!(self.punished.len(), self.start.count_moves() - 1);
        let boards = |position: &Position| position.board_counts()[O];
        assert!(self.punished.iter().all(|(_, after)| boards(after) == boards(&self.start) + 1));
    }
}

fn wins_board(position: &Position, mv: Move) -> bool {
    position.owner(mv.board).is_none() && position.after(mv).owner(mv.board).is_some()
}

fn wins_game(position: &Position, mv: Move) -> bool {
    position.after(mv).result() == Some(GameResult::Win(position.seat()))
}

fn forces_win(position: &Position, mv: Move) -> bool {
    let solved = Engine::default().solve(&position.after(mv), &Limits::default(), &Stop::new());
    wins_game(position, mv) || solved.is_ok_and(|solved| solved.verdict == Verdict::Loss)
}

fn is_safe(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    !next.moves().any(|reply| wins_board(&next, reply))
}

fn squares(numbers: &str) -> Squares {
    numbers.chars().map(|digit| Square::from_digit(digit).unwrap()).collect()
}

/// The three-in-a-row that X has in `board`.
fn line_in(position: &Position, board: Square) -> Option<Squares> {
    position.grid().marks(X, board).lines().next()
}

#[test]
fn the_send() {
    let [any, away, same] = lesson("send");
    assert_eq!((any.start.turn(), any.start.count_moves()), (X, 81));
    assert!(any.start.moves().all(|it| any.start.after(it).required() == it.cell));
    assert_eq!((away.last.unwrap().cell, away.start.required()), (Some(TopRight), Some(TopRight)));
    away.asks_for(|at, it| at.after(it).required() == Some(BottomLeft));
    away.asks_for_cell(BottomLeft);
    assert_eq!(same.start.required(), Some(TopLeft));
    same.asks_for(|at, it| at.after(it).required() == Some(TopLeft));
}

#[test]
fn winning_boards() {
    let [board, game] = lesson("boards");
    board.asks_for(wins_board);
    assert_eq!(line_in(&board.end, Centre), Some(squares("123")));
    assert!(!board.end.grid().open().contains(Centre));
    assert_eq!(game.start.grid().owned(X), squares("15"));
    game.asks_for(wins_board);
    game.asks_for(wins_game);
    assert_eq!(line_in(&game.end, BottomRight), Some(squares("369")));
}

#[test]
fn the_free_choice() {
    let [take, give] = lesson("free-choice");
    assert_eq!(take.last.unwrap().cell, Some(Centre));
    assert_eq!(take.start.playable_boards(), Squares::ALL.without(Centre));
    give.asks_for(|at, it| at.after(it).required().is_none());
    assert_eq!((give.end.turn(), give.end.playable_boards().len()), (O, 8));
}

#[test]
fn ties_and_draws() {
    let [tie, draw] = lesson("ties");
    assert_eq!(tie.start.grid().owned(X), squares("46"));
    tie.asks_for(|_, _| true);
    assert_eq!((tie.end.board(Centre), tie.end.result()), (BoardState::Tied, None));
    assert!(!tie.end.grid().open().contains(Centre));
    assert_eq!(draw.start.grid().open(), Bottom.into());
    draw.asks_for(wins_board);
    assert_eq!(line_in(&draw.end, Bottom), Some(squares("159")));
    assert_eq!((draw.end.count_moves(), draw.end.result()), (0, Some(GameResult::Draw)));
}

#[test]
fn sending_with_care() {
    let [direct, closed] = lesson("safe-send");
    for step in [&direct, &closed] {
        step.asks_for(is_safe);
        step.every_wrong_move_costs_a_board();
    }
    assert_eq!((direct.start.count_moves(), direct.end.required()), (4, Some(BottomLeft)));
    let marks = [O, X].map(|player| direct.end.grid().marks(player, BottomLeft));
    assert_eq!(marks, [squares("19"), squares("5")]);
    assert!(closed.punished.iter().all(|(_, after)| after.owner(BottomRight) == Some(O)));
    let sends = closed.punished.iter().map(|&(it, _)| (it.cell, closed.start.after(it).required()));
    let (free, straight) = ((Some(Centre), None), (Some(BottomRight), Some(BottomRight)));
    assert_eq!(sends.collect::<Vec<_>>(), [free, straight]);
}

#[test]
fn leaving_no_safe_move() {
    let [set, spring] = lesson("trap");
    assert!(set.start.grid().owned(X).completions().contains(Centre));
    set.asks_for(forces_win);
    set.asks_for(|at, it| at.after(it).required() == Some(Centre));
    let trapped = set.answered();
    assert_eq!(trapped.grid().winning_cells(X, Centre).len(), 2);
    assert!(trapped.moves().all(|reply| trapped.after(reply).required().is_none()));
    assert_eq!(spring.start.grid().winning_cells(X, Centre).len(), 1);
    spring.asks_for(wins_game);
    assert_eq!(line_in(&spring.end, Centre), Some(squares("456")));
}

#[test]
fn a_poisoned_board() {
    let [decline, win] = lesson("poisoned-board");
    let [(greedy, after)] = decline.punished[..] else { panic!("one move takes the board") };
    assert_eq!((after.owner(Right), decline.start.after(greedy).required()), (Some(X), None));
    assert_eq!(after.outcome().unwrap().winner, Some(O));
    assert!(decline.start.grid().owned(X).completions().contains(Left));
    decline.asks_for(forces_win);
    decline.asks_for(|at, it| {
        let next = at.after(it);
        next.moves().all(|reply| next.after(reply).playable_boards().contains(Left))
    });
    win.asks_for(wins_game);
    assert_eq!(line_in(&win.end, Left), Some(squares("456")));
}

#[test]
fn the_sacrifice() {
    let [offer, collect, give, gain] = lesson("sacrifice");
    assert_eq!(offer.start.grid().winning_cells(O, Top), Centre.into());
    offer.asks_for(|at, it| at.after(it).required() == Some(Top));
    assert_eq!((offer.end.owner(Top), offer.end.required()), (Some(O), Some(Centre)));
    collect.asks_for(wins_board);
    assert_eq!(line_in(&collect.end, Centre), Some(squares("159")));
    let lines_on = |board| Squares::LINES.iter().filter(|line| line.contains(board)).count();
    assert_eq!([Top, Centre].map(lines_on), [2, 4]);

    give.asks_for(forces_win);
    assert_eq!(give.answered().required(), Some(Centre));
    assert_eq!(give.answered().grid().winning_cells(O, Centre), Bottom.into());
    assert_eq!(give.end.owner(Centre), Some(O));
    gain.asks_for(wins_board);
    assert_eq!(gain.end.outcome().unwrap().lines().collect::<Vec<_>>(), [(X, squares("789"))]);
    let gained = |player| gain.end.board_counts()[player] - give.start.board_counts()[player];
    assert_eq!([O, X].map(gained), [1, 2]);
}

#[test]
fn the_orlin_gambit() {
    let steps = lesson("gambit");
    let [open, back, fill, shut, again, finish] = &steps;
    [open, back, fill].into_iter().for_each(|step| step.asks_for_cell(Centre));
    assert_eq!((back.start.owner(Centre), fill.start.owner(Centre)), (None, Some(O)));
    assert_eq!(fill.answered().required(), Some(Centre));

    let grid = shut.start.grid();
    let centres = Square::ALL.into_iter().filter(|&board| grid.marks(X, board).contains(Centre));
    assert_eq!(centres.filter(|&board| board != Centre).count(), 7);
    assert!(grid.empty(Centre).is_empty() && grid.owned(O).len() == 1);
    assert_eq!(shut.start.required(), Some(BottomRight));
    [shut, again].into_iter().for_each(|step| step.asks_for_cell(BottomRight));
    let one_short = |&(at, it): &(Position, Move)| at.after(it).grid().winning_cells(X, it.board);
    assert!(again.asked.iter().all(|asked| one_short(asked) == TopLeft.into()));

    assert_eq!(finish.start.required(), None);
    finish.asks_for_cell(TopLeft);
    assert!(finish.asked.iter().all(|(at, it)| wins_board(at, *it)));
    assert_eq!(finish.end.outcome().unwrap().winner, Some(X));

    // The engine plays this plan against every defence, and reports the longest game.
    let mut engine = Engine::default();
    let asked = steps.iter().flat_map(|step| &step.asked);
    for ((at, it), played) in asked.zip((0..).step_by(2)) {
        let report = engine.search(at, &Limits::nodes(10_000), &Stop::new(), |_| {}).unwrap();
        assert!(report.best().score >= Score::Win(43 - played), "{at}: {}", report.best().score);
        let next = at.after(*it);
        assert!(next.result().is_some() || next.required().is_some(), "X picks O's board");
    }
}

#[test]
fn why_won_boards_close() {
    let [open, watch, free] = lesson("closed-boards");
    [&open, &watch].into_iter().for_each(|step| step.asks_for_cell(Centre));
    assert_eq!(watch.start.owner(Centre), Some(O));
    assert!(!watch.start.grid().open().contains(Centre));
    let free = free.start;
    assert_eq!((free.turn(), free.required(), free.count_moves()), (O, None, 69));
    for next in free.moves().map(|it| free.after(it)) {
        assert_eq!([O, X].map(|player| next.grid().owned(player)), [Centre.into(), Squares::NONE]);
        let mut centre_cells = next.moves().filter(|it| it.cell == Some(Centre));
        assert!(centre_cells.all(|it| next.after(it).required().is_none()));
    }
}
