//! Random records with all that a record can hold. The server's tests use them too.

use ninefold_rules::{Game, GameResult, NodeId, Record, Roll, Seat, Termination};
use rand::Rng;
use rand::seq::IndexedRandom;

const TEXTS: [&str; 12] = [
    "Zoë",
    "小明",
    "a } b \\",
    "{(é\n[",
    "\"]",
    "55 53",
    "1-0",
    "; so # this // that",
    "“curly” �",
    "http://host/?moves=55",
    "?",
    "\"moves\": [1]",
];

/// Sometimes from a later position, and with variations that repeat a move or roll again.
pub(crate) fn random_record<G: Game>(rules: G::Rules, rng: &mut impl Rng) -> Record<G> {
    let mut record = Record::new(G::start(rules));
    if rng.random_bool(0.3) {
        play(&mut record, NodeId::ROOT, 3, rng);
        record = Record::new(record.end());
    }
    let mut nodes = vec![NodeId::ROOT];
    nodes.extend(play(&mut record, NodeId::ROOT, *[0, 1, 6, 30, 400].choose(rng).unwrap(), rng));
    for _ in 0..rng.random_range(0..8) {
        if let Some(from) = record.parent(*nodes.choose(rng).unwrap()) {
            nodes.extend(play(&mut record, from, rng.random_range(1..5), rng));
        }
    }
    for _ in 0..rng.random_range(0..8) {
        let node = *nodes.choose(rng).unwrap();
        record.set_comment(node, TEXTS.choose(rng).unwrap());
        if node != NodeId::ROOT {
            record.set_glyph(node, ["", "!", "?", "!!", "??", "!?", "?!"].choose(rng).unwrap());
        }
    }
    for _ in 0..rng.random_range(0..4) {
        let name = *[G::SEATS[0], G::SEATS[1], "Date", "Title", "Événement"].choose(rng).unwrap();
        record.append_tag(name, TEXTS.choose(rng).unwrap());
    }
    if rng.random_bool(0.5) {
        let winner = Seat::from_index(rng.random_range(0..record.start().players())).unwrap();
        let endings = [
            (GameResult::Win(winner), Termination::Resignation),
            (GameResult::Win(winner), Termination::Time),
            (GameResult::Draw, Termination::Agreement),
        ];
        let &(result, how) = endings.choose(rng).unwrap();
        record.finish(result, how);
    }
    record
}

/// Adds a line of up to `length` random moves at `from`.
fn play<G: Game>(
    record: &mut Record<G>,
    from: NodeId,
    length: usize,
    rng: &mut impl Rng,
) -> Vec<NodeId> {
    let mut position = match record.parent(from).zip(record.ply(from)) {
        Some((before, ply)) => ply.played_on(record.position(before)),
        None => record.start(),
    };
    let mut words = Vec::new();
    for count in 0..=length {
        let mut word = String::new();
        if position.awaits_roll() && (count < length || rng.random_bool(0.5)) {
            let roll = Roll::random(rng);
            position.roll_unchecked(roll);
            word = format!("{roll}:");
        }
        let first = position.moves().next().filter(|_| rng.random_bool(0.3));
        if let Some(mv) = first.or(position.random_move(rng)).filter(|_| count < length) {
            position.play_unchecked(mv);
            word += &mv.to_string();
        }
        words.extend(Some(word).filter(|word| !word.is_empty()));
    }
    record.add_line(from, words.iter().map(String::as_str)).unwrap()
}
