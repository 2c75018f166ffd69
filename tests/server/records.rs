//! Records and links through the routes that read and write them.

#[path = "../../crates/rules/tests/rules/annotated.rs"]
mod annotated;

use ninefold_rules::{Position, RuleSet};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::analysis::start;
use crate::support::{Client, text};

async fn read(page: &mut Client, route: &str, file: &str) -> Value {
    let path = format!("/api/{route}/read");
    page.request("POST", &path, file.as_bytes()).await.unwrap().json().unwrap()
}

async fn through_analysis(page: &mut Client, file: &str) -> String {
    let study = read(page, "analysis", file).await[0]["study"].clone();
    text(&page.ask("/api/analysis/write", study).await["text"]).to_owned()
}

#[tokio::test]
async fn any_record_survives_the_analysis_board() {
    let (mut page, _server, _storage) = start();
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    for preset in RuleSet::PRESETS.iter().cycle().take(150) {
        let record = annotated::random_record::<Position>(preset.rules(), &mut rng).to_string();
        assert_eq!(through_analysis(&mut page, &record).await, record);
    }
    assert_eq!(
        through_analysis(&mut page, "55 53 {main} (53 {alt}) 35").await,
        "[Rules \"standard\"]\n\n1. 55 53 {main} (1... 53 {alt}) 2. 35 *\n"
    );
}

#[tokio::test]
async fn moves_after_a_resignation_leave_the_result() {
    let (mut page, _server, _storage) = start();
    let mut study =
        read(&mut page, "analysis", "[Termination resignation] 55 53 0-1").await[0]["study"]
            .clone();
    study["variations"] = json!([{"from": 2, "moves": ["35"]}]);
    let written = page.ask("/api/analysis/write", study).await;
    assert!(text(&written["text"]).starts_with("[Termination \"resignation\"]"));
    assert!(text(&written["text"]).ends_with("1. 55 53 (1... 53 2. 35) 0-1\n"));
    assert_eq!(written["movers"], json!([0, 1, 0]));
}

#[tokio::test]
async fn a_link_has_the_dice_that_its_game_had() {
    let (mut page, _server, _storage) = start();
    let mut moves = Vec::new();
    for _ in 0..12 {
        let view = page.ask("/api/view", json!({"rules": "dice", "seed": 7, "moves": moves})).await;
        let link = format!("https://host/?rules=dice&moves={}&seed=7", moves.join("-"));
        let game = read(&mut page, "record", &link).await["game"].clone();
        let opened = page.ask("/api/view", game).await;
        assert_eq!(opened["history"], view["history"]);
        assert_eq!(opened["state"]["position"], view["state"]["position"]);
        moves.push(text(&view["state"]["legal"][0]).to_owned());
    }
}

#[tokio::test]
async fn another_notation_is_noted_and_nothing_is_added() {
    let (mut page, _server, _storage) = start();
    assert!(read(&mut page, "record", "55-53").await.get("readAs").is_none());
    let record = read(&mut page, "record", "4 4\n3 5").await;
    assert_eq!(record["readAs"], "CodinGame's row and column");
    let written = page.ask("/api/record/write", record).await;
    assert_eq!(written["text"], "[Rules \"standard\"]\n\n1. 55 53 *\n");
    let refusal = page.request("POST", "/api/record/read", b"4 4").await.unwrap().problem();
    assert!(refusal.contains("`pairs`") && refusal.ends_with("in Analysis to choose"), "{refusal}");
}

#[tokio::test]
async fn a_request_that_cannot_be_read_is_refused_in_plain_words() {
    let (mut page, _server, _storage) = start();
    for (path, message) in [
        ("print/puzzles?seed=abc", "A set of puzzles has a whole number, not `abc`."),
        ("puzzles/daily?day=soon", "In the address, `day` must be a whole number."),
        ("print/game", "The address cannot be read: missing field `record`."),
    ] {
        assert_eq!(page.get(&format!("/api/{path}")).await.problem(), format!("400 {message}"));
    }
    for (body, message) in [
        (r#"{"game": {"moves": "55"}, "level": 1}"#, "`game.moves` must be a list"),
        (r#"{"game": {}, "level": 300}"#, "`level` must be a whole number from 0 to 255"),
        ("7", "expected an object"),
        ("{level: 1}", "the body is not JSON at line 1, column 2"),
    ] {
        let reply = page.request("POST", "/api/computer", body.as_bytes()).await.unwrap();
        assert_eq!(reply.problem(), format!("400 Bad request: {message}."));
    }
}
