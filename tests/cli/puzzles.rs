//! `ninefold puzzles`.

use std::fs;

use ninefold_engine::puzzles::{Grade, Puzzle};
use ninefold_rules::{Game, Position, RuleSet};
use serde_json::Value;

use crate::run::{run, run_with};

#[test]
fn every_listed_solution_wins_from_its_position() {
    let listed = run(&["puzzles", "--json"]).stdout;
    assert!(listed.lines().count() >= 1000);
    for (line, number) in listed.lines().zip(1..) {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        assert_eq!(puzzle["number"], number);
        let start = Position::from_text(RuleSet::STANDARD, puzzle["position"].as_str().unwrap());
        let start = start.unwrap();
        let mut end = start;
        for mv in puzzle["solution"].as_array().unwrap() {
            end.try_play(mv.as_str().unwrap().parse().unwrap()).unwrap();
        }
        assert_eq!(end.outcome().unwrap().winner, Some(start.turn()), "{line}");
    }
}

#[test]
fn one_grade_is_listed_alone() {
    let listed = run(&["puzzles", "--grade", "2"]).stdout;
    assert!(listed.lines().count() > 100 && listed.lines().all(|line| line.contains("Win in 2")));
    run(&["puzzles", "--grade", "7"]).assert_fails(2, "a grade is a number from 1");
}

#[test]
fn a_miner_that_was_stopped_goes_on_to_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    let file = path.to_str().unwrap();
    let mine = || run(&["puzzles", "mine", file, "--each", "1", "--seed", "5"]);
    // The rarest grade is given, as it would take most of the time.
    let rare = Puzzle::all().iter().find(|it| it.grade() == Grade::DeepSacrifice).unwrap();
    fs::write(&path, rare.to_string()).unwrap();
    assert!(mine().last_line().ends_with(": 6 (5 new)"));
    assert_eq!(run(&["puzzles", "verify", file]).last_line(), "Puzzles proven, no two alike: 6");

    // As an editor on Windows might leave it: UTF-16, and no end to the last line.
    let whole = fs::read_to_string(&path).unwrap();
    let half = whole.lines().take(3).collect::<Vec<_>>().join("\n");
    let units = format!("\u{feff}{half}").encode_utf16().collect::<Vec<_>>();
    fs::write(&path, units.into_iter().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert!(mine().last_line().ends_with(": 6 (3 new)"));
    assert_eq!(fs::read_to_string(&path).unwrap(), whole);

    fs::write(&path, "My essay").unwrap();
    mine().assert_fails(1, "line 1: a puzzle is written as");
    assert_eq!(fs::read_to_string(&path).unwrap(), "My essay");
    run(&["puzzles", "mine", folder.path().to_str().unwrap()]).assert_fails(1, "is not a file");
}

#[test]
fn holds_are_listed_mined_after_the_wins_and_proven() {
    let listed = run(&["puzzles", "--theme", "hold", "--grade", "2"]).stdout;
    assert!(
        listed.lines().count() >= 60 && listed.lines().all(|it| it.contains("Stop a win in 2"))
    );
    run(&["puzzles", "--theme", "hold", "--grade", "6"]).assert_fails(2, "from 1 to 5");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    let (file, win) = (path.to_str().unwrap(), Puzzle::all()[0].to_string());
    fs::write(&path, &win).unwrap();
    let mined = run(&["puzzles", "mine", file, "--theme", "hold", "--each", "1"]);
    assert!(mined.last_line().ends_with(": 6 (5 new)"));
    assert!(fs::read_to_string(&path).unwrap().starts_with(&win));
    assert_eq!(run(&["puzzles", "verify", file]).last_line(), "Puzzles proven, no two alike: 6");
}

#[test]
fn verify_names_a_mirrored_twin_and_an_empty_file() {
    let puzzle = Puzzle::all()[0].to_string();
    let (source, moves) = puzzle.split_once('|').unwrap();
    let half_turn = |letter: char| {
        letter.to_digit(10).and_then(|digit| char::from_digit(10 - digit, 10)).unwrap_or(letter)
    };
    let twins = format!("{puzzle}\n{source}|{}", moves.chars().map(half_turn).collect::<String>());
    let verify = |text: &str| run_with(&["puzzles", "verify", "-"], text);
    verify(&twins).assert_fails(1, "puzzles 1 and 2 share a position");
    verify("").assert_fails(1, "holds no puzzles");
}
