//! Laws that hold in seeded random games under every combination of options.

use std::collections::HashSet;

use ninefold_rules::{
    Game, GameKind, GameResult, Grid, Move, Next, NodeId, PartyFour, Player, Position, Record,
    Roll, Square, Symmetry, decode, random_descent, with_game,
};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::annotated::random_record;
use crate::model::{Model, Options};

/// A whole game. Half of all players shun lines, so that ties and long games come up often.
fn random_game(options: Options, rng: &mut Random) -> Record<Position> {
    let mut record = Record::new(Position::start(options.text().parse().unwrap()));
    let shuns_lines = rng.random_bool(0.5);
    while record.result().is_none() {
        assert!(record.moves().count() < 400);
        record.roll_with(|| Roll::random(rng));
        let position = record.end();
        let mut moves: Vec<_> = position.moves().collect();
        let completes = |player, mv: &Move| {
            mv.cell.is_some_and(|it| position.grid().winning_cells(player, mv.board).contains(it))
        };
        let rank = |mv: &Move| (completes(position.turn(), mv), !completes(!position.turn(), mv));
        if shuns_lines {
            let best = moves.iter().map(rank).min();
            moves.retain(|mv| Some(rank(mv)) == best);
        }
        record.push(*moves.choose(rng).unwrap()).unwrap();
    }
    record
}

pub(crate) fn games(seed: u64, each: usize) -> impl Iterator<Item = (Options, Record<Position>)> {
    let mut rng = Random::seed_from_u64(seed);
    let allowed = Options::all().into_iter().filter(|options| options.is_allowed());
    let repeated = allowed.flat_map(move |options| std::iter::repeat_n(options, each));
    repeated.map(move |options| (options, random_game(options, &mut rng)))
}

fn number(mv: Move) -> usize {
    mv.to_string().parse().unwrap()
}

fn letter(player: Option<Player>) -> char {
    player.map_or('.', |player| ['X', 'O'][player as usize])
}

#[test]
fn the_model_agrees_at_every_move() {
    let (mut endings, mut events, mut limits) = (HashSet::new(), HashSet::new(), 0);
    for (options, record) in games(1, 4) {
        let mut model = Model::new(options);
        let mut plies = record.moves();
        for position in record.positions() {
            assert_eq!(GameResult::text::<Position>(position.result()), model.result(), "{record}");
            assert_eq!(letter(Some(position.turn())), model.turn, "{record}");
            let cells =
                Square::ALL.map(|it| Square::ALL.map(|cell| letter(position.mark(it, cell))));
            let tied = |board| position.tied_boards().contains(board);
            let boards =
                Square::ALL.map(|it| if tied(it) { '#' } else { letter(position.owner(it)) });
            assert_eq!((cells, boards), (model.cells, model.boards), "{record}");
            let Some(ply) = plies.next() else { break };
            if let Some(roll) = ply.roll {
                model.roll(roll.sum().into());
            }
            let mut moves: Vec<_> = position.moves().map(number).collect();
            moves.sort_unstable();
            assert_eq!(moves, model.moves(), "{record}");
            model.play(number(ply.mv));
            events.extend(position.effect(ply.mv).event.as_ref().map(std::mem::discriminant));
        }
        let outcome = record.end().outcome().unwrap();
        endings.insert(outcome.ending);
        limits += usize::from(outcome.at_move_limit);
    }
    assert_eq!((endings.len(), events.len()), (8, 6), "the games reach every case: {endings:?}");
    assert!(limits > 0);
}

#[test]
fn checking_counting_and_previewing_agree_with_the_move_list() {
    let all: Vec<Move> = (10..100).map(|number| number.to_string().parse().unwrap()).collect();
    let indices: HashSet<_> = all.iter().map(|&mv| Position::move_index(mv)).collect();
    assert_eq!(indices, (0..Position::MOVES).collect());
    for (_, record) in games(2, 1) {
        for position in record.positions() {
            let mut moves: Vec<_> = position.moves().collect();
            moves.sort_unstable();
            let passed = all.iter().copied().filter(|&mv| position.check(mv).is_ok());
            assert_eq!(passed.collect::<Vec<_>>(), moves, "{position}");
            assert_eq!(position.count_moves(), moves.len());
            if let Some(&mv) = moves.last() {
                let (next, after) = (position.effect(mv).next, position.after(mv));
                assert_eq!(next == Next::End, after.result().is_some());
                assert!(after.required().is_none_or(|board| next == Next::Board(board)));
            }
        }
    }
}

#[test]
fn positions_and_records_survive_their_text() {
    for (_, record) in games(3, 1) {
        for position in record.positions() {
            assert_eq!(Position::from_text(position.rules(), &position.to_string()), Ok(position));
        }
        let middle = record.moves().count() / 2;
        let mut rest = Record::new(record.positions().nth(middle).unwrap());
        for ply in record.moves().skip(middle) {
            rest.roll_with(|| ply.roll.unwrap());
            rest.push(ply.mv).unwrap();
        }
        for written in [&record, &rest] {
            let read: Record<Position> = written.to_string().parse().unwrap();
            assert!(read.moves().eq(written.moves()), "{written}");
            assert_eq!(read.end(), record.end());
        }
    }
}

fn assert_survives_its_text<G: Game>(record: &Record<G>) {
    let text = decode(record.to_string().as_bytes()).unwrap();
    assert_eq!(GameKind::of_record(&text).unwrap().unwrap_or_default().name(), G::NAME);
    let read: Record<G> = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    assert!(read.tags().eq(record.tags()), "{text}");
    assert_eq!((read.result(), read.status()), (record.result(), record.status()), "{text}");
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((old, new)) = pairs.pop() {
        let facts = |it: &Record<G>, node| {
            let notes = (it.comment(node).to_owned(), it.glyph(node));
            (it.ply(node), it.position(node), it.children(node).len(), notes)
        };
        assert_eq!(facts(record, old), facts(&read, new), "{text}");
        pairs.extend(record.children(old).iter().copied().zip(read.children(new).iter().copied()));
    }
}

#[test]
fn any_record_of_any_game_survives_its_text() {
    let mut rng = Random::seed_from_u64(4);
    for options in Options::all().into_iter().filter(|options| options.is_allowed()) {
        let rules = options.text().parse().unwrap();
        assert_survives_its_text(&random_record::<Position>(rules, &mut rng));
    }
    for players in (2..=8).cycle().take(40) {
        let rules = format!("players={players}").parse().unwrap();
        assert_survives_its_text(&random_record::<PartyFour>(rules, &mut rng));
        for &kind in GameKind::ALL {
            with_game!(kind, G => {
                assert_survives_its_text(&random_record::<G>(Default::default(), &mut rng))
            });
        }
    }
}

#[test]
fn playing_commutes_with_every_symmetry() {
    let images: HashSet<_> = Symmetry::ALL.map(|it| Square::ALL.map(|at| it.square(at))).into();
    assert_eq!(images.len(), 8);
    for ((_, record), symmetry) in games(5, 1).zip(Symmetry::ALL.into_iter().cycle()) {
        for (position, ply) in record.positions().zip(record.moves()) {
            let mut image = position.transformed(symmetry);
            assert_eq!(image.transformed(symmetry.inverse()), position);
            assert_eq!(image.canonical().0, position.canonical().0);
            image.try_play(ply.mv.transformed(symmetry)).unwrap();
            assert_eq!(image, position.after(ply.mv).transformed(symmetry));
        }
    }
    let start = Position::default();
    assert_eq!(
        start.moves().map(|mv| start.after(mv).canonical().0).collect::<HashSet<_>>().len(),
        15
    );
}

#[test]
fn the_bare_grid_plays_the_standard_game() {
    let mut rng = Random::seed_from_u64(6);
    let (mut slow_wins, mut fast_wins) = (0, 0);
    for _ in 0..5000 {
        let (mut grid, mut position) = (Grid::START, Position::default());
        while let Some(mv) = position.random_move(&mut rng) {
            position.play_unchecked(mv);
            grid.play_unchecked(mv.board, mv.cell.unwrap());
            assert_eq!(&grid, position.grid());
        }
        slow_wins += i32::from(grid.has_won(Player::X));
        let end = Grid::START.random_game(&mut rng);
        assert!(end.has_won(!end.turn()) || end.open().is_empty());
        assert!(!end.has_won(end.turn()));
        fast_wins += i32::from(end.has_won(Player::X));
    }
    assert!((slow_wins - fast_wins).abs() < 150, "{slow_wins} and {fast_wins}: 3 standard errors");
}

#[test]
fn random_descents_estimate_perft() {
    let mut rng = Random::seed_from_u64(7);
    let sample = |_| random_descent(Position::default(), &mut rng).nth(4).unwrap().1;
    let estimate = (0..2000).map(sample).sum::<f64>() / 2000.0;
    assert!((estimate / 473_256.0 - 1.0).abs() < 0.01, "{estimate}");
}

#[test]
fn mangled_text_is_read_or_refused_but_never_panics() {
    let samples = [
        "Title\n[X \"A\\\"\"]\n[Rules \"dice\"]\n1. 7:55! {é} (7:5,3 $2) 2) 12:11 7: ½-½ ; so"
            .to_owned(),
        crate::long_text("XXXOOO.../-/-/-/#/-/-/-/X O 3 owner=1X free=0,0"),
        "9/3x5/3oo4/4x2o1/1o7/3x1o3/4o2x1/1x3x3/ox3o1x1 x 0 h6".to_owned(),
        format!("X;@........;{}", ".".repeat(81)),
        format!("?actions=x40o38&state={}190", "0".repeat(90)),
        "1. e4 e1 C/SW ae\n4 4".to_owned(),
    ];
    let letters: Vec<_> = "0159 \n.,:;/\\\"[]{}()xO-é…１#=".chars().collect();
    let mut rng = Random::seed_from_u64(8);
    let mut read = 0;
    for _ in 0..20_000 {
        let mut text: Vec<_> = samples.choose(&mut rng).unwrap().chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let from = rng.random_range(0..=text.len());
            let to = text.len().min(from + rng.random_range(0..12) / 3);
            text.splice(from..to, letters.choose(&mut rng).copied());
        }
        if let Ok(record) = String::from_iter(text).parse::<Record<Position>>() {
            let again: Record<Position> = record.to_string().parse().unwrap();
            assert_eq!(again.to_string(), record.to_string());
            read += 1;
        }
    }
    assert!(read > 100);
}
