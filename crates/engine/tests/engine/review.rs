//! Reviews hold together, and judge as their documentation says.

use ninefold_engine::Stop;
use ninefold_engine::review::{Proof, Review, ReviewedMove, Severity};
use ninefold_rules::{Game, Player, Position, Record, Roll, RuleSet};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

const MIXED_RULES: [&str; 4] =
    ["original,free=2", "won=stay,tied=both", "move=again,tied=majority", "most-lines,move=dice"];

pub(crate) fn every_rule_set() -> impl Iterator<Item = RuleSet> {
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

pub(crate) fn rolls(position: Position) -> Vec<Position> {
    let rolled = |roll| {
        let mut position = position;
        position.try_roll(roll).map(|()| position).ok()
    };
    if position.awaits_roll() { Roll::all().filter_map(rolled).collect() } else { vec![position] }
}

/// Whether `player` wins within `moves`, whatever the opponent and the dice do.
pub(crate) fn forces_win(position: Position, player: Player, moves: u32) -> bool {
    if position.result().is_some() || moves == 0 {
        return position.outcome().is_some_and(|it| it.winner == Some(player));
    }
    rolls(position).into_iter().all(|position| {
        let mut wins = position.moves().map(|mv| forces_win(position.after(mv), player, moves - 1));
        if position.turn() == player { wins.any(|it| it) } else { wins.all(|it| it) }
    })
}

/// The longest forced win that is checked against every defence.
pub(crate) const CHECKED_MOVES: u32 = 4;

#[test]
fn reviews_hold_together_under_every_rule_set() {
    let mut random = Random::seed_from_u64(9);
    for rules in every_rule_set() {
        let record = random_game(rules, &mut random);
        let review = Review::of(&record, Some(1_500), &Stop::new(), |_| {}).unwrap();
        assert!(review.moves.iter().map(|it| it.mv).eq(record.moves().map(|ply| ply.mv)));
        let winner = record.end().outcome().unwrap().winner;
        let end = review.moves.last().unwrap().after.proof;
        assert_eq!(end, Some(winner.map_or(Proof::Draw, |winner| Proof::Win(winner, 0))));
        for ReviewedMove { position, mv, before, after, loss, best, fault, .. } in review.moves {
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
        }
    }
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
    let reason = "This sends O to the top right board, where O can win the game.";
    assert_eq!(
        (fault.reason.as_str(), reviewed.after.to_string().as_str()),
        (reason, "O wins in 1")
    );
}

#[test]
fn allowing_a_win_in_one_is_a_blunder_even_when_little_hope_was_left() {
    let moves = "57 76 63 37 75 59 99 92 27 73 35 53 39 91 19 93 31 12 29 18 82 26 62 24 49 15";
    let position = crate::after("standard", moves);
    let reviewed = ReviewedMove::of(position, "51".parse().unwrap(), &Stop::new()).unwrap();
    assert!(reviewed.loss < 0.2, "{}", reviewed.loss);
    assert_eq!(reviewed.fault.unwrap().severity, Severity::Blunder);
}
