use serde_json::json;

use crate::run::{run, run_with};

/// X has two in a row in the centre board and is sent there, but plays elsewhere in it.
const MISSED_WIN: &str = "[X \"Ada\x1b[2J\"] [Rules \"first-board\"] 51 15 52 25 59";

#[test]
fn tells_the_turning_points_in_words() {
    let ran = run_with(&["review", "-", "--nodes", "3000"], MISSED_WIN);
    assert_eq!(ran.last_line(), "  Better was 53.");
    for part in [
        "X wins |",
        "Accuracy  Inaccuracies  Mistakes  Blunders",
        "Ada",
        "This sends X to the centre board, where X can win the game.\n  Compare 25 53 with 2",
        "Move 5: X plays 59, a ",
        "(X wins in 1, then ",
        "X could have won the game at once.",
    ] {
        assert!(ran.stdout.contains(part), "no `{part}` in: {}", ran.stdout);
    }
    assert!(!ran.stdout.contains('\x1b'));
}

#[test]
fn json_has_every_move_and_is_the_same_every_time() {
    let review = || run_with(&["review", "-", "--json"], "55 53 35 51").json();
    let first = review();
    assert_eq!(first, review());
    let moves = first["moves"].as_array().unwrap();
    let played: Vec<_> =
        moves.iter().map(|it| json!([it["number"], it["player"], it["move"]])).collect();
    assert_eq!(
        json!(played),
        json!([[1, "X", "55"], [2, "O", "53"], [3, "X", "35"], [4, "O", "51"]])
    );
    for share in [&first["accuracy"]["X"], &first["accuracy"]["O"], &first["start"]["points"]] {
        assert!((0.0..=1.0).contains(&share.as_f64().unwrap()));
    }

    let last =
        &run_with(&["review", "-", "--json", "--nodes", "3000"], MISSED_WIN).json()["moves"][4];
    assert_eq!(
        last["before"],
        json!({"points": 1.0, "draw": 0.0, "proof": {"winner": "X", "within": 1}})
    );
    assert_eq!(
        (&last["best"], &last["reason"]),
        (&json!(["53"]), &json!("X could have won the game at once."))
    );
    let missed = json!({"code": "reason-misses", "args": {"gain": "game", "me": "X", "them": "O"}});
    assert_eq!(last["explanation"]["sentences"], json!([missed]));
}

#[test]
fn reads_other_notations_dice_and_bare_positions() {
    let review =
        |text, more: &[&str]| run_with(&[&["review", "-", "--nodes", "500"], more].concat(), text);
    assert_eq!(review("1. e4 e1", &["--json"]).json()["moves"][1]["move"], "88");
    assert_eq!(
        review("7:55 2:11", &["--json", "--rules", "dice"]).json()["moves"][1]["move"],
        "2:11"
    );

    let text = "3x5/9/9/9/9/9/9/9/9 o";
    review(text, &[]).assert_fails(1, "`rows`");
    assert!(review(text, &["--notation", "rows"]).last_line().starts_with("There is no move"));
}

#[test]
fn names_the_cause_of_bad_input() {
    run_with(&["review", "-"], "55 53 45").assert_fails(1, "move 3, `45`: X was sent to board 3");
    run(&["review", "no-such-file"]).assert_fails(1, "cannot read no-such-file");
    run(&["review", "-", "--nodes", "0"]).assert_fails(2, "--nodes");
}
