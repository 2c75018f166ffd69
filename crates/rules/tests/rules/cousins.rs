//! Classic, Qubic, Cube and Party Four.

use std::collections::HashSet;

use ninefold_rules::{
    Classic, Cube, Game, GameKind, GameResult, NoRules, PartyFour, Qubic, Record, Seat, Spot,
    Symmetry, Termination, with_game,
};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::cousin_models::{Cubes, InARow, Model, Party, lines};

fn party(players: usize) -> PartyFour {
    PartyFour::start(players.to_string().parse().unwrap())
}

/// Plays a random game beside the model, trying the moves of `every` too. Odd seeds put off the
/// end for as long as they can, so that boards fill up. Gives the record.
fn agrees<G: Game>(start: G, mut model: impl Model, every: &[G::Move], seed: u64) -> Record<G> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut position, mut record) = (start, Record::new(start));
    loop {
        let moves: Vec<_> = position.moves().collect();
        let texts: Vec<_> = moves.iter().map(ToString::to_string).collect();
        assert_eq!(texts, model.legal(), "{position}");
        assert_eq!(position.count_moves(), moves.len());
        assert_eq!(G::from_text(start.rules(), &position.to_string()).unwrap(), position);
        for mv in every.choose_multiple(&mut rng, 20).chain(&moves) {
            assert_eq!(position.check(*mv).is_ok(), moves.contains(mv), "{mv} in {position}");
        }
        let quiet = |mv: &_| seed % 2 == 1 && position.after(*mv).result().is_none();
        let quiet: Vec<_> = moves.iter().copied().filter(quiet).collect();
        let Some(&mv) = quiet.choose(&mut rng).or(moves.choose(&mut rng)) else { break };
        assert_eq!(position.seat().index(), model.seat());
        position.play_unchecked(mv);
        record.push(mv).unwrap();
        model.play(&mv.to_string());
    }
    assert_eq!(position.result().unwrap().winner().map(Seat::index), model.winner());
    for text in
        [record.to_string(), format!("[Rules \"{}\"]\n{}", start.rules(), record.move_list())]
    {
        assert_eq!(text.parse::<Record<G>>().unwrap().to_string(), record.to_string());
    }
    record
}

fn agrees_from_the_start<G: Game<Rules = NoRules>, M: Model>(model: fn() -> M, games: u64) {
    let every: Vec<_> = G::start(NoRules).moves().collect();
    assert!(every.iter().map(|&mv| G::move_index(mv)).eq(0..G::MOVES));
    for seed in 0..games {
        agrees(G::start(NoRules), model(), &every, seed);
    }
}

#[test]
fn classic_qubic_and_cube_agree_with_their_models() {
    agrees_from_the_start::<Classic, _>(InARow::default, 200);
    agrees_from_the_start::<Qubic, _>(InARow::qubic, 30);
    agrees_from_the_start::<Cube, _>(Cubes::default, 4);
}

#[test]
fn party_four_agrees_with_its_model_through_skipped_discs_and_draws() {
    let every = (11..=87).filter_map(|number: u8| number.to_string().parse().ok());
    let every: Vec<_> = every.collect();
    let (mut draws, mut skips) = (0, 0);
    for (players, seed) in (2..=8).flat_map(|players| (0..4).map(move |seed| (players, seed))) {
        let record = agrees(party(players), Party::new(players), &every, seed);
        let positions: Vec<_> = record.positions().filter(|it| it.result().is_none()).collect();
        skips += positions.windows(2).filter(|pair| pair[0].half() == pair[1].half()).count();
        draws += usize::from(record.result() == Some(GameResult::Draw));
    }
    assert!(draws > 0 && skips > 0, "{draws} draws, {skips} skips");
}

#[test]
fn the_cubes_have_76_and_49_lines() {
    let sets = |side: i32| -> HashSet<u64> {
        let bit = |[layer, row, column]: [i32; 3]| 1 << ((layer * side + row) * side + column);
        lines([side; 3], side)
            .into_iter()
            .map(|line| line.into_iter().map(bit).sum::<u64>())
            .collect()
    };
    assert_eq!((sets(4).len(), sets(3).len()), (76, 49));
    assert_eq!(sets(4), Qubic::LINES.into());
    assert_eq!(sets(3), Spot::LINES.map(u64::from).into());
}

#[test]
fn no_cube_fills_without_a_line() {
    fn can_fill(marks: [u32; 2], cell: u32) -> bool {
        let has_line = marks.iter().any(|&set| Spot::completions(set) & set != 0);
        let with = |player: usize| [0, 1].map(|it| marks[it] | u32::from(it == player) << cell);
        !has_line && (cell == 27 || (0..2).any(|player| can_fill(with(player), cell + 1)))
    }
    assert!(!can_fill([0, 0], 0));
}

#[test]
fn classic_has_its_known_numbers_of_games_and_positions() {
    fn games(position: Classic, seen: &mut HashSet<Classic>) -> u32 {
        seen.insert(position);
        position.moves().map(|mv| games(position.after(mv), seen)).sum::<u32>().max(1)
    }
    let mut seen = HashSet::new();
    assert_eq!(games(Classic::default(), &mut seen), 255_168);
    assert_eq!(seen.len(), 5_478);
    let least = |position: &Classic| {
        Symmetry::ALL.map(|it| position.transformed(it).to_string()).into_iter().min()
    };
    assert_eq!(seen.iter().map(least).collect::<HashSet<_>>().len(), 765);
}

/// The moves of a record as we write them, or why it is refused.
fn read(game: &str, text: &str) -> String {
    with_game!(game.parse::<GameKind>().unwrap(), G => match text.parse::<Record<G>>() {
        Ok(record) => record.move_list(),
        Err(error) => error.to_string(),
    })
}

#[test]
fn moves_are_read_as_people_type_them() {
    for (game, typed, moves) in [
        ("classic", "1 2 3 4", "1 2 3 4"),
        ("classic", "1. 5,1 2. 9", "5 1 9"),
        ("classic", "5,1,9", "5 1 9"),
        ("qubic", "1. 2-1-4 1.1.1 2. 4/4/4", "214 111 444"),
        ("qubic", "214, 111", "214 111"),
        ("cube", "1. B5A3 a3-b5 2. b5/c9", "b5a3 a3b5 b5c9"),
        ("Party Four", "1. 1-4 2,4 21 3.1", "14 24 21 31"),
    ] {
        assert_eq!(read(game, typed), moves, "{typed}");
    }
}

#[test]
fn illegal_moves_are_refused_with_the_reason() {
    for (game, moves, reason) in [
        ("classic", "5 5", "taken by X"),
        ("classic", "5 1 9 3 2 7 8 4", "the game is over"),
        ("qubic", "111 215", "each 1 to 4"),
        ("qubic", "111 2--14", "each 1 to 4"),
        ("cube", "b5a3 b5a1", "O was sent to cube a3"),
        ("cube", "b5a1 a1b5 b5c9 c9b5 b5b5 b5a2", "cube b5 is closed: X has won it"),
        ("cube", "b5a3 d1é", "as in b5a3"),
        ("party-four", "24", "Blue's first disc goes in their home board, 1"),
        ("party-four", "14 14", "any board but their own"),
        ("party-four", "14 54", "no board 5 in a game for 4"),
        ("party-four", "11 21 21 11 31 11 41 11 11 21 21 11 31 11", "column 1 of board 1 is full"),
        ("party-four", "[Rules \"players=9\"] 14", "`players=2` to `players=8`"),
        ("qubic", "[Rules \"codingame\"] 111", "no house rules"),
    ] {
        assert!(read(game, moves).contains(reason), "{moves}: {}", read(game, moves));
    }
}

#[test]
fn positions_that_contradict_themselves_are_refused() {
    let dots = |count| ".".repeat(count);
    let cubes = |first: &str| format!("{first:.<27}/{}", vec![dots(27); 26].join("/"));
    let boards = |end: &str| format!("{end:.>42}/{}", dots(42));
    for (game, rules, text, reason) in [
        ("classic", "", "XXXOOO... X".to_owned(), "more than one player has won"),
        ("classic", "", "XX.OO... X".to_owned(), "8 cells instead of 9"),
        ("classic", "", dots(9), "the player to move"),
        ("qubic", "", format!("{} X", dots(16)), "4 layers with `/` between them, not 1"),
        ("cube", "", format!("{} X -", cubes("XXXOOO")), "cube a1 has lines for both"),
        ("cube", "", format!("{} X d1", cubes("")), "`d1` is not a required cube"),
        (
            "party-four",
            "2",
            format!("{} 1 home", boards("1.......")),
            "column 7 of board 1 has a gap",
        ),
        ("party-four", "2", format!("{} 1 home", boards("3")), "holds '3'"),
        ("party-four", "2", format!("{} 3 home", boards("")), "`3` is not the number"),
        ("party-four", "2", format!("{} 1 both", boards("")), "`home` or `away`"),
        ("party-four", "3", format!("{} 1 home", boards("")), "3 boards"),
    ] {
        let refusal = with_game!(game.parse::<GameKind>().unwrap(), G => {
            G::from_text(rules.parse().unwrap(), &text).unwrap_err().to_string()
        });
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
}

#[test]
fn a_party_record_names_its_winner_even_with_no_moves() {
    let mut record = Record::new(party(3));
    record.finish(GameResult::Win(Seat::from_index(2).unwrap()), Termination::Time);
    let text = record.to_string();
    assert!(text.ends_with("[Result \"Green\"]\n\nGreen\n"), "{text}");
    assert_eq!(text.parse::<Record<PartyFour>>().unwrap().to_string(), text);
    assert!(read("party-four", &text.replace("Green", "Gold")).contains("does not have"));
}
