use std::time::Duration;

use crate::support::{Client, Server, Storage, Value, json, play, text};

/// X has two in a row in the centre board, and is sent there.
const MATCH_POINT: [&str; 4] = ["51", "15", "52", "25"];

pub(crate) fn start() -> (Client, Server, Storage) {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    (server.visitor(), server, storage)
}

fn evaluation(game: Value, lines: u8) -> Value {
    json!({"game": game, "effort": 1, "lines": lines})
}

/// The events of a review. Each comes in a chunk of its own, between lines that give its size.
async fn review(page: &mut Client, game: Value) -> Vec<Value> {
    let reply = page.post("/api/analysis/review", game).await.unwrap();
    assert_eq!(reply.status, 200, "{}", reply.body);
    let lines = reply.body.lines().filter(|line| line.starts_with('{'));
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

async fn read(page: &mut Client, query: &str, record: &str) -> Value {
    let path = format!("/api/analysis/read{query}");
    page.request("POST", &path, record.as_bytes()).await.unwrap().json().unwrap()
}

#[tokio::test]
async fn every_legal_move_is_valued_under_every_preset() {
    let (mut page, _server, _storage) = start();
    for preset in page.read("/api/catalogue").await["presets"].as_array().unwrap() {
        let game = json!({"rules": preset["rules"], "moves": ["55"], "rolls": if text(&preset["rules"]) == "dice" { vec![7] } else { vec![] }});
        let legal = page.ask("/api/view", game.clone()).await["state"]["legal"].clone();
        let found = page.ask("/api/analysis/evaluate", evaluation(game, 90)).await;
        let lines = found["lines"].as_array().unwrap();
        let first =
            |line: &Value| text(&line["moves"][0]["text"]).rsplit(':').next().map(String::from);
        let mut firsts: Vec<_> = lines.iter().map(first).collect();
        firsts.sort();
        assert_eq!(json!(firsts), legal, "{preset}");
        assert_eq!(found["outlook"]["points"], lines[0]["outlook"]["points"]);
    }
}

#[tokio::test]
async fn proofs_are_told_from_estimates() {
    let (mut page, _server, _storage) = start();
    let mut ask = async |game| page.ask("/api/analysis/evaluate", evaluation(game, 1)).await;
    let open = ask(json!({})).await;
    assert!(open["outlook"]["proof"].is_null() && open["complete"] == false);

    let mut game = json!({"rules": "first-board", "moves": MATCH_POINT});
    let won = ask(game.clone()).await;
    assert_eq!(
        won["outlook"],
        json!({"points": 1.0, "draw": 0.0, "proof": {"winner": "X", "within": 1}})
    );
    assert_eq!(
        (&won["lines"][0]["moves"], &won["complete"]),
        (&json!([{"seat": 0, "text": "53"}]), &json!(true))
    );
    game["moves"].as_array_mut().unwrap().push(json!("53"));
    assert_eq!(ask(game).await["outlook"]["proof"], json!({"winner": "X", "within": 0}));

    // Only two cells are left, in boards that are in nobody's line.
    let boards =
        "XXX....../OOO....../XXX....../XXX....../OOO....../OOO....../OOO....../XXX....../XOXXOOO..";
    let drawn = ask(json!({"start": format!("{boards} X -")})).await;
    assert_eq!(drawn["outlook"]["proof"], json!({"winner": null, "within": null}));
}

#[tokio::test]
async fn a_review_reports_its_progress_and_agrees_with_itself() {
    let (mut page, _server, _storage) = start();
    let game = json!({"rules": "first-board", "moves": ["51", "15", "52", "25", "59"]});
    let events = review(&mut page, game.clone()).await;
    let (done, progress) = events.split_last().unwrap();
    let counts: Vec<_> = (1..=5).map(|done| json!({"type": "progress", "done": done})).collect();
    assert_eq!(progress, counts);
    let missed = &done["moves"][4];
    assert_eq!(missed["reason"], "X could have won the game at once.");
    assert_eq!(missed["best"], json!([{"seat": 0, "text": "53"}]));
    let why = &done["moves"][3]["explanation"];
    assert_eq!(why["played"], json!([{"seat": 1, "text": "25"}, {"seat": 0, "text": "53"}]));
    assert_eq!(why["sentences"][0]["code"], "reason-sends");
    assert_eq!((&why["missed"], &why["boards"]), (&json!(false), &json!([5])));

    assert_eq!(&page.ask("/api/analysis/judge", game.clone()).await, missed);
    assert_eq!(review(&mut page, game).await, events);
    assert_eq!(review(&mut page, json!({})).await[0]["accuracy"], json!([null, null]));
}

#[tokio::test]
async fn searches_end_when_their_askers_leave() {
    let (mut page, _server, _storage) = start();
    // If they went on, these would keep a thread busy for minutes.
    let deepest = json!({"game": {}, "effort": 6, "lines": 90});
    for _ in 0..50 {
        let asked = page.post("/api/analysis/evaluate", deepest.clone());
        assert!(tokio::time::timeout(Duration::from_millis(10), asked).await.is_err());
    }
    let reviewed = review(&mut page, json!({"moves": ["55"]}));
    assert_eq!(tokio::time::timeout(crate::support::PATIENCE, reviewed).await.unwrap().len(), 2);
}

#[tokio::test]
async fn there_is_no_help_in_ones_own_rated_game() {
    let (mut onlooker, server, _storage) = start();
    let (mut x, mut o) = (server.visitor(), server.visitor());
    x.ask("/api/account", json!({"name": "Ada", "password": "correct horse"})).await;
    o.ask("/api/account", json!({"name": "Ben", "password": "correct horse"})).await;
    let friendly = x.start_game(&mut o, json!({})).await.unwrap();
    x.act(&friendly, play(0, "51")).await;
    x.ask("/api/hint", json!({"moves": ["51"]})).await;

    let seek = async |player: &mut Client| {
        let wish = json!({"clock": {"initial": 600, "increment": 5}});
        let game =
            async || player.ask("/api/seek", wish.clone()).await["game"].as_str().map(String::from);
        crate::support::eventually(game).await
    };
    let (id, _) = tokio::join!(seek(&mut x), seek(&mut o));
    if x.read(&format!("/api/games/{id}")).await["you"]["seat"] == 1 {
        (x, o) = (o, x);
    }
    x.act(&id, play(0, "51")).await;
    o.act(&id, play(1, "12")).await;
    for game in [
        json!({"moves": ["51", "12"]}),
        json!({"moves": ["53", "32"]}),
        json!({"moves": ["51"]}),
        json!({"moves": ["51", "12", "25"], "rules": "codingame"}),
    ] {
        let asked = evaluation(game.clone(), 1);
        for (route, body) in [("evaluate", &asked), ("review", &game), ("judge", &game)] {
            let refusal = x.refusal(&format!("/api/analysis/{route}"), body.clone()).await;
            assert!(
                refusal.starts_with("403") && refusal.contains("your own online game"),
                "{refusal}"
            );
        }
        onlooker.ask("/api/analysis/evaluate", asked).await;
    }
    let refusal = x.post("/api/hint", json!({"moves": ["51", "12"]})).await.unwrap();
    let problem: Value = serde_json::from_str(&refusal.body).unwrap();
    assert_eq!(problem["game"], json!({"id": id, "page": format!("/game/{id}")}));
    x.ask("/api/analysis/evaluate", evaluation(json!({"moves": ["55", "53"]}), 1)).await;
    o.act(&id, json!({"type": "resign"})).await;
    x.ask("/api/analysis/evaluate", evaluation(json!({"moves": ["51", "12"]}), 1)).await;
}

#[tokio::test]
async fn a_record_comes_back_as_it_went_in() {
    let (mut page, _server, _storage) = start();
    for record in [
        "[X \"Ada\"]\n[Event \"<b>\"]\n[Rules \"codingame\"]\n[Result \"0-1\"]\n\n\
         {A \\} start} 1. 55 53?! (1... 51! 2. 15 (2. 19 {far})) (1... 52) 2. 35 0-1\n",
        "[Rules \"dice\"]\n\n1. 7:55 2:11 (1... 2:99 2. 3:12 4:) 2. 5: *\n",
        "[Rules \"go-again\"]\n\n1. 51 11 2. 52 12 3. 53 99 (3... 98 13) *\n",
    ] {
        let study = read(&mut page, "", record).await[0]["study"].clone();
        assert_eq!(page.ask("/api/analysis/write", study).await["text"], record);
    }
    let study = read(&mut page, "", "55 53 (51 15 (19 {far})) 35").await[0]["study"].clone();
    assert_eq!(
        study["variations"],
        json!([{"from": 1, "moves": ["51", "15"]}, {"from": 4, "moves": ["19"]}])
    );
    assert_eq!(study["notes"], json!([{"at": 6, "glyph": "", "comment": "far"}]));
    assert_eq!(page.ask("/api/analysis/write", study).await["movers"], json!([0, 1, 0, 1, 0, 0]));
}

#[tokio::test]
async fn other_notations_open_and_two_readings_are_both_given() {
    let (mut page, _server, _storage) = start();
    let chess = read(&mut page, "?rules=codingame", "1. e4 e1").await;
    let game = &chess[0]["study"]["record"]["game"];
    assert_eq!(
        json!([chess[0]["notation"], game["rules"], game["moves"]]),
        json!(["chess", "codingame", ["58", "88"]])
    );

    let names = |readings: Value| {
        readings.as_array().unwrap().iter().map(|it| it["notation"].clone()).collect::<Vec<_>>()
    };
    let text = "3x5/9/9/9/9/9/9/9/9 o";
    assert_eq!(names(read(&mut page, "", text).await), ["rows", "boards"]);
    assert_eq!(names(read(&mut page, "?notation=boards", text).await), ["boards"]);
}

#[tokio::test]
async fn the_book_has_fifteen_first_moves_and_every_reply() {
    let (mut page, _server, _storage) = start();
    for rules in ["standard", "codingame"] {
        let mut book = async |moves: &str| {
            let found = page.read(&format!("/api/openings?rules={rules}&moves={moves}")).await;
            found["moves"].as_array().unwrap().clone()
        };
        let count = |moves: &[Value]| {
            moves.iter().map(|it| it["alike"].as_array().unwrap().len()).sum::<usize>()
        };
        let firsts = book("").await;
        assert_eq!((firsts.len(), count(&firsts)), (15, 81));
        for first in &firsts {
            let image = text(first["alike"].as_array().unwrap().last().unwrap());
            let replies = book(image).await;
            assert_eq!(count(&replies), if image[..1] == image[1..] { 8 } else { 9 });
            assert_eq!(replies[0]["outlook"]["points"], first["outlook"]["points"]);
        }
        assert!(!book("55-59").await.is_empty() && book("55-59-95").await.is_empty());
    }
}

#[tokio::test]
async fn bad_requests_name_their_cause() {
    let (mut page, _server, _storage) = start();
    let after_55 =
        |variation| json!({"record": {"game": {"moves": ["55", "53"]}}, "variations": [variation]});
    for (route, body, cause) in [
        ("evaluate", json!({"game": {}, "effort": 7, "lines": 1}), "from 1 to 6"),
        ("evaluate", evaluation(json!({}), 0), "at least 1"),
        ("review", json!({"moves": ["55", "11"]}), "O was sent to board 5"),
        ("judge", json!({}), "no move to judge"),
        ("write", after_55(json!({"from": 1, "moves": ["11"]})), "variation 1, `11`: O was sent"),
        ("write", after_55(json!({"from": 1, "moves": ["7:51"]})), "no dice"),
        ("write", after_55(json!({"from": 3, "moves": []})), "no place number 3"),
        ("write", after_55(json!({"from": 1, "moves": vec!["51"; 5000]})), "up to 5000 moves"),
        ("write", json!({"notes": [{"at": 0, "glyph": "x", "comment": ""}]}), "`x` is not one of"),
        ("read?notation=morse", json!(55), "no notation `morse`"),
    ] {
        let refusal = page.refusal(&format!("/api/analysis/{route}"), body).await;
        assert!(refusal.starts_with("400") && refusal.contains(cause), "{refusal}");
    }
    let crowded = format!("55 53 {}", "(51) ".repeat(5000));
    let reply = page.request("POST", "/api/analysis/read", crowded.as_bytes()).await.unwrap();
    assert!(reply.problem().contains("up to 5000 moves"));
    assert!(page.get("/api/openings?rules=dice").await.problem().contains("standard, codingame"));
    assert!(page.get("/api/openings?moves=55-11").await.problem().contains("sent to board 5"));
}
