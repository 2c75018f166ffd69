use serde_json::{Value, json};

use crate::run::run;

fn number(value: &Value) -> f64 {
    value.as_str().unwrap().parse().unwrap()
}

#[test]
fn classic_is_counted_exactly() {
    let count = run(&["count", "--game", "classic", "--json"]).json();
    let exact = |value: &str| json!({"value": value, "exact": true});
    assert_eq!((&count["games"], &count["upToSymmetry"]), (&exact("255168"), &exact("31896")));
    assert_eq!(count["wins"], json!({"X": exact("131184"), "O": exact("77904")}));
    assert_eq!(count["draws"], exact("46080"));
    assert_eq!(
        count["positions"],
        json!({"all": 5478, "upToSymmetry": 765, "gamesBetween": 26830})
    );
    let lengths = count["lengths"].as_array().unwrap().iter();
    let games: Vec<_> = lengths.map(|length| number(&length["games"]["value"])).collect();
    assert_eq!(games, [1440.0, 5328.0, 47952.0, 72576.0, 127872.0]);

    let text = run(&["count", "--game", "classic"]).stdout;
    assert!(text.contains("255,168") && text.contains("Assumptions"), "{text}");
}

#[test]
fn the_seed_decides_the_estimates() {
    let lengths = |seed| {
        run(&["count", "--game", "classic", "--json", "--seed", seed]).json()["lengths"].take()
    };
    assert_eq!(lengths("7"), lengths("7"));
    assert_ne!(lengths("7"), lengths("8"));
}

#[test]
fn first_board_is_exact_to_18_moves_and_estimated_beyond() {
    let count = run(&["count", "--rules", "first-board", "--json"]).json();
    let lengths = count["lengths"].as_array().unwrap();
    assert_eq!((&lengths[0]["moves"], &lengths[0]["games"]["value"]), (&json!(5), &json!("336")));
    assert_eq!(lengths[0]["upToSymmetry"]["value"], "45");
    for length in lengths {
        assert_eq!(length["games"]["exact"], length["moves"].as_u64().unwrap() <= 18);
    }
    let [low, value, high] = ["low", "value", "high"].map(|key| number(&count["games"][key]));
    assert!(6e44 < low && low < value && value < high && high < 1.4e45, "{}", count["games"]);
    let parts: f64 = lengths.iter().map(|length| number(&length["games"]["value"])).sum();
    assert!((parts / value - 1.0).abs() < 1e-3, "{parts}");
}

#[test]
fn exact_counts_are_worked_out_in_the_form_that_is_stored() {
    let stored = include_str!("../../crates/maths/src/first_board/games.txt");
    let fresh = run(&["count", "--rules", "win=first", "--exact", "9"]).stdout;
    assert!(fresh.lines().eq(stored.lines().take(9)), "{fresh}");
}

#[test]
fn names_the_flag_at_fault() {
    run(&["count", "--rules", "tied=claim"]).assert_fails(2, "--rules: `tied=claim`");
    run(&["count", "--game", "classic", "--rules", "dice"]).assert_fails(2, "--rules");
    run(&["count", "--game", "chess"]).assert_fails(2, "no game `chess`");
    run(&["count", "--exact", "9"]).assert_fails(2, "--exact needs `--rules first-board`");
    run(&["count", "--rules", "first-board", "--exact", "20"]).assert_fails(2, "1..=19");
}
