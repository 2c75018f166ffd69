//! Play on one device.

use crate::support::*;

fn start() -> (Client, Server, Storage) {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    (server.visitor(), server, storage)
}

fn list(moves: &str) -> Vec<&str> {
    moves.split(' ').collect()
}

#[tokio::test]
async fn a_view_has_all_that_a_page_draws() {
    let (mut page, _server, _storage) = start();
    let view = page.ask("/api/view", json!({"moves": list("51 15 59 95 5-5")})).await;
    assert_eq!(view["game"]["moves"][4], "55");
    assert_eq!(view["state"]["legal"].as_array().unwrap().len(), 70);
    let board = &view["state"]["board"];
    assert_eq!(
        board["boards"][4],
        json!({"cells": "X...X...X", "owner": "X", "refusal": "won",
               "lines": [{"mark": "X", "squares": [1, 5, 9]}]})
    );
    assert_eq!(
        (&board["last"]["decided"], &board["last"]["sends"]),
        (&json!("X"), &json!("anywhere"))
    );
    assert_eq!(board["moves"][0], json!({"board": 1, "cell": 1, "sends": 1, "spendsFree": false}));

    let sent = page.ask("/api/view", json!({"moves": ["53"]})).await;
    assert_eq!(sent["state"]["board"]["boards"][0]["refusal"], "sent");
    let free = page.ask("/api/view", json!({"rules": "free=2", "moves": ["53", "11"]})).await;
    assert_eq!(free["state"]["board"]["freeMoves"], json!([2, 1]));
    assert_eq!(free["state"]["board"]["last"]["spentFree"], true);

    let start = format!("XOXXOOOX./{} X 1", ["........."; 8].join("/"));
    let wipe =
        page.ask("/api/view", json!({"rules": "clear", "start": start, "moves": ["19"]})).await;
    assert_eq!(wipe["state"]["board"]["last"]["wiped"], "XOXXOOOXX");
    assert_eq!(wipe["state"]["board"]["boards"][0]["cells"], ".........");
}

#[tokio::test]
async fn a_view_says_what_each_move_gives_away_and_who_cannot_win() {
    let (mut page, _server, _storage) = start();
    let mut view = async |rules: &str, boards: &str, rest: &str| {
        let boards: Vec<_> = boards.split('/').map(|cells| format!("{cells:.<9}")).collect();
        let start = format!("{} {rest}", boards.join("/"));
        page.ask("/api/view", json!({"rules": rules, "start": start})).await
    };
    let gifts = |view: serde_json::Value| {
        let moves = view["state"]["board"]["moves"].as_array().unwrap().iter();
        let gifts = moves.filter(|it| it["gives"].is_object());
        json!(gifts.map(|it| [&it["cell"], &it["gives"]]).collect::<Vec<_>>())
    };
    let (board, game) = (json!({"board": 9, "game": false}), json!({"board": 3, "game": true}));

    // A closed board frees O to take the best that there is.
    let threats = "OOO/OOO/OO//////OO";
    let worst = json!([[1, game], [2, game], [3, game], [9, board]]);
    assert_eq!(gifts(view("", threats, "X 5").await), worst);
    assert_eq!(gifts(view("dice", threats, "X 5").await), json!([]));
    let filled = view("majority", "////////OXOOXXXO.", "O 9").await;
    assert_eq!(gifts(filled), json!([]));
    let filled = view("majority", "////////OXOOOXXO.", "X 9").await;
    assert_eq!(gifts(filled), json!([[9, board]]));

    assert!(view("", threats, "X 5").await["state"]["cannotWin"].is_null());
    assert_eq!(view("", "XXX//XXX/XXX/XXX///XXX/", "X -").await["state"]["cannotWin"], json!([1]));

    let uneven = view("free=3", "////////", "X - free=0,3").await;
    let told = "X starts with 0 free moves, and O with 3. A free move ignores the send.";
    assert_eq!(uneven["rules"]["differences"], json!([told]));
}

#[tokio::test]
async fn the_computer_finishes_every_preset_and_its_record_reads_back() {
    let (mut page, _server, _storage) = start();
    for preset in page.read("/api/catalogue").await["presets"].as_array().unwrap() {
        let mut game = json!({"rules": preset["rules"], "moves": [], "seed": 7});
        let end = loop {
            let answer =
                page.post("/api/computer", json!({"game": game, "level": 1})).await.unwrap();
            match answer.json() {
                Ok(answer) => game["moves"].as_array_mut().unwrap().push(answer["move"].clone()),
                Err(_) => break page.ask("/api/view", game.clone()).await,
            }
        };
        assert!(end["state"]["outcome"]["reason"].is_string(), "{preset}");

        let record =
            page.ask("/api/record/write", json!({"game": game, "tags": [["X", "Ada"]]})).await;
        let read = page.request("POST", "/api/record/read", text(&record["text"]).as_bytes()).await;
        let read = read.unwrap().json().unwrap();
        assert_eq!(read["tags"], json!([["X", "Ada"]]));
        assert_eq!(read["result"], end["state"]["outcome"]["result"]);
        assert_eq!(page.ask("/api/view", read["game"].clone()).await["history"], end["history"]);
    }
}

#[tokio::test]
async fn dice_follow_from_the_seed_unless_a_record_has_rolled_them() {
    let (mut page, _server, _storage) = start();
    // Links hold the seed, so this roll may never change.
    let view = page.ask("/api/view", json!({"rules": "dice", "seed": 4})).await;
    assert_eq!(view["state"]["board"]["required"], 3);
    for sum in 2..=12 {
        let view =
            page.ask("/api/view", json!({"rules": "dice", "seed": sum, "rolls": [sum]})).await;
        let faces: [u8; 2] =
            serde_json::from_value(view["state"]["board"]["dice"].clone()).unwrap();
        assert!(faces[0] + faces[1] == sum && faces.iter().all(|face| (1..=6).contains(face)));
    }
}

#[tokio::test]
async fn bad_input_is_refused_with_its_cause() {
    let (mut page, _server, _storage) = start();
    let won = json!({"rules": "first-board", "moves": list("51 15 59 95 55")});
    for (route, body, cause) in [
        ("view", json!({"moves": ["55", "45"]}), "move 2, `45`: O was sent to board 5"),
        ("view", json!({"moves": ["5x"]}), "`5x`"),
        ("view", json!({"rules": "tied=claim"}), "`move=sent`"),
        ("view", json!({"game": "chess"}), "no game `chess`"),
        ("view", json!({"rules": "dice", "rolls": [13]}), "2 to 12"),
        ("view", json!({"move": "55"}), "unknown field `move`"),
        ("computer", json!({"game": {}, "level": 9}), "from 1 to 8"),
        ("hint", won.clone(), "the game is over"),
        ("record/write", json!({"game": won, "result": "0-1"}), "contradicts"),
        ("record/write", json!({"result": "2-0"}), "`2-0` is not a result"),
    ] {
        let refusal = page.refusal(&format!("/api/{route}"), body).await;
        assert!(refusal.starts_with("400") && refusal.contains(cause), "{refusal}");
    }
    assert_eq!(page.get("/api/nothing").await.problem(), "404 There is no such route.");
}

#[tokio::test]
async fn the_rules_form_explains_what_cannot_be_chosen() {
    let (mut page, _server, _storage) = start();
    let tied = async |page: &mut Client, rules| {
        page.ask("/api/rules", json!({"rules": rules})).await["options"][1]["values"][4].clone()
    };
    let refused = tied(&mut page, "standard").await;
    assert!(refused["rules"].is_null());
    assert!(text(&refused["refusal"]).contains("needs “Anywhere, and go again”"));
    assert_eq!(tied(&mut page, "move=again").await["rules"], "go-again");
}

#[tokio::test]
async fn pages_and_files_are_served_once() {
    let (mut page, _server, _storage) = start();
    let index = page.get("/any/page").await;
    assert_eq!(index.header("content-type"), Some("text/html; charset=utf-8"));
    assert!(index.body.contains(r#"<link rel="modulepreload" href="/lib/api.js">"#));
    assert!(index.header("content-security-policy").unwrap().starts_with("default-src 'self'"));

    let script = page.get("/main.js").await;
    assert_eq!(script.header("content-type"), Some("text/javascript; charset=utf-8"));
    for (file, kind) in [
        ("/icon.svg", "image/svg+xml"),
        ("/styles/base.css", "text/css; charset=utf-8"),
        ("/locales/en.json", "application/json"),
        ("/api-types.d.ts", "text/plain; charset=utf-8"),
    ] {
        assert_eq!(page.get(file).await.header("content-type"), Some(kind));
    }
    let mut again = page.clone().with("if-none-match", script.header("etag").unwrap());
    assert_eq!(again.get("/main.js").await.status, 304);
    assert_eq!(page.get("/../Cargo.toml").await.status, 404);
}
