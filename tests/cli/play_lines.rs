//! `ninefold play` on a pipe.

use ninefold_rules::{Position, Record, RuleSet};

use crate::run::run_with;

#[test]
fn a_game_is_played_to_its_end_past_mistakes() {
    let ran =
        run_with(&["play", "--rules", "first-board"], "5-1\r\n99\nhello\n15,59\n\n3. 95 55\n");
    assert_eq!(ran.last_line(), "X wins by taking the first board. 1-0");
    assert!(ran.stderr.contains("`99`: O was sent to board 1") && ran.stderr.contains("`hello`"));
    assert!(!ran.stdout.contains('\x1b'));
}

#[test]
fn undo_redo_save_and_load_work_against_the_computer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game.txt");
    let name = path.display();
    let script =
        format!("55\nundo\n11\nundo\nredo\nsave {name}\nnew\nload {name}\nmoves\nquit\n55\n");
    let ran = run_with(&["play", "--level", "2"], script);
    let record: Record<Position> = std::fs::read_to_string(&path).unwrap().parse().unwrap();
    assert_eq!((record.moves().count(), record.tag("O")), (2, Some("Level 2")));
    assert!(ran.last_line().starts_with("11 1") && ran.last_line() == record.move_list());
}

#[test]
fn the_computer_plays_out_every_preset() {
    // Whatever the position, one of these is legal.
    let every_move: String = (10..100).map(|number| format!("{number}\n")).collect();
    for preset in RuleSet::PRESETS {
        let args = ["play", "--rules", preset.name, "--level", "1", "--side", "o", "--seed", "1"];
        let ran = run_with(&args, every_move.repeat(25));
        let result = ran.last_line().rsplit(' ').next().unwrap();
        assert!(["1-0", "0-1", "1/2-1/2"].contains(&result), "{}: {result}", preset.name);
    }
}

#[test]
fn an_endless_line_is_refused() {
    run_with(&["play"], "5".repeat(100_000)).assert_fails(1, "limit of 4096 bytes");
}

#[test]
fn other_games_are_sent_to_the_browser() {
    crate::run::run(&["play", "--game", "qubic"]).assert_fails(2, "find Qubic under More games");
}
