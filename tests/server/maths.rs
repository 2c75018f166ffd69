//! The mathematics, and printed sheets.

use std::process::Command;

use crate::support::*;

#[tokio::test]
async fn counts_and_maps_are_served() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut page = server.visitor();
    let count = page.read("/api/maths/count?game=classic").await;
    assert_eq!(
        (text(&count["games"]["value"]), &count["games"]["margin"]),
        ("255168", &Value::Null)
    );
    assert!(count["lengths"][0]["check"]["margin"].as_f64().unwrap() > 0.0);
    assert_eq!(page.read("/api/maths/count?game=Classic&rules=").await, count);
    assert!(page.get("/api/maths/count?rules=nope").await.problem().contains("no preset `nope`"));

    let maps = page.read("/api/maths/classic").await;
    assert_eq!((text(&maps["x"]["cells"]), &maps["x"]["winning"]), ("X........", &json!(false)));
    let corner = &maps["o"]["next"][0];
    assert_eq!((&corner["after"], &corner["reply"]), (&json!(1), &json!(5)));
    assert_eq!(maps["x"]["next"][0]["winning"], true, "an edge loses to a corner");
}

#[tokio::test]
async fn sheets_are_those_of_the_command_and_run_nothing() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut page = server.visitor();
    for (path, flags) in [
        ("boards", "boards"),
        ("boards?perPage=2&rules=dice", "boards --per-page 2 --rules dice"),
        ("rules?rules=free%3D3&paper=letter", "rules --rules free=3 --paper letter"),
        ("puzzles", "puzzles"),
        ("puzzles?grade=6&count=3&seed=9", "puzzles --grade 6 --count 3 --seed 9"),
        ("lesson?plan=proof&paper=letter", "lesson proof --paper letter"),
    ] {
        let reply = page.get(&format!("/api/print/{path}")).await;
        let printed = Command::new(PROGRAM).arg("print").args(flags.split(' ')).output().unwrap();
        assert!(reply.body.as_bytes() == printed.stdout, "{path}");
        assert_eq!(reply.header("content-type"), Some("text/html; charset=utf-8"));
        assert!(reply.header("content-security-policy").unwrap().starts_with("default-src 'none'"));
    }
    let game = page.get("/api/print/game?record=%5BX+%22%3Ci%3E%22%5D+55").await;
    assert!(game.body.contains("<bdi>&lt;i&gt;</bdi>"), "{}", game.body);

    for (path, cause) in [
        ("boards?paper=a3", "`a4` or `letter`"),
        ("boards?perPage=1000000", "1, 2, 6 or 12"),
        ("puzzles?count=0", "1 to 60"),
        ("puzzles?grade=7", "a grade is"),
        ("rules?rule=dice", "unknown field `rule`"),
        ("game", "missing field `record`"),
        ("game?record=55+11", "move 2, `11`"),
        ("game?record=%5BGame+%22qubic%22%5D", "this is Qubic"),
    ] {
        let problem = page.get(&format!("/api/print/{path}")).await.problem();
        assert!(problem.starts_with("400") && problem.contains(cause), "{problem}");
    }
}

#[tokio::test]
async fn quick_games_are_played_under_any_rules() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut page = server.visitor();
    let forced = page.read("/api/maths/fairness?rules=original&seed=7").await;
    assert_eq!(forced, json!({ "x": 5, "o": 0, "draws": 0 }));
    let dice = page.read("/api/maths/fairness?rules=dice").await;
    assert_eq!(["x", "o", "draws"].map(|it| dice[it].as_u64().unwrap()).iter().sum::<u64>(), 5);
    assert!(
        page.get("/api/maths/fairness?rules=nope").await.problem().contains("no preset `nope`")
    );
}
