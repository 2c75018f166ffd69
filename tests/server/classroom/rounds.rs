//! Rounds, results and downloads.

use super::{Class, each, list, listen};
use crate::support::*;

on_both_databases!(
    a_class_on_two_servers_plays_swiss_rounds,
    latecomers_play_at_once,
    hints_and_pauses_reach_running_games,
);

fn plan(rules: &str, clock: Value) -> Value {
    json!({"type": "plan", "plan": {"rules": rules, "clock": clock, "pairing": "swiss", "level": 1}})
}

async fn a_class_on_two_servers_plays_swiss_rounds(storage: Storage) {
    let (here, there) = (Server::start(&storage), Server::start(&storage));
    let mut class = Class::open(&here, &[]).await;
    let first = json!({"type": "pair", "round": 1});
    assert_eq!(class.teacher.refusal(&class.path, first).await, "409 There is nobody to pair yet.");
    let mut console = listen(&class.teacher, &format!("room:{}", class.id)).await;
    for name in ["Ada", "Ben", "Cy", "Dee"] {
        class.admit(&there, name).await;
    }
    console.next("changed").await;
    let bad = class.teacher.refusal(&class.path, plan("tied=claim", json!(null))).await;
    assert!(bad.starts_with("400") && bad.contains("move=again"), "{bad}");
    let planned = class.teach(plan("win=first", json!(null))).await;
    assert_eq!(planned["plan"]["rules"], "first-board");

    let mut tablet = listen(&class.pupils[0], "me").await;
    let round = class.pair(1).await;
    tablet.next("changed").await;
    let seen = class.pupils[0].read(&class.path).await;
    assert!(list(&each(&round, "game")).contains(&seen["game"]));
    assert_eq!(class.pupils[0].read(&path(text(&seen["game"]))).await["you"]["room"], class.id);

    let mut console = listen(&class.teacher, &format!("room:{}", class.id)).await;
    class.play(&round[0], "51 15 59 95 55").await;
    console.next("changed").await;
    class
        .pupil(&round[1]["pupils"][0])
        .act(text(&round[1]["game"]), json!({"type": "resign"}))
        .await;
    let view = class.view().await;
    assert_eq!(each(&view["rounds"][0], "result"), json!(["X", "O"]));
    assert_eq!(each(&view["pupils"], "rank"), json!([1, 1, 3, 3]));

    // The winners meet, and each has the other side.
    class.teach(plan("", json!(null))).await;
    let second = class.pair(2).await;
    assert_eq!(second[0]["pupils"], json!([round[1]["pupils"][1], round[0]["pupils"][0]]));
    // The bell rings: X has won a small board in one game, and the other has not begun.
    class.play(&second[0], "51 15 59 95 55").await;
    let stale = class.teach(json!({"type": "finish", "round": 1})).await;
    assert_eq!(each(&stale["rounds"][1], "result"), json!([null, null]));
    let end = class.teach(json!({"type": "finish", "round": 2})).await;
    assert_eq!(each(&end["rounds"][1], "result"), json!(["X", "calledOff"]));
    assert_eq!(end["pupils"][0]["number"], second[0]["pupils"][0]);
    let score = json!({"points": 2.0, "wins": 2, "draws": 0, "losses": 0, "opponents": 1.0});
    assert_eq!(end["pupils"][0]["score"], score);
    assert_eq!(each(&end["pupils"], "rank"), json!([1, 2, 3, 4]));

    drop((here, there));
    let restarted = Server::start(&storage);
    let kept = class.teacher.at(&restarted).read(&class.path).await;
    assert_eq!((&kept["pupils"], &kept["rounds"]), (&end["pupils"], &end["rounds"]));
}

async fn latecomers_play_at_once(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben", "Cy"]).await;
    let round = class.pair(1).await;
    let odd = list(&round[1]["pupils"]).iter().find(|it| !it.is_null()).unwrap();

    // The odd pupil has not moved yet, so gets a person after all.
    let dee = class.admit(&server, "Dee").await;
    assert_eq!(class.pupil(odd).read(&class.path).await["game"], dee["game"]);
    assert_eq!(
        class.teacher.read(&path(text(&round[1]["game"]))).await["game"]["ending"],
        "aborted"
    );

    let eve = class.admit(&server, "Eve").await;
    let game = text(&eve["game"]);
    let her_turn = eventually(async || {
        let update = class.pupils[4].read(&path(game)).await;
        (update["game"]["view"]["state"]["turn"] == update["you"]["seat"]).then_some(update)
    });
    let her_turn = her_turn.await;
    assert!(list(&each(&her_turn["game"]["seats"], "name")).contains(&json!("Level 2")));
    class.pupils[4].act(game, some_move(&her_turn, 0)).await;
    assert_ne!(class.admit(&server, "Fay").await["game"], game);
    assert_eq!(class.pupils[4].read(&class.path).await["game"], game);

    let end = class.teach(json!({"type": "finish", "round": 1})).await;
    assert_eq!(list(&end["rounds"][0]).len(), 4);
    assert!(class.admit(&server, "Gus").await["game"].is_null());
    class.mark(1, "sittingOut").await;
    let seated: Vec<_> =
        list(&each(&class.pair(2).await, "pupils")).iter().flat_map(list).cloned().collect();
    assert!(seated.len() == 6 && !seated.contains(&json!(1)) && seated.contains(&json!(7)));
}

async fn hints_and_pauses_reach_running_games(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben"]).await;
    class.teach(plan("", json!({"initial": 600, "increment": 0}))).await;
    let board = &class.pair(1).await[0];
    class.play(board, "55 51").await;
    let (game, mut x) = (text(&board["game"]), class.pupil(&board["pupils"][0]));
    let position = json!({"moves": ["55", "51"]});
    assert!(x.ask("/api/hint", position.clone()).await["move"].is_string());
    let (mut socket, _) = x.follow(game).await;
    class.teach(json!({"type": "hints", "on": false})).await;
    socket.until(|update| update["game"]["hints"] == false).await;
    assert!(x.refusal("/api/hint", position).await.starts_with("403"));

    class.teach(json!({"type": "show", "activity": "pause"})).await;
    let paused = socket.until(|update| update["game"]["ticking"].is_null()).await;
    assert_eq!(
        x.refusal(&path(game), play(2, "11")).await,
        "409 The teacher has paused the games."
    );
    let late = class.admit(&server, "Cy").await;
    assert!(
        class.pupils[2]
            .refusal(&path(text(&late["game"])), json!({"type": "abort"}))
            .await
            .contains("teacher")
    );
    assert_eq!(x.read(&path(game)).await["you"]["clocks"], paused["you"]["clocks"]);
    class.teach(json!({"type": "show", "activity": "games"})).await;
    assert_eq!(x.act(game, play(2, "11")).await["game"]["ticking"], 1);
}

#[tokio::test]
async fn downloads_are_safe_in_a_spreadsheet() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["=1+1", "Zoë \"Z\", jr"]).await;
    let board = &class.pair(1).await[0];
    class.play(board, "55 51").await;
    let first_is_x = board["pupils"][0] == 1;
    class.decide(board, if first_is_x { "X" } else { "O" }).await;
    for name in ["+44", "-2", "@SUM(A1)", "a; =2*3", "＝1"] {
        class.admit(&server, name).await;
    }

    let standings = class.download("standings.csv").await;
    let saved_as = "attachment; filename=\"Year-5-standings.csv\"";
    assert_eq!(standings.header("content-disposition"), Some(saved_as));
    let wanted = [
        "\u{feff}Rank,Name,Points,Wins,Draws,Losses,Opponents' points,Puzzles solved",
        r#"1,"'=1+1",1,1,0,0,0,0"#,
        r#"2,"Zoë ""Z"", jr",0,0,0,1,1,0"#,
        r#"3,"'+44",0,0,0,0,0,0"#,
        r#"3,"'-2",0,0,0,0,0,0"#,
        r#"3,"'@SUM(A1)",0,0,0,0,0,0"#,
        r#"3,"a;' =2*3",0,0,0,0,0,0"#,
        r#"3,"'＝1",0,0,0,0,0,0"#,
        "",
    ];
    assert_eq!(standings.body, wanted.join("\r\n"));

    let players = match first_is_x {
        true => r#""'=1+1","Zoë ""Z"", jr","X won","X"#,
        false => r#""Zoë ""Z"", jr","'=1+1","O won","O"#,
    };
    let row = format!(r#"1,{players} wins by the teacher's decision.","standard","55 51""#);
    assert_eq!(class.download("games.csv").await.body.lines().nth(1), Some(&*row));

    // The zip file is not compressed, so its one record can be cut out of it.
    let zip = class.download("records.zip").await.body;
    let name = if first_is_x {
        "001-round-1-1-1-v-Zoë-Z-jr.txt"
    } else {
        "001-round-1-Zoë-Z-jr-v-1-1.txt"
    };
    assert!(zip.starts_with("PK\u{3}\u{4}") && zip.contains(name), "{zip}");
    let file = &zip.as_bytes()[zip.find("[X ").unwrap()..zip.find("PK\u{7}\u{8}").unwrap()];
    let read = class.teacher.request("POST", "/api/record/read", file).await;
    let record = read.unwrap().json().unwrap();
    assert_eq!(record["game"]["moves"], json!(["55", "51"]));
    assert!(list(&record["tags"]).contains(&json!(["Event", "Year 5"])), "{record}");
}

#[tokio::test]
async fn downloads_bear_names_in_any_script() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let names = ["Иван", "小明", "Łucja", "प्रिया", "مريم", "🦊"];
    let mut class = Class::open(&server, &names).await;
    let round = class.pair(1).await;
    let zip = class.download("records.zip").await.body;
    for (number, board) in (1..).zip(list(&round)) {
        let [x, o] = [0, 1].map(|it| names[board["pupils"][it].as_u64().unwrap() as usize - 1]);
        assert!(zip.contains(&format!("00{number}-round-1-{x}-v-{o}.txt")), "{zip}");
    }

    let room = class.teacher.ask("/api/rooms", json!({"title": "5Б/\"班\"; a=%"})).await;
    let games = class.teacher.get(&format!("/api/rooms/{}/games.csv", text(&room["id"]))).await;
    let saved_as = "attachment; filename=\"5_-_-a-games.csv\"; \
                    filename*=UTF-8''5%D0%91-%E7%8F%AD-a-games.csv";
    assert_eq!(games.header("content-disposition"), Some(saved_as));
}
