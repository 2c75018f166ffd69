//! Who can still win.

use ninefold_rules::{
    Classic, Game, GameResult, NoRules, PartyFour, Position, Qubic, Roll, Seat, random_descent,
};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::{properties, setup};

fn hopes<G: Game>(position: &G) -> Vec<bool> {
    Seat::all(position.players()).map(|seat| position.can_still_win(seat)).collect()
}

/// Checks that whoever is written off in one of a game's positions stays so, to the end, whichever
/// move comes next. Returns how often somebody was, before the end.
fn written_off<G: Game>(positions: impl Iterator<Item = G>) -> usize {
    let mut count = 0;
    for mut position in positions.filter(|position| position.result().is_none()) {
        if position.awaits_roll() {
            position.roll_unchecked("2".parse::<Roll>().unwrap());
        }
        for seat in Seat::all(position.players()).filter(|&seat| !position.can_still_win(seat)) {
            count += 1;
            for next in position.moves().map(|mv| position.after(mv)) {
                let wins = next.result() == Some(GameResult::Win(seat));
                assert!(!wins && !next.can_still_win(seat), "{}: {position}", position.rules());
            }
        }
    }
    count
}

#[test]
fn nobody_who_is_written_off_can_win_under_any_rules() {
    let games = properties::games(7, 2);
    assert!(games.map(|(_, game)| written_off(game.positions())).sum::<usize>() > 1000);
}

#[test]
fn nor_in_a_cousin() {
    fn check<G: Game>(start: G, games: usize) -> usize {
        let mut rng = Random::seed_from_u64(7);
        assert!(hopes(&start).iter().all(|&hope| hope));
        (0..games).map(|_| written_off(random_descent(start, &mut rng).map(|(it, _)| it))).sum()
    }
    assert!(check(Classic::default(), 500) > 0);
    check(Qubic::start(NoRules), 200);
    check(PartyFour::start("players=8".parse().unwrap()), 50);
}

#[test]
fn each_rule_gives_its_own_hope() {
    // O has no line left in this board, and four cells at most.
    let closed_to_o = "XOX/.XO/OX.".replace('/', "");
    let blocked = "X/O/X/X/O/-/O/X/- X -";
    let one_line = format!("X/O/X/X/O/X/#/{closed_to_o}/O X -");
    for (rules, text, wanted) in [
        ("standard", blocked, [true, false]),
        ("codingame", blocked, [true, true]),
        ("most-boards", blocked, [true, true]),
        ("win=five", blocked, [true, true]),
        ("codingame", "X/O/X/X/O/#/O/X/- X -", [true, false]),
        ("standard", "X/O/X/X/O/#/O/X/- X -", [false, false]),
        ("standard", &one_line, [false, false]),
        ("both", &one_line.replace("X/O/X/X/O/X/#", "X/O/X/X/O/X/O"), [false, true]),
        ("majority", &one_line.replace('#', "O"), [false, true]),
        ("tied=clear", &one_line, [false, true]),
        ("go-again", &one_line, [true, true]),
        ("first-board", &format!("#/#/#/#/#/#/#/#/{closed_to_o} X -"), [true, false]),
    ] {
        assert_eq!(hopes(&setup(rules, text)), wanted, "{rules}: {text}");
    }
    assert_eq!(hopes(&Position::default()), [true, true]);
}

#[test]
fn a_cousin_can_be_blocked() {
    // O's line is open, but its last cell is X's to take.
    assert_eq!(hopes(&Classic::from_text(NoRules, "XOX/XOO/OX. X").unwrap()), [false, false]);
    assert_eq!(hopes(&Classic::from_text(NoRules, "XXO/OXX/.OO X").unwrap()), [false, false]);

    let rows = ["1122112", "2211221"].repeat(3).concat();
    let nearly_full = format!("{rows}/.{} 1 away", &rows[1..]);
    let position = PartyFour::from_text("players=2".parse().unwrap(), &nearly_full).unwrap();
    assert_eq!((position.result(), hopes(&position)), (None, vec![false, false]));
}
