//! The tuned search against the rules crate and a plain minimax.

use std::collections::HashMap;

use ninefold_rules::{Game, GameResult, Move, Position, RuleSet, random_descent};
use rand::SeedableRng;

use super::expand::{Children, Expander};
use super::node::Node;
use super::score::{INFINITE, MAX_ESTIMATE, WIN, delayed};
use crate::job::Random;
use crate::net::{Inputs, Network};
use crate::{Engine, Limits, Options, Score, Stop, Verdict};

/// Every position with a move in some random games, under both rule sets.
pub(super) fn positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|seed| {
        let rules = [RuleSet::STANDARD, RuleSet::CODINGAME][seed as usize % 2];
        let mut rng = Random::seed_from_u64(seed);
        let game = random_descent(Position::start(rules), &mut rng).map(|(position, _)| position);
        game.filter(|position| position.result().is_none()).collect::<Vec<_>>()
    })
}

pub(super) fn endings(games: u64, cells: usize) -> impl Iterator<Item = Position> {
    positions(games).filter(move |position| position.grid().playable_cells() == cells)
}

pub(super) fn node(position: &Position) -> Node {
    Node::new(*position.grid(), position.rules() == RuleSet::CODINGAME)
}

/// The exact score, with the distance of a win or loss.
fn minimax(position: &Position, known: &mut HashMap<Position, i32>) -> i32 {
    match (position.result(), known.get(position)) {
        (Some(GameResult::Draw), _) => 0,
        (Some(GameResult::Win(seat)), _) => {
            if seat == position.seat() {
                WIN
            } else {
                -WIN
            }
        }
        (None, Some(&score)) => score,
        (None, None) => {
            let scores = position.moves().map(|mv| move_score(position, mv, known));
            let score = scores.max().unwrap();
            known.insert(*position, score);
            score
        }
    }
}

fn move_score(position: &Position, mv: Move, known: &mut HashMap<Position, i32>) -> i32 {
    delayed(-minimax(&position.after(mv), known), 1)
}

fn proven(score: i32) -> Score {
    match score {
        0 => Score::Draw,
        1.. => Score::Win((WIN - score) as u32),
        _ => Score::Loss((WIN + score) as u32),
    }
}

#[test]
fn children_are_the_legal_moves_scored_as_if_from_scratch() {
    let network = Network::shared();
    let (mut expander, mut children) = (Expander::new(&network), Children::NONE);
    for position in positions(60) {
        let parent = node(&position);
        expander.expand(&parent, parent.grid().choices(), INFINITE, &mut children);
        let mut moves = Vec::new();
        for child in children.all() {
            let mv = Move::new(child.step.board, child.step.cell);
            moves.push(mv);
            let after = position.after(mv);
            let (updated, fresh) = (parent.after(child.step), node(&after));
            assert_eq!(updated, fresh, "{position} {mv}");
            assert_eq!(fresh.is_over(), after.result().is_some());
            if !child.settled {
                assert_eq!(fresh.inputs(), Inputs::of(&after, network.rules()));
                let score = network.score(&fresh.inputs());
                assert_eq!(i32::from(child.score), (-score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE));
            }
        }
        moves.sort();
        assert_eq!(moves, position.moves().collect::<Vec<_>>());
    }
}

#[test]
fn bounds_hold() {
    for position in (1..=10).flat_map(|cells| endings(150, cells)) {
        let (floor, ceiling) = node(&position).bounds();
        assert!((floor..=ceiling).contains(&minimax(&position, &mut HashMap::new())), "{position}");
    }
}

#[test]
fn every_line_of_an_ending_is_proven_with_its_exact_distance() {
    let mut engine = Engine::new(Options { hash_mb: 1, ..Options::default() }).unwrap();
    for position in endings(300, 12) {
        let mut known = HashMap::new();
        for lines in [81, 1] {
            let limits = Limits { lines, ..Limits::default() };
            let report = engine.search(&position, &limits, &Stop::new(), |_| {}).unwrap();
            assert_eq!(report.best().score, proven(minimax(&position, &mut known)), "{position}");
            for line in &report.lines {
                let exact = proven(move_score(&position, line.moves[0], &mut known));
                assert_eq!(line.score, exact, "{position} {}", line.moves[0]);
                let mut end = position;
                line.moves.iter().for_each(|&mv| end.try_play(mv).unwrap());
            }
        }
    }
}

#[test]
fn the_solver_and_the_search_agree_on_any_number_of_threads() {
    let engine =
        |threads| Engine::new(Options { hash_mb: 1, threads, ..Options::default() }).unwrap();
    let (mut one, mut three) = (engine(1), engine(3));
    let (limits, stop) = (Limits::default(), Stop::new());
    for position in endings(60, 28) {
        let solution = one.solve(&position, &limits, &stop).unwrap();
        assert_ne!(solution.verdict, Verdict::Unknown);
        assert_eq!(three.solve(&position, &limits, &stop).unwrap().verdict, solution.verdict);
        let report = three.search(&position, &limits, &stop, |_| {}).unwrap();
        assert_eq!(Verdict::from(report.best().score), solution.verdict, "{position}");
    }
}

#[test]
fn a_proven_win_is_never_spoiled_and_comes_as_soon_as_promised() {
    let mut engine = Engine::new(Options { hash_mb: 4, ..Options::default() }).unwrap();
    let mut wins = 0;
    for mut position in endings(40, 34) {
        let mut think = |position: &Position| {
            engine.search(position, &Limits::nodes(100_000), &Stop::new(), |_| {}).unwrap()
        };
        let Score::Win(promised) = think(&position).best().score else { continue };
        let winner = position.seat();
        for _ in 0..promised {
            if position.result().is_none() {
                position = position.after(think(&position).best_move());
            }
        }
        assert_eq!(position.result(), Some(GameResult::Win(winner)));
        wins += 1;
    }
    assert!(wins >= 5);
}

#[test]
fn what_a_shallow_search_calls_proven_is_true() {
    let mut engine = Engine::new(Options { hash_mb: 1, ..Options::default() }).unwrap();
    let mut proofs = 0;
    for position in endings(400, 13) {
        let mut known = HashMap::new();
        for depth in 2..9 {
            engine.clear();
            let limits = Limits { depth: Some(depth), lines: 2, ..Limits::default() };
            for line in engine.search(&position, &limits, &Stop::new(), |_| {}).unwrap().lines {
                let exact = proven(move_score(&position, line.moves[0], &mut known));
                let holds = match line.score {
                    Score::Estimate(_) => continue,
                    Score::Win(_) => exact >= line.score,
                    Score::Loss(_) => exact <= line.score,
                    Score::Draw => exact == line.score,
                };
                assert!(holds, "{position} {}: {} is {exact}", line.moves[0], line.score);
                proofs += 1;
            }
        }
    }
    assert!(proofs > 500);
}

#[test]
fn a_solved_win_is_kept_with_no_time_to_think() {
    let mut engine = Engine::default();
    let mut rng = Random::seed_from_u64(1);
    let (limits, stop) = (Limits::default(), Stop::new());
    let mut kept = 0;
    for position in endings(60, 32) {
        let solution = engine.solve(&position, &limits, &stop).unwrap();
        let won = position.after(solution.best);
        let Some(reply) = won.random_move(&mut rng) else { continue };
        let later = won.after(reply);
        // Smaller endings are not stored, since they take microseconds.
        if solution.verdict == Verdict::Win && later.grid().playable_cells() > 27 {
            let report = engine.search(&later, &Limits::nodes(300), &stop, |_| {}).unwrap();
            assert!(matches!(report.best().score, Score::Win(_)), "{later}");
            kept += 1;
        }
    }
    assert!(kept >= 3);
}

#[test]
fn in_a_drawn_ending_the_opponent_is_given_a_chance_to_go_wrong() {
    let mut engine = Engine::new(Options { hash_mb: 1, ..Options::default() }).unwrap();
    let mut choices = 0;
    for position in endings(400, 12) {
        let known = &mut HashMap::new();
        let draws: Vec<_> =
            position.moves().filter(|&mv| move_score(&position, mv, known) == 0).collect();
        let is_drawn = minimax(&position, known) == 0;
        // A loss that shows without a search is no trap.
        let mut is_trap = |mv: &Move| {
            let next = position.after(*mv);
            next.moves().any(|reply| {
                node(&next.after(reply)).bounds().0 <= 0 && move_score(&next, reply, known) < 0
            })
        };
        let traps: Vec<_> = draws.iter().copied().filter(&mut is_trap).collect();
        if is_drawn && (1..draws.len()).contains(&traps.len()) {
            let report = engine.search(&position, &Limits::default(), &Stop::new(), |_| {});
            assert!(traps.contains(&report.unwrap().best_move()), "{position}");
            choices += 1;
        }
    }
    assert!(choices >= 5);
}
