use std::collections::HashSet;

use ninefold_engine::{Algorithm, Engine, Level, Stop};
use ninefold_rules::{Game, GameResult, Move, Position, RuleSet};

use crate::{after, play, score, searching};

fn level(number: u8) -> impl FnMut(&Position, u64) -> Move {
    let (mut engine, level) = (Engine::default(), Level::new(number).unwrap());
    move |position, seed| engine.choose(position, level, seed, &Stop::new()).unwrap()
}

#[test]
fn each_level_beats_the_one_below() {
    for number in 2..=7 {
        let games = if number == 7 { 50 } else { 100 };
        let score = score(RuleSet::STANDARD, &mut level(number), &mut level(number - 1), games);
        assert!(score >= 0.7, "level {number} scored {score}");
    }
}

#[test]
fn the_lowest_levels_know_what_each_preset_is_about() {
    for preset in RuleSet::PRESETS {
        for number in [1, 2] {
            let mut random = searching(Algorithm::Random, 1);
            let score = score(preset.rules(), &mut level(number), &mut random, 100);
            assert!(score > 0.55, "level {number} scored {score} under {}", preset.name);
        }
    }
}

#[test]
fn from_level_3_a_win_in_one_is_taken() {
    let (mut x, mut o) = (searching(Algorithm::Random, 1), searching(Algorithm::Random, 1));
    let mut levels: Vec<_> = (3..=8).map(level).collect();
    let mut tried = 0;
    for (seed, preset) in (0..36).zip(RuleSet::PRESETS.iter().cycle()) {
        for position in play(preset.rules(), [&mut x, &mut o], seed) {
            let wins = |mv| position.after(mv).result() == Some(GameResult::Win(position.seat()));
            if position.moves().any(wins) {
                assert!(levels.iter_mut().all(|level| wins(level(&position, seed))), "{position}");
                tried += 1;
            }
        }
    }
    assert!(tried > 30);
}

#[test]
fn lower_levels_vary_their_games() {
    for number in 1..=7 {
        let (mut x, mut o) = (level(number), level(number));
        let ends = (0..3).map(|seed| play(RuleSet::STANDARD, [&mut x, &mut o], seed).pop());
        assert_eq!(ends.collect::<HashSet<_>>().len(), 3, "level {number}");
    }
}

#[test]
fn every_level_finds_a_move_before_a_draw_with_empty_cells() {
    let game = "31 14 45 54 43 36 69 99 97 75 55 53 39 95 52 29 94 48 89 91 17 73 32 23 35 51 13 \
        71 12 22 24 49 63 56 62 21 15 57 78 86 61 47 76 84 81 79 85";
    let stopped = Stop::new();
    stopped.stop();
    let mut engine = Engine::default();
    for rules in ["standard", "codingame"] {
        for (end, _) in game.match_indices(' ') {
            let position = after(rules, &game[..end]);
            for level in Level::all() {
                // The top level would take its time, and must answer even when it is given none.
                let stop = if level == Level::MAX { &stopped } else { &Stop::new() };
                position.check(engine.choose(&position, level, 1, stop).unwrap()).unwrap();
            }
        }
    }
}
