//! Every claim of `locales/en/lessons.ftl`, checked against the rules or the solver.

use std::collections::BTreeMap;

use ninefold_engine::{Engine, Limits, Score, Stop, Verdict};
use ninefold_rules::Player::{O, X};
use ninefold_rules::Square::{self, *};
use ninefold_rules::{BoardState, Game, GameResult, Move, Player, Position, Seat, Squares};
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
    assert_eq!(course.len(), 14, "each lesson needs a test here");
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

    /// The wrong moves that are punished are those that let O win the game, which O then does.
    #[track_caller]
    fn every_unsafe_move_costs_the_game(&self) {
        let safe = safe_moves(&self.start);
        let others = self.start.moves().filter(|it| !safe.contains(it));
        assert!(others.eq(self.punished.iter().map(|&(it, _)| it)));
        assert!(self.punished.iter().all(|(_, it)| it.outcome().unwrap().winner == Some(O)));
    }

    /// It ends the game, with these `cells` of `board`.
    #[track_caller]
    fn wins_with(&self, board: Square, cells: &str) {
        self.asks_for(wins_game);
        assert_eq!(line_in(&self.end, board), Some(squares(cells)));
    }

    /// How many safe moves O has after each of the learner's safe moves.
    fn safe_replies(&self) -> Vec<usize> {
        let replies = |it| safe_moves(&self.start.after(it)).len();
        safe_moves(&self.start).into_iter().map(replies).collect()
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

fn loses(position: &Position, mv: Move) -> bool {
    let solved = Engine::default().solve(&position.after(mv), &Limits::default(), &Stop::new());
    solved.is_ok_and(|solved| solved.verdict == Verdict::Win)
}

/// The moves after which the opponent cannot win the game at once.
fn safe_moves(position: &Position) -> Vec<Move> {
    let is_safe = |next: Position| !next.moves().any(|reply| wins_game(&next, reply));
    position.moves().filter(|&it| is_safe(position.after(it))).collect()
}

/// The boards in which one mark would win `player` the game.
fn needed(position: &Position, player: Player) -> Squares {
    let grid = position.grid();
    let last = (grid.owned(player).completions() & grid.open()).into_iter();
    last.filter(|&board| !grid.winning_cells(player, board).is_empty()).collect()
}

/// The cells of `board` that are O's or empty.
fn room_for_o(position: &Position, board: Square) -> Squares {
    !position.grid().marks(X, board)
}

/// The boards that are O's, or that O could still win.
fn boards_for_o(position: &Position) -> Squares {
    let open = position.grid().open().into_iter();
    position.grid().owned(O)
        | open.filter(|&it| room_for_o(position, it).has_line()).collect::<Squares>()
}

fn gives_free_choice(position: &Position, mv: Move) -> bool {
    position.after(mv).required().is_none()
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
fn dead_lines() {
    let [send, give, win, kill] = lesson("dead-lines");
    send.asks_for(|at, it| !room_for_o(at, at.after(it).required().unwrap()).has_line());
    send.every_wrong_move_costs_a_board();
    assert_eq!(send.end.required(), Some(TopRight));

    assert!(give.start.moves().all(|it| !is_safe(&give.start, it)));
    give.asks_for(forces_win);
    give.every_unsafe_move_costs_the_game();
    for &(wrong, after) in &give.punished {
        assert!(gives_free_choice(&give.start, wrong));
        assert!(after.outcome().unwrap().lines().eq([(O, squares("123"))]));
    }
    assert_eq!([Left, Centre, BottomLeft].map(|it| give.end.owner(it)), [O, X, X].map(Some));
    win.wins_with(TopRight, "258");
    assert!(win.end.outcome().unwrap().lines().eq([(X, squares("357"))]));

    assert!(boards_for_o(&kill.start).lines().eq([squares("456")]));
    assert!(room_for_o(&kill.start, Right).lines().eq([squares("147")]));
    kill.asks_for(|at, it| !at.after(it).can_still_win(Seat::SECOND));
    kill.every_unsafe_move_costs_the_game();
}

#[test]
fn when_a_free_choice_is_worth_giving() {
    let [take, keep, block, win] = lesson("worth-a-free-choice");
    take.asks_for(wins_board);
    take.asks_for(|at, it| gives_free_choice(at, it) && is_safe(at, it));
    assert_eq!(line_in(&take.end, Centre), Some(squares("456")));
    assert!(!take.start.grid().winning_cells(O, Centre).is_empty());
    let report =
        Engine::default().search(&take.start, &Limits::nodes(20_000), &Stop::new(), |_| {});
    assert_eq!(report.unwrap().best_move(), take.asked[0].1);

    let takes = keep.start.moves().filter(|&it| wins_board(&keep.start, it));
    assert!(takes.map(|it| gives_free_choice(&keep.start, it)).eq([true, false]));
    keep.asks_for(|at, it| wins_board(at, it) && !gives_free_choice(at, it));
    keep.asks_for(|at, it| !loses(at, it));
    keep.every_unsafe_move_costs_the_game();
    assert_eq!(needed(&keep.start, O), Right.into());

    assert_eq!(block.start.grid().winning_cells(O, Bottom), Top.into());
    block.asks_for_cell(Top);
    block.asks_for(forces_win);
    let free = block.answered();
    assert_eq!((free.required(), free.count_moves()), (None, 6));
    assert!(free.moves().all(|it| gives_free_choice(&free, it)));
    win.wins_with(Bottom, "123");
}

#[test]
fn counting_safe_moves() {
    let [own, theirs, win, race, again, finish] = lesson("safe-moves");
    [&own, &theirs, &race].into_iter().for_each(Step::every_unsafe_move_costs_the_game);
    assert_eq!((needed(&own.start, O), own.start.count_moves()), (Left.into(), 5));
    own.asks_for(|at, it| !loses(at, it));
    let sends = own.punished.iter().map(|&(it, _)| own.start.after(it).required());
    assert!(sends.eq([Some(Left), None, None, None]));

    assert_eq!([X, O].map(|it| needed(&theirs.start, it)), [Top.into(); 2]);
    assert_eq!(theirs.safe_replies(), [0, 1, 2]);
    theirs.asks_for(forces_win);
    let stuck = theirs.answered();
    assert!(stuck.moves().map(|it| gives_free_choice(&stuck, it)).eq([true; 3]));
    win.wins_with(Top, "147");

    assert_eq!([X, O].map(|it| needed(&race.start, it)), [BottomLeft.into(), BottomRight.into()]);
    assert_eq!(race.safe_replies(), [2, 1]);
    assert!(race.punished.iter().all(|&(it, _)| gives_free_choice(&race.start, it)));
    race.asks_for(|at, it| !loses(at, it));
    assert!(
        safe_moves(&race.answered()).into_iter().map(|it| race.answered().after(it)).eq([race.end])
    );
    again.asks_for(forces_win);
    assert_eq!(again.answered().required(), Some(Centre));
    assert_eq!(safe_moves(&again.answered()), []);
    finish.wins_with(BottomLeft, "258");
}

#[test]
fn tempo() {
    let [force, win, wait, finish] = lesson("tempo");
    assert_eq!(needed(&force.start, X), Left.into());
    force.asks_for(|at, it| at.after(it).count_moves() == 1);
    force.asks_for(forces_win);
    assert_eq!((force.end.owner(TopLeft), force.end.required()), (Some(O), Some(Left)));
    win.wins_with(Left, "123");

    assert_eq!([X, O].map(|it| needed(&wait.start, it)), [BottomRight.into(); 2]);
    wait.asks_for(|at, it| at.after(it).required() == at.required());
    wait.every_unsafe_move_costs_the_game();
    assert_eq!(wait.safe_replies(), [0]);
    finish.wins_with(BottomRight, "123");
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
