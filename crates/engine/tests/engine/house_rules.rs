use std::collections::HashMap;

use ninefold_engine::{Algorithm, Limits, Stop, Verdict};
use ninefold_rules::{Game, GameResult, Position, RuleSet, Seat};

use crate::{engine, play, score, searching};

#[test]
fn a_short_search_beats_random_play_under_every_preset() {
    for preset in RuleSet::PRESETS {
        let (ours, random) = (Algorithm::Full, Algorithm::Random);
        let score =
            score(preset.rules(), &mut searching(ours, 1500), &mut searching(random, 1), 20);
        assert!(score >= if preset.name == "dice" { 0.85 } else { 0.95 }, "{}", preset.name);
    }
}

#[test]
fn x_wins_the_original_game_within_43_moves() {
    let rules = "original".parse().unwrap();
    for (defence, nodes) in [(Algorithm::Full, 5000), (Algorithm::Random, 1)] {
        let (mut x, mut o) = (searching(Algorithm::Full, 100), searching(defence, nodes));
        for seed in 0..5 {
            let game = play(rules, [&mut x, &mut o], seed);
            assert_eq!(game.last().unwrap().result(), Some(GameResult::Win(Seat::FIRST)));
            assert!(game.len().div_ceil(2) <= 43);
        }
    }
}

/// X's result with perfect play: -1, 0 or 1.
fn minimax(position: &Position, known: &mut HashMap<Position, i8>) -> i8 {
    let sign = |seat: Seat| if seat == Seat::FIRST { 1 } else { -1 };
    if let Some(result) = position.result() {
        return result.winner().map_or(0, sign);
    }
    if let Some(&value) = known.get(position) {
        return value;
    }
    let mover = sign(position.seat());
    let values = position.moves().map(|mv| mover * minimax(&position.after(mv), known));
    let value = mover * values.max().unwrap();
    known.insert(*position, value);
    value
}

#[test]
fn the_solver_agrees_with_minimax_under_every_rule_that_it_takes() {
    let presets = RuleSet::PRESETS.map(|preset| preset.name).into_iter();
    let mixed = ["won=stay,tied=both", "tied=majority,win=five,free=1", "move=again,win=boards"];
    let (mut x, mut o) = (searching(Algorithm::Random, 1), searching(Algorithm::Random, 1));
    let mut solver = engine(Algorithm::Full);
    for rules in
        presets.chain(mixed).filter(|name| !["dice", "clear", "first-board"].contains(name))
    {
        let games = (0..).map(|seed| play(rules.parse().unwrap(), [&mut x, &mut o], seed));
        let is_small = |it: &Position| it.result().is_none() && it.grid().playable_cells() <= 9;
        for position in games.filter_map(|game| game.into_iter().find(is_small)).take(15) {
            let known = &mut HashMap::new();
            let value = minimax(&position, known);
            let for_mover = if position.seat() == Seat::FIRST { value } else { -value };
            let verdict = [Verdict::Loss, Verdict::Draw, Verdict::Win][(for_mover + 1) as usize];
            let found = solver.solve(&position, &Limits::default(), &Stop::new()).unwrap();
            assert_eq!(found.verdict, verdict, "{rules}: {position}");
            assert_eq!(minimax(&position.after(found.best), known), value, "{rules}: {position}");
        }
    }
}
