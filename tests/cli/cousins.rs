//! `--game` on the commands that serve every game.

use crate::run::{run, run_with};

#[test]
fn perft_has_the_known_counts() {
    for (game, depth, count) in [
        ("qubic", "2", "4032"),
        ("cube", "2", "19656"),
        ("classic", "9", "127872"),
        ("party-four", "3", "1029"),
    ] {
        assert_eq!(run(&["perft", depth, "--game", game]).last_line(), count, "{game}");
    }
    let eight = ["perft", "2", "--game", "party-four", "--rules", "players=8"];
    assert_eq!(run(&eight).last_line(), "343");
    run(&["perft", "1", "--game", "qubic", "--rules", "both"]).assert_fails(2, "no house rules");
    run(&["perft", "1", "--game", "chess"]).assert_fails(2, "party-four, qubic, cube, classic");
}

#[test]
fn show_takes_the_game_from_a_flag_or_a_tag() {
    let won =
        "[Game \"party-four\"]\n[Rules \"players=2\"]\n11 21 27 17 11 21 27 17 11 21 26 16 11";
    let shown = run_with(&["show", "-", "--json"], won).json();
    assert_eq!((&shown["result"], &shown["legal"]), (&"Blue".into(), &serde_json::json!([])));
    run_with(&["show", "-", "--game", "cube"], won).assert_fails(1, "party-four");

    for (game, moves, drawn) in [
        ("classic", "5 1", " O . .\n . X .\n . . .\n\nX to play."),
        ("qubic", "214", " Layer 1   Layer 2   Layer 3   Layer 4\n . . . .   . . . X   . . . ."),
        ("cube", "b5a3", "Cube b5\n a       b       c\n . . X   . . .   . . ."),
        ("party-four", "14", " . . . 1 . . .   . . . . . . ."),
    ] {
        let shown = run_with(&["show", "-", "--game", game], moves);
        assert!(shown.stdout.contains(drawn), "{}{}", shown.stdout, shown.stderr);
    }
}

#[test]
fn best_takes_a_win_and_stops_one() {
    for (game, rules, moves, only) in [
        ("classic", "", "1 5 2", "3"),
        ("qubic", "", "111 141 222 214 333", "444"),
        ("qubic", "", "111 141 222 214 333 142", "444"),
        ("party-four", "players=2", "11 21 27 17 11 21 27 17 11 22 26", "11"),
        ("party-four", "players=2", "11 21 27 17 11 21 27 17 11 22 26 16", "11"),
    ] {
        for level in ["5", "8"] {
            let flags = ["--game", game, "--rules", rules, "--moves", moves, "--level", level];
            let ran = run(&[&["best", "--ms", "20", "--seed", "1"], &flags[..]].concat());
            assert_eq!(ran.last_line(), only, "{game} at level {level} after {moves}");
        }
    }
    let cubes = ["XXX", "XXX", "X...X"].into_iter().chain([""; 24]).map(|it| format!("{it:.<27}"));
    let position = format!("{} X -", cubes.collect::<Vec<_>>().join("/"));
    assert_eq!(run(&["best", "--game", "cube", "--position", &position]).last_line(), "a3a9");
}
