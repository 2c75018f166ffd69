//! Checks what each reason claims on the board, by marks and legal moves alone.

use std::collections::BTreeMap;

use ninefold_engine::review::{Explanation, Review, ReviewedMove};
use ninefold_engine::{Algorithm, Level, Stop};
use ninefold_rules::{
    BoardState, Game, Move, MoveRule, Player, Ply, Position, Record, Roll, RuleSet, Square,
    Squares, TiedRule, WinRule,
};
use ninefold_words::{Sentence, Value};

use crate::engine;
use crate::review::{CHECKED_MOVES, every_rule_set, forces_win, rolls};

type Step = (Position, Move);

fn steps(mut at: Position, line: &[Ply<Move>]) -> Vec<Step> {
    let step = |ply: &Ply<Move>| {
        if at.awaits_roll() {
            at.try_roll(ply.roll.unwrap()).unwrap();
        }
        let before = at;
        at.try_play(ply.mv).unwrap();
        (before, ply.mv)
    };
    line.iter().map(step).collect()
}

fn counts_lines(at: &Position) -> bool {
    at.rules().win() == WinRule::Lines
}

/// The rows of `board` that still count, with how many marks `player` and the opponent have in each.
fn rows(at: &Position, player: Player, board: Square) -> Vec<(Squares, usize, usize)> {
    let marks = |row: Squares, owner| {
        row.into_iter().filter(|&it| at.mark(board, it) == Some(owner)).count()
    };
    let counts = counts_lines(at) || at.board(board) == BoardState::Undecided;
    let rows = Squares::LINES.into_iter().filter(|_| counts);
    rows.map(|row| (row, marks(row, player), marks(row, !player))).collect()
}

/// The same for the rows through the cell of `mv`.
fn rows_at(at: &Position, player: Player, mv: Move) -> Vec<(usize, usize)> {
    let rows = rows(at, player, mv.board).into_iter();
    rows.filter(|it| mv.cell.is_some_and(|cell| it.0.contains(cell)))
        .map(|it| (it.1, it.2))
        .collect()
}

/// The lines of boards through `board` with which `player` could still win.
fn live_lines(at: &Position, player: Player, board: Square) -> Vec<Squares> {
    let may_count = |board| match (at.board(board), at.rules().tied()) {
        (BoardState::Owned(owner), _) => owner == player,
        (BoardState::Tied, _) => false,
        (_, TiedRule::Both | TiedRule::Claim | TiedRule::Clear) => true,
        (_, tied) => {
            let theirs = Square::ALL.into_iter().filter(|&it| at.mark(board, it) == Some(!player));
            rows(at, player, board).iter().any(|row| row.2 == 0)
                || (tied == TiedRule::Majority && theirs.count() < 5)
        }
    };
    let by_line = matches!(at.rules().win(), WinRule::Line | WinRule::Five);
    let lines = Squares::LINES.into_iter().filter(|line| by_line && line.contains(board));
    lines.filter(|line| line.into_iter().all(may_count)).collect()
}

fn can_score(at: &Position) -> bool {
    let mut unpaid = at.moves().filter(|mv| at.required().is_none_or(|it| it == mv.board));
    unpaid.any(|mv| ["board", "small-line"].iter().any(|it| brings((*at, mv), at.turn(), it)))
}

fn safe_moves(at: &Position) -> usize {
    let gives =
        |mv| ["game", "board", "free-choice"].iter().any(|it| brings((*at, mv), !at.turn(), it));
    at.moves().filter(|&mv| !gives(mv) && !can_score(&at.after(mv))).count()
}

/// Whether a move brings `player` what the catalogue calls `gain`.
fn brings((at, mv): Step, player: Player, gain: &str) -> bool {
    let (after, is_own) = (at.after(mv), at.turn() == player);
    let takes = at.owner(mv.board).is_none() && after.owner(mv.board) == Some(player);
    let held = |line: &Squares, owner| {
        line.into_iter().filter(|&it| after.owner(it) == Some(owner)).count()
    };
    let sends = after.result().is_none() && at.rules().move_rule() == MoveRule::Sent;
    match gain {
        "game" => after.outcome().is_some_and(|it| it.winner == Some(player)),
        "board" => takes && !counts_lines(&at),
        "board-pair" => {
            takes && live_lines(&after, player, mv.board).iter().any(|it| held(it, player) == 2)
        }
        "small-line" => is_own && counts_lines(&at) && rows_at(&at, player, mv).contains(&(2, 0)),
        "dead-line" => {
            let [was, is] = [at, after].map(|it| live_lines(&it, !player, mv.board));
            was.iter().any(|line| !is.contains(line) && held(line, !player) > 0)
        }
        "squeeze" => is_own && sends && !can_score(&after) && safe_moves(&after) == 0,
        "free-choice" => {
            !is_own && sends && after.required().is_none() && after.playable_boards().len() > 1
        }
        "free-move" => after.free_moves_left()[!player] < at.free_moves_left()[!player],
        "block" => is_own && rows_at(&at, player, mv).contains(&(0, 2)),
        "pair" => is_own && rows_at(&after, player, mv).contains(&(2, 0)),
        _ => panic!("`{gain}` is no gain"),
    }
}

/// The moves of `line`, and all that `player` could choose in place of theirs or in reply.
fn choices(line: &[Step], player: Player) -> Vec<Step> {
    let first = line[0].0.after(line[0].1);
    let places =
        line.iter().map(|step| step.0).chain(rolls(first)).filter(|at| at.turn() == player);
    let moves = |at: Position| at.moves().map(|mv| (at, mv)).collect::<Vec<_>>();
    places.flat_map(moves).chain(line.iter().copied()).collect()
}

fn is_true(sentence: &Sentence, position: Position, why: &Explanation) -> bool {
    let (me, them) = (position.turn(), !position.turn());
    let [played, better] = [&why.played, &why.better].map(|line| steps(position, line));
    let (mv, best, after) = (played[0].1, better[0].1, position.after(played[0].1));
    let arg = |name: &str| match sentence.args.get(name) {
        Some(Value::Text(text)) => text.clone(),
        Some(Value::Number(number)) => number.to_string(),
        _ => String::new(),
    };
    let (code, gain) = (sentence.code.strip_prefix("reason-").unwrap(), arg("gain"));
    let board = arg("board").parse().ok().and_then(Square::from_number);
    let names = |name, player: Player| ["", &player.to_string()].contains(&arg(name).as_str());
    assert!(names("them", them) && (names("me", me) || code == "board-lines"));

    // The played line ends with the gain, and the better one offers no such thing.
    let last = *played.last().unwrap();
    let allows = || {
        let is_placed = ["game", "board", "small-line", "pair", "block"].contains(&gain.as_str());
        let at_once = gain == "game" && played.len() == 1;
        let others = if at_once { better.clone() } else { choices(&better, them) };
        let mut others = others.into_iter().filter(|it| !is_placed || it.1.board == last.1.board);
        let place =
            if code == "gives" && gain == "free-choice" { mv.cell } else { Some(last.1.board) };
        !why.is_missed
            && board == place
            && brings(last, them, &gain)
            && !others.any(|step| brings(step, them, &gain))
    };
    let replies = || allows() && played.len() == 2 && last.0.turn() == them;
    let misses = || {
        why.is_missed
            && board.is_none()
            && brings(*better.last().unwrap(), me, &gain)
            && !played.iter().any(|&step| brings(step, me, &gain))
    };
    let fewer = |count: &dyn Fn(Move) -> usize| {
        arg("count") == count(mv).to_string() && count(mv) < count(best)
    };
    let open_rows =
        |player, mv| rows_at(&position, player, mv).iter().filter(|it| it.1 == 0).count();
    let forced = |at, player| {
        let own: u32 = arg("moves").parse().unwrap();
        let moves = if position.rules().move_rule() == MoveRule::Again { own } else { 2 * own };
        (moves <= CHECKED_MOVES).then(|| forces_win(at, player, moves))
    };
    match code {
        "gives" => {
            let has_more = after.grid().marks(them, mv.board).len() == 5;
            allows() && played.len() == 1 && (has_more || !gain.starts_with("board"))
        }
        "sends" => replies() && after.required() == board,
        "allows" => replies() && !after.awaits_roll(),
        "risks" => replies() && after.awaits_roll(),
        "leads" => allows() && played.len() > 1,
        "misses" => misses() && better.len() == 1,
        "misses-later" => misses() && better.len() > 1,
        "anywhere" => {
            brings(played[0], them, "free-choice") && !brings(better[0], them, "free-choice")
        }
        "draws" => after.outcome().is_some_and(|it| it.winner.is_none()),
        "threats" => fewer(&|mv| {
            let after = position.after(mv);
            let cells = Square::ALL.map(|board| Square::ALL.map(|cell| Move::new(board, cell)));
            let empty = cells
                .concat()
                .into_iter()
                .filter(|it| after.mark(it.board, it.cell.unwrap()).is_none());
            empty.filter(|&it| rows_at(&after, me, it).contains(&(2, 0))).count()
        }),
        "safe-moves" => {
            let [own, other] = [mv, best].map(|it| safe_moves(&position.after(it)));
            arg("count") == own.to_string() && other < own
        }
        "safe-means" => (gain == "small-line") == counts_lines(&position),
        "board-lines" => {
            let player = if names("me", me) { me } else { them };
            board == Some(mv.board) && fewer(&|mv| live_lines(&position, player, mv.board).len())
        }
        "builds" => fewer(&|mv| open_rows(me, mv)),
        "spoils" => fewer(&|mv| open_rows(them, mv)),
        "only-sends" => after.required() == board && position.after(best).required() != board,
        "unclear" => true,
        "faces-loss" => {
            forced(after, them) != Some(false) && forced(position.after(best), them) != Some(true)
        }
        "had-win" => forced(position, me) != Some(false),
        _ => panic!("nothing checks {code}"),
    }
}

/// How often each code and each gain has been said, and how many reasons there were.
#[derive(Debug, Default)]
struct Tally {
    reasons: usize,
    said: BTreeMap<String, usize>,
}

impl Tally {
    /// Reviews games between the lower levels, and checks every reason.
    fn add(&mut self, rules: RuleSet, games: u64, nodes: Option<u64>) {
        let (mut player, stop) = (engine(Algorithm::Full), Stop::new());
        for seed in 0..games {
            let mut record = Record::new(Position::start(rules));
            let levels = [seed % 4, seed / 2 % 4].map(|it| Level::new(1 + it as u8).unwrap());
            while record.end().result().is_none() {
                let ply = record.moves().count();
                record.roll_with(|| Roll::seeded(seed as u32, ply));
                let at = record.end();
                let mv = player.choose(&at, levels[at.seat().index()], seed, &stop).unwrap();
                record.push(mv).unwrap();
            }
            let review = Review::of(&record, nodes, &stop, |_| {}).unwrap();
            review.moves.iter().for_each(|it| self.check(it));
        }
    }

    fn check(&mut self, ReviewedMove { position, mv, best, fault, .. }: &ReviewedMove) {
        let Some(fault) = fault else { return };
        let why = &fault.explanation;
        let context = || format!("{}: {position}: {fault:?}", position.rules());
        assert_eq!([why.played[0].mv, why.better[0].mv], [*mv, best[0]], "{}", context());
        assert!(!why.boards.is_empty() && !why.sentences.is_empty(), "{}", context());
        for sentence in &why.sentences {
            assert!(is_true(sentence, *position, why), "untrue: `{sentence}` {}", context());
            assert!(fault.reason.contains(&sentence.to_string()));
            *self.said.entry(sentence.code.to_string()).or_default() += 1;
            if let Some(Value::Text(gain)) = sentence.args.get("gain") {
                *self.said.entry(gain.clone()).or_default() += 1;
            }
        }
        self.reasons += 1;
    }

    fn assert_that_reasons_explain(&self, name: &str) {
        let empty =
            ["reason-only-sends", "reason-unclear"].map(|it| self.said.get(it).unwrap_or(&0));
        let empty: usize = empty.into_iter().sum();
        println!("{name}: {empty} of {} reasons explain nothing. {:?}", self.reasons, self.said);
        assert!(self.reasons > 200 && 50 * empty <= self.reasons);
    }
}

#[test]
fn reasons_are_true_and_explain_under_the_standard_rules() {
    let mut tally = Tally::default();
    tally.add(RuleSet::STANDARD, 110, Some(500));
    tally.assert_that_reasons_explain("standard");
}

#[test]
fn reasons_are_true_and_explain_under_every_rule_set() {
    let mut tally = Tally::default();
    every_rule_set().for_each(|rules| tally.add(rules, 6, Some(150)));
    tally.assert_that_reasons_explain("all rules");
    let gains =
        "game board board-pair small-line dead-line squeeze free-choice free-move block pair";
    let codes = "gives sends allows risks leads misses misses-later anywhere faces-loss had-win";
    let codes = codes.split(' ').map(|code| format!("reason-{code}"));
    for kind in gains.split(' ').map(String::from).chain(codes) {
        assert!(tally.said.contains_key(&kind), "{kind} was never tried");
    }
}

#[test]
#[ignore = "measures the share at a real review's effort, which takes a minute"]
fn reasons_explain_at_full_effort() {
    let mut tally = Tally::default();
    tally.add(RuleSet::STANDARD, 24, None);
    tally.assert_that_reasons_explain("full effort");
}
