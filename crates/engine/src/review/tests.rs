//! Reads each reason as a player would, and checks it on the board.

use std::collections::BTreeSet;

use ninefold_rules::{
    BoardState, Game, Move, MoveRule, Player, Position, Record, Roll, RuleSet, Square, Squares,
    WinRule,
};
use rand::SeedableRng;

use super::reason::Case;
use super::{Proof, Review, ReviewedMove, Severity};
use crate::Stop;
use crate::job::Random;

const MIXED_RULES: [&str; 4] =
    ["original,free=2", "won=stay,tied=both", "move=again,tied=majority", "most-lines,move=dice"];

fn every_rule_set() -> impl Iterator<Item = RuleSet> {
    let mixed = MIXED_RULES.map(|text| text.parse().unwrap());
    RuleSet::PRESETS.map(|preset| preset.rules()).into_iter().chain(mixed)
}

fn random_game(rules: RuleSet, random: &mut Random) -> Record<Position> {
    let mut record = Record::new(Position::start(rules));
    loop {
        record.roll_with(|| Roll::random(random));
        let Some(mv) = record.end().random_move(random) else { return record };
        record.push(mv).unwrap();
    }
}

/// What stands in `sentence` for each `_` of `form`, if it has that form.
fn fits<'a>(form: &str, sentence: &'a str) -> Option<Vec<&'a str>> {
    let mut parts = form.split('_');
    let mut rest = sentence.strip_prefix(parts.next()?)?;
    let gaps = parts.map(|part| {
        let (gap, later) = if part.is_empty() { (rest, "") } else { rest.split_once(part)? };
        rest = later;
        Some(gap)
    });
    gaps.collect::<Option<_>>().filter(|_| rest.is_empty())
}

fn board(name: &str) -> Square {
    let named = |board: &Square| format!("the {} board", board.name()) == name;
    Square::ALL.into_iter().find(named).unwrap_or_else(|| panic!("`{name}` is no board"))
}

fn played(mut position: Position, moves: &str) -> Position {
    moves.split(' ').for_each(|mv| position.try_play(mv.parse().unwrap()).unwrap());
    position
}

fn rolls(position: Position) -> Vec<Position> {
    let rolled = |roll| {
        let mut position = position;
        position.try_roll(roll).map(|()| position).ok()
    };
    if position.awaits_roll() { Roll::all().filter_map(rolled).collect() } else { vec![position] }
}

/// The lines of `board` with two of `player`'s marks and an empty cell.
fn pairs(position: &Position, player: Player, board: Square) -> Vec<Squares> {
    let holds = |line: Squares, mark| {
        line.into_iter().filter(|&it| position.mark(board, it) == mark).count()
    };
    let is_pair = |&line: &Squares| holds(line, Some(player)) == 2 && holds(line, None) == 1;
    Squares::LINES.into_iter().filter(is_pair).collect()
}

/// Whether the legal move `mv` does what `deed` says.
fn does(position: &Position, mv: Move, deed: &str) -> bool {
    let (mover, after) = (position.turn(), position.after(mv));
    let here = format!("the {} board", mv.board.name());
    let takes = position.owner(mv.board).is_none() && after.owner(mv.board) == Some(mover);
    let counts_lines = position.rules().win() == WinRule::Lines;
    let has_cell = |line: &Squares| mv.cell.is_some_and(|cell| line.contains(cell));
    match deed.replace(&format!(" in {here}"), "").replace(&here, "it").as_str() {
        "win the game" => after.outcome().is_some_and(|it| it.winner == Some(mover)),
        "win it" | "win a board" => takes && !counts_lines,
        "claim it" => takes && mv.cell.is_none(),
        "complete a line" => counts_lines && pairs(position, mover, mv.board).iter().any(has_cell),
        "make two in a row" => pairs(&after, mover, mv.board).iter().any(has_cell),
        block if block == format!("block {}'s two in a row", !mover) => {
            pairs(position, !mover, mv.board).iter().any(has_cell)
        }
        _ => false,
    }
}

fn can(position: &Position, player: &str, deed: &str, mv: &str) -> bool {
    let mv = mv.parse().unwrap();
    position.turn().to_string() == player && position.check(mv).is_ok() && does(position, mv, deed)
}

/// Whether `player` wins within `moves`, whatever the opponent and the dice do.
fn forces_win(position: Position, player: Player, moves: u32) -> bool {
    if position.result().is_some() || moves == 0 {
        return position.outcome().is_some_and(|it| it.winner == Some(player));
    }
    rolls(position).into_iter().all(|position| {
        let mut wins = position.moves().map(|mv| forces_win(position.after(mv), player, moves - 1));
        if position.turn() == player { wins.any(|it| it) } else { wins.all(|it| it) }
    })
}

/// The longest forced win that is checked against every defence.
const CHECKED_MOVES: u32 = 4;

type Check<'a> = (&'static str, &'a dyn Fn(&[&str]) -> bool);

/// Checks every sentence of `reason`, and notes its form in `seen`. Gives the number of forms.
fn check(
    position: Position,
    mv: Move,
    better: Move,
    reason: &str,
    seen: &mut BTreeSet<&str>,
) -> usize {
    let (me, after) = (position.turn(), position.after(mv));
    let [mine, theirs] = [me, !me].map(|player| player.to_string());
    let sends = |mv, who: &str, to: &str| {
        let next = position.after(mv);
        who == theirs && next.turn() != me && next.required() == Some(board(to))
    };
    let is_free =
        |at: &Position| at.result().is_none() && at.turn() != me && at.required().is_none();
    let spends = |at: &Position, mv| at.after(mv).free_moves_left() != at.free_moves_left();
    let forced = |at, player, moves: &str| {
        let own: u32 = moves.parse().unwrap();
        let moves = if position.rules().move_rule() == MoveRule::Again { own } else { 2 * own };
        moves > 1 && (moves > CHECKED_MOVES || forces_win(at, player, moves))
    };
    let reply = || reason.split(" with ").nth(1).unwrap()[..2].parse::<Move>().unwrap();
    let forms: &[Check<'_>] = &[
        ("_ could have won the game at once", &|it| {
            it[0] == mine && forces_win(position, me, 1) && !does(&position, mv, "win the game")
        }),
        ("This ends the game", &|_| reason.ends_with(&after.outcome().unwrap().to_string())),
        ("This sends _ to _, where _ can _ with _", &|it| {
            sends(mv, it[0], it[1])
                && it[4].starts_with(&board(it[1]).to_string())
                && can(&after, it[2], it[3], it[4])
        }),
        ("_ can now spend a free move to _ with _", &|it| {
            it[0] == theirs
                && can(&after, it[0], it[1], it[2])
                && spends(&after, it[2].parse().unwrap())
        }),
        ("With the right roll, _ can now _ with _", &|it| {
            it[0] == theirs
                && after.awaits_roll()
                && rolls(after).iter().any(|at| can(at, it[0], it[1], it[2]))
        }),
        ("_ may now play anywhere, and can _ with _", &|it| {
            is_free(&after) && can(&after, it[0], it[1], it[2])
        }),
        ("That would give _ two boards in a line", &|it| {
            let then = rolls(after)
                .into_iter()
                .find(|at| at.check(reply()).is_ok())
                .unwrap()
                .after(reply());
            let count = |line: Squares, state| {
                line.into_iter().filter(|&it| then.board(it) == state).count()
            };
            let is_pair = |line: Squares| {
                line.contains(reply().board)
                    && count(line, BoardState::Owned(!me)) == 2
                    && count(line, BoardState::Undecided) == 1
            };
            it[0] == theirs && Squares::LINES.into_iter().any(is_pair)
        }),
        ("This fills _, which goes to _ for having more marks in it", &|it| {
            let filled = board(it[0]);
            let marks = after.grid().marks(!me, filled).len();
            it[1] == theirs && filled == mv.board && after.owner(filled) == Some(!me) && marks == 5
        }),
        ("_ misses the chance to _", &|it| {
            it[0] == mine && does(&position, better, it[1]) && !does(&position, mv, it[1])
        }),
        ("This sends _ to _, which is closed, so _ may play anywhere", &|it| {
            let closed = board(it[1]);
            it[0] == theirs
                && it[2] == theirs
                && mv.cell == Some(closed)
                && is_free(&after)
                && !after.playable_boards().contains(closed)
        }),
        ("This spends a free move that _ could have kept", &|it| {
            it[0] == mine && spends(&position, mv) && !spends(&position, better)
        }),
        ("_ can answer _ and send _ to _, where every move lets _ _", &|it| {
            let trap = played(after, it[1]);
            let gives = |mv: Move| {
                let next = trap.after(mv);
                let allows = |deed| match deed {
                    "play anywhere" => is_free(&next),
                    _ => next.turn() != me && next.moves().any(|mv| does(&next, mv, deed)),
                };
                mv.board == board(it[3]) && it[5].split(" or ").any(allows)
            };
            [it[0], it[2], it[4]] == [&theirs, &mine, &theirs]
                && after.turn() != me
                && trap.turn() == me
                && trap.count_moves() > 0
                && trap.moves().all(gives)
        }),
        ("After _, _ can _ with _", &|it| {
            it[1] == theirs && can(&played(after, it[0]), it[1], it[2], it[3])
        }),
        ("This leaves _'s two in a row in _ unblocked", &|it| {
            let [was, is] = [position, after].map(|at| pairs(&at, !me, board(it[1])));
            it[0] == theirs
                && was.iter().any(|line| is.contains(line))
                && better.board == board(it[1])
        }),
        ("This sends _ to _; a better move sends _ elsewhere", &|it| {
            sends(mv, it[0], it[1]) && it[2] == theirs && !sends(better, it[0], it[1])
        }),
        ("This plays in _; a better move is in another", &|it| {
            mv.board == board(it[0]) && better.board != mv.board
        }),
        ("A better move is in another cell of _", &|it| {
            [mv.board, better.board] == [board(it[0]); 2] && mv != better
        }),
        ("_ can now force a win in _", &|it| it[0] == theirs && forced(after, !me, it[1])),
        ("_ had a forced win in _", &|it| it[0] == mine && forced(position, me, it[1])),
    ];
    let sentences = if after.result().is_some() { 1 } else { usize::MAX };
    for sentence in reason.strip_suffix('.').unwrap().split(". ").take(sentences) {
        let found =
            forms.iter().find_map(|(form, is_true)| Some((*form, is_true(&fits(form, sentence)?))));
        let context = format!("{}: {position}, {mv} for {better}: {reason}", position.rules());
        let (form, is_true) = found.unwrap_or_else(|| panic!("no such form. {context}"));
        assert!(is_true, "untrue: `{sentence}`. {context}");
        seen.insert(form);
    }
    forms.len()
}

#[test]
fn a_reason_is_true_whatever_the_search_says() {
    let mut random = Random::seed_from_u64(6);
    let (mut seen, mut forms) = (BTreeSet::new(), 0);
    for rules in every_rule_set().flat_map(|rules| [rules; 30]) {
        for position in random_game(rules, &mut random).positions() {
            let mut pick = |at: &Position| at.random_move(&mut random);
            let (Some(mv), Some(better)) = (pick(&position), pick(&position)) else { continue };
            // Chance alone seldom gives a board away.
            let gives_board =
                |mv: &Move| position.after(*mv).owner(mv.board) == Some(!position.turn());
            let mv = position
                .moves()
                .filter(|mv| position.owner(mv.board).is_none())
                .find(gives_board)
                .unwrap_or(mv);
            let (mut end, mut expected) = (position.after(mv), Vec::new());
            while let Some(next) = pick(&end).filter(|_| expected.len() < 6) {
                expected.push(next);
                end.play_unchecked(next);
            }
            if mv != better {
                let case = Case {
                    position,
                    played: mv,
                    better,
                    expected: &expected,
                    had_win: None,
                    faces_loss: None,
                };
                forms = check(position, mv, better, &case.explain(), &mut seen);
            }
        }
    }
    // The two forms that speak of proofs need a search.
    assert_eq!(seen.len(), forms - 2, "only these were tried: {seen:#?}");
}

#[test]
fn reviews_hold_together_under_every_rule_set() {
    let mut random = Random::seed_from_u64(9);
    let mut seen = BTreeSet::new();
    for rules in every_rule_set() {
        let record = random_game(rules, &mut random);
        let review = Review::of(&record, Some(1_500), &Stop::new(), |_| {}).unwrap();
        assert!(review.moves.iter().map(|it| it.mv).eq(record.moves().map(|ply| ply.mv)));
        let winner = record.end().outcome().unwrap().winner;
        let end = review.moves.last().unwrap().after.proof;
        assert_eq!(end, Some(winner.map_or(Proof::Draw, |winner| Proof::Win(winner, 0))));
        for ReviewedMove { position, mv, before, after, loss, best, fault } in review.moves {
            let mut line = position;
            best.iter().for_each(|&mv| line.try_play(mv).unwrap());
            assert!((0.0..=1.0).contains(&loss) && (loss > 0.0) == (best[0] != mv));
            for (at, outlook) in [(position, before), (position.after(mv), after)] {
                if let Some(Proof::Win(winner, moves @ ..=CHECKED_MOVES)) = outlook.proof {
                    assert!(forces_win(at, winner, moves), "{rules}: {at} is no `{outlook}`");
                }
            }
            let (me, is_lost) = (position.turn(), before.points(position.turn()) == 0.0);
            let loses = |mv| forces_win(position.after(mv), !me, 1);
            if !is_lost && !position.has_dice() && loses(mv) && !loses(best[0]) {
                assert_eq!(fault.as_ref().map(|it| it.severity), Some(Severity::Blunder));
            }
            if let Some(fault) = fault {
                check(position, mv, best[0], &fault.reason, &mut seen);
            }
        }
    }
    assert!(seen.iter().any(|form| form.contains("force")), "{seen:#?}");
}

#[test]
fn a_review_is_the_same_every_time() {
    for rules in ["standard", "dice"] {
        let record = random_game(rules.parse().unwrap(), &mut Random::seed_from_u64(1));
        let review = || Review::of(&record, Some(2_000), &Stop::new(), |_| {});
        assert_eq!(review().unwrap(), review().unwrap());
    }
}

#[test]
fn it_reports_progress_and_can_be_stopped() {
    let record = "55 53 35 51".parse().unwrap();
    let (stop, mut heard) = (Stop::new(), Vec::new());
    let review = Review::of(&record, Some(500), &stop, |done| {
        heard.push(done);
        if done == 2 {
            stop.stop();
        }
    });
    assert_eq!((review, heard), (None, vec![1, 2]));
}

#[test]
fn a_game_thrown_away_is_a_blunder_and_a_lost_game_costs_no_accuracy() {
    // O has the top left and top boards, and two in a row in the top right. X must play in 9.
    let text = "OOO....../OOO....../OO......./XX......./X.X....../.XX....../X...X..../........./XO.OXXXOO X 9";
    let mut record = Record::new(Position::from_text(RuleSet::STANDARD, text).unwrap());
    for mv in ["93", "33"] {
        record.push(mv.parse().unwrap()).unwrap();
    }
    let review = Review::of(&record, None, &Stop::new(), |_| {}).unwrap();
    assert_eq!(review.start.to_string(), "O wins in 1");
    assert_eq!([review.accuracy()[Player::X], review.accuracy()[Player::O]], [None, Some(1.0)]);

    // The same threat, but X is close to the bottom row and has safe moves.
    let text = "OOO....../OOO....../OO......./........./........./XXX....../XXX....../XXX....../X........ X 9";
    let position = Position::from_text(RuleSet::STANDARD, text).unwrap();
    let reviewed = ReviewedMove::of(position, "93".parse().unwrap(), &Stop::new()).unwrap();
    let fault = reviewed.fault.unwrap();
    assert_eq!(fault.severity, Severity::Blunder);
    let reason = "This sends O to the top right board, where O can win the game with 33.";
    assert_eq!(
        (fault.reason.as_str(), reviewed.after.to_string().as_str()),
        (reason, "O wins in 1")
    );
}

#[test]
fn allowing_a_win_in_one_is_a_blunder_even_when_little_hope_was_left() {
    let moves = "57 76 63 37 75 59 99 92 27 73 35 53 39 91 19 93 31 12 29 18 82 26 62 24 49 15";
    let position = played(Position::start(RuleSet::STANDARD), moves);
    let reviewed = ReviewedMove::of(position, "51".parse().unwrap(), &Stop::new()).unwrap();
    assert!(reviewed.loss < 0.2, "{}", reviewed.loss);
    assert_eq!(reviewed.fault.unwrap().severity, Severity::Blunder);
}
