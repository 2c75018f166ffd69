use std::collections::HashSet;

use ninefold_rules::RuleSet;

use crate::run::{run, run_with};

/// X wins at once with 33, and in no other way.
const WIN_IN_ONE: &str =
    "XXX....../XXX....../XX..O..../OO......./O.O....../.O.O...../........./O......../......... X 3";

#[test]
fn finds_a_win_and_says_that_it_is_proven() {
    assert_eq!(run(&["best", "--position", WIN_IN_ONE]).stdout, "33\n");
    let found = run(&["best", "--position", WIN_IN_ONE, "--json", "--threads", "2"]).json();
    assert_eq!(found["move"], "33");
    assert_eq!(found["score"], serde_json::json!({ "kind": "win", "plies": 1 }));
    assert_eq!(found["chances"]["win"], 1.0);
}

#[test]
fn gives_a_legal_move_under_every_preset() {
    for preset in RuleSet::PRESETS {
        let moves = if preset.name == "dice" { "7:55 4:" } else { "55" };
        let mv = run(&["best", "--rules", preset.name, "--moves", moves, "--ms", "5"]);
        let shown = run_with(&["show", "-", "--json", "--rules", preset.name], moves).json();
        let legal = shown["legal"].as_array().unwrap();
        assert!(legal.contains(&mv.last_line().into()), "{}", preset.name);
    }
}

#[test]
fn a_level_repeats_itself_for_a_seed_and_varies_without() {
    let choice = |seed: u64| {
        run(&["best", "--level", "2", "--seed", &seed.to_string()]).last_line().to_owned()
    };
    assert_eq!(choice(1), choice(1));
    assert!((0..8).map(choice).collect::<HashSet<_>>().len() > 2);
}

#[test]
fn names_what_is_wrong() {
    run(&["best", "--level", "9"]).assert_fails(2, "from 1 to 8");
    run(&["best", "--ms", "3600001"]).assert_fails(2, "one hour");
    run(&["best", "--ms", "0"]).assert_fails(2, "from 1 to");
    run(&["best", "--threads", "0"]).assert_fails(2, "--threads");
    run(&["best", "--rules", "dice"]).assert_fails(1, "end --moves with the roll");
    run(&["best", "--position", WIN_IN_ONE, "--moves", "33"]).assert_fails(1, "the game is over");
}

#[cfg(target_os = "linux")]
#[test]
fn a_hash_that_the_system_refuses_is_an_error() {
    let script = r#"ulimit -v 2000000; exec "$0" best --hash 4096"#;
    let mut shell = std::process::Command::new("sh");
    let ran = shell.args(["-c", script, env!("CARGO_BIN_EXE_ninefold")]).output().unwrap();
    assert_eq!(ran.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ran.stderr).contains("does not grant 4096 MB"));
}
