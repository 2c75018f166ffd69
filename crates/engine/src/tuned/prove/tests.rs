//! The solver's short cuts against a plain solver that knows only the rules.

use std::collections::HashMap;

use ninefold_rules::{Game, GameResult, Move, Position, Square, Squares};
use rand::{Rng, SeedableRng};

use super::duel::{Boards, Duel};
use super::guard::Guard;
use super::{Costs, Value};
use crate::job::Random;
use crate::net::{Network, Patterns};
use crate::tuned::tests::{endings, node, positions};
use crate::tuned::{Searcher, Step, Table};

/// Whether the mover can force `goal`, by trying moves until one does.
fn plain(position: &Position, goal: Value, known: &mut HashMap<(Position, Value), bool>) -> bool {
    match (position.result(), known.get(&(*position, goal))) {
        (Some(GameResult::Draw), _) => goal == 0,
        (Some(GameResult::Win(seat)), _) => seat == position.seat(),
        (None, Some(&answer)) => answer,
        (None, None) => {
            let answer = position.moves().any(|mv| !plain(&position.after(mv), 1 - goal, known));
            known.insert((*position, goal), answer);
            answer
        }
    }
}

fn after(position: &Position, step: Step) -> Position {
    position.after(Move::new(step.board, step.cell))
}

#[test]
fn a_duel_after_a_move_is_the_one_made_from_scratch() {
    for position in positions(40) {
        let parent = node(&position);
        for goal in [0, 1] {
            let (duel, boards) = (Duel::new(&parent, goal), Boards::new(&parent, goal));
            for step in parent.steps() {
                let mut fresh = Duel::new(&parent.after(step), 1 - goal);
                let updated = duel.after(&boards, step);
                for (fresh, updated) in fresh.sides.iter_mut().zip(updated.sides) {
                    if !duel.boards_break_ties {
                        fresh.shortfall = updated.shortfall;
                    }
                }
                assert_eq!(updated, fresh, "{position} {step:?}");
            }
        }
    }
}

#[test]
fn plain_answers_and_dropped_moves_agree_with_the_plain_solver() {
    let (mut answers, mut dropped) = (0, 0);
    for position in positions(400).filter(|position| position.grid().playable_cells() <= 12) {
        let (parent, known) = (node(&position), &mut HashMap::new());
        for goal in [0, 1] {
            let duel = Duel::new(&parent, goal);
            if let Some(answer) = duel.plain_answer() {
                assert_eq!(answer, plain(&position, goal, known), "{position} {goal}");
                answers += 1;
                continue;
            }
            for step in parent.steps() {
                assert_eq!(after(&position, step).result(), None, "{position} {goal}");
                if !duel.sends(step.board).contains(step.cell) {
                    assert!(plain(&after(&position, step), 1 - goal, known), "{position} {goal}");
                    dropped += 1;
                }
            }
        }
    }
    assert!(answers > 500 && dropped > 500);
}

#[test]
fn duels_that_share_a_key_share_their_answer() {
    let (mut by_key, mut merged) = (HashMap::new(), 0);
    for position in endings(200, 12) {
        let mut known = HashMap::new();
        for goal in [0, 1] {
            plain(&position, goal, &mut known);
        }
        for ((position, goal), answer) in known {
            let duel = Duel::new(&node(&position), goal);
            let key = Boards::new(&node(&position), goal).key(&duel);
            let first = by_key.entry((key, duel.choices)).or_insert((answer, duel.sides));
            assert_eq!(first.0, answer, "{position} {goal}");
            merged += usize::from(first.1 != duel.sides);
        }
    }
    assert!(merged > 100);
}

#[test]
fn a_guarded_player_reaches_their_goal() {
    let mut guarded = 0;
    for position in positions(1000).filter(|position| position.grid().playable_cells() <= 13) {
        let (parent, known) = (node(&position), &mut HashMap::new());
        for goal in [0, 1] {
            let (duel, boards) = (Duel::new(&parent, goal), Boards::new(&parent, goal));
            for step in parent.steps().filter(|_| duel.plain_answer().is_none()) {
                if duel.is_guarded_after(&boards, step, &duel.after(&boards, step)) {
                    assert!(!plain(&after(&position, step), 1 - goal, known), "{position} {goal}");
                    guarded += 1;
                }
            }
        }
    }
    assert!(guarded > 100);
}

#[test]
fn a_guard_is_never_spoiled_by_a_mark_of_its_own_or_by_a_board_that_closes() {
    let (tables, guards) = (Patterns::get(), Guard::all());
    let mut rng = Random::seed_from_u64(1);
    for pattern in tables.all() {
        let (ours, theirs) = tables.example(pattern);
        let (board, open) = (Square::Centre, Squares::from_bits(rng.random()));
        let guard = guards[pattern.index()];
        if guard.holds(board, open) {
            assert!(open.into_iter().all(|other| guard.holds(board, open.without(other))));
            for cell in !(ours | theirs) {
                let marked = tables.after_their_move(tables.swapped(pattern))[cell.index()];
                let is_closed = ours.has_line();
                assert!(is_closed || guards[tables.swapped(marked).index()].holds(board, open));
            }
        }
    }
}

/// Estimates that are wild, and mostly so large that every move is steered by effort.
fn wild_costs() -> Costs {
    let mut rng = Random::seed_from_u64(1);
    let row = |_| std::array::from_fn(|_| rng.random_range(-0.2..0.22));
    let mut rows: Vec<_> = (0..Costs::QUESTIONS * Costs::ROWS).map(row).collect();
    for question in rows.chunks_mut(Costs::ROWS) {
        question[Costs::ROWS - 2..]
            .as_flattened_mut()
            .iter_mut()
            .for_each(|lane| *lane = 8.0 * *lane + 0.4);
    }
    Costs::from_bytes(&Costs::pack(&rows)).unwrap()
}

#[test]
fn the_solver_agrees_with_the_plain_one_whatever_its_estimates_and_its_table() {
    let (network, wild) = (Network::shared(), wild_costs());
    let (large, tiny) = (Table::new(1 << 20), Table::new(1 << 10));
    let searcher = |table| Searcher::new(&network, table, &|_| false);
    let mut searchers = [searcher(&large), searcher(&tiny), searcher(&tiny)];
    searchers[2].use_costs(&wild);
    let mut yeses = [0; 2];
    for position in endings(80, 13).chain(endings(10, 17)) {
        let known = &mut HashMap::new();
        for goal in [0, 1] {
            let answer = plain(&position, goal, known);
            yeses[usize::from(answer)] += 1;
            for searcher in &mut searchers {
                let step = searcher.step_reaching(&node(&position), goal).unwrap();
                assert_eq!(step.is_some(), answer, "{position} {goal}");
                assert!(step.is_none_or(|step| !plain(&after(&position, step), 1 - goal, known)));
                assert_eq!(searcher.reaches(&node(&position), goal).unwrap(), answer);
            }
        }
    }
    assert!(yeses.iter().all(|&count| count >= 10));
}

#[test]
fn a_study_gives_lessons_with_both_answers() {
    let (network, table) = (Network::shared(), Table::new(1 << 20));
    let mut searcher = Searcher::new(&network, &table, &|_| false);
    let (mut rng, mut lessons) = (Random::seed_from_u64(1), Vec::new());
    for position in endings(20, 36) {
        searcher.study(&node(&position), 1, 300.0, &mut rng, &mut lessons);
    }
    for answers in [[false, true], [true, false]] {
        assert!(lessons.iter().any(|lesson| lesson.outcomes.map(|it| it.1) == answers));
    }
    let mut traits = lessons.iter().flat_map(|lesson| lesson.traits());
    assert!(traits.all(|&row| usize::from(row) < Costs::ROWS - 2));
}
