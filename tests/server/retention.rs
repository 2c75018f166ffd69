//! What is removed from the database, and what never is.

use crate::support::*;

on_both_databases!(
    a_year_takes_only_what_is_of_no_use,
    a_deleted_class_leaves_no_names,
    a_deleted_account_leaves_no_guest_behind,
);

const DAY_MS: i64 = 86_400_000;

fn names(storage: &Storage) -> Vec<String> {
    storage.texts("SELECT name FROM players ORDER BY name")
}

/// A new class's route and code.
async fn open_class(teacher: &mut Client) -> (String, Value) {
    let room = teacher.ask("/api/rooms", json!({"title": "Year 5"})).await;
    (format!("/api/rooms/{}", text(&room["id"])), room["invitation"]["code"].clone())
}

async fn join(pupil: &mut Client, (route, code): &(String, Value), name: &str) {
    pupil.ask(&format!("{route}/me"), json!({"type": "join", "code": code, "name": name})).await;
}

async fn invite(host: &mut Client) -> String {
    text(&host.ask("/api/games", json!({})).await["game"]["id"]).to_owned()
}

async fn a_year_takes_only_what_is_of_no_use(storage: Storage) {
    let server = Server::start(&storage);
    let (played, mut ada, mut ben) = server.game(json!({})).await;
    ada.act(&played, play(0, "55")).await;
    ben.act(&played, json!({"type": "abort"})).await;
    let running = ada.start_game(&mut ben, json!({})).await.unwrap();
    let unplayed = ada.start_game(&mut ben, json!({})).await.unwrap();
    ben.act(&unplayed, json!({"type": "abort"})).await;
    invite(&mut server.guest("Host").await).await;
    let class = open_class(&mut server.guest("Teacher").await).await;
    join(&mut server.guest("Pupil").await, &class, "Pupil").await;
    let login = json!({"name": "Owner", "password": "correct horse"});
    server.visitor().ask("/api/account", login).await;
    for _ in 0..3 {
        server.guest("Idle").await;
    }
    storage.run(&format!(
        "INSERT INTO seeks SELECT player, '60+1', 0, 0, game FROM seats WHERE game = '{played}';
         UPDATE games SET created_at = created_at - {year};
         UPDATE sessions SET seen_at = seen_at - {year};
         UPDATE sessions SET seen_at = 0 WHERE player IN (SELECT id FROM players WHERE name = 'Ben')",
        year = 365 * DAY_MS
    ));
    let recent = invite(&mut ada).await;
    server.guest("Newcomer").await;
    drop(server);

    let server = Server::start(&storage);
    let kept = ["Ada", "Ben", "Newcomer", "Owner", "Pupil", "Teacher"];
    eventually(async || (names(&storage) == kept).then_some(())).await;
    let sorted = |mut texts: Vec<String>| {
        texts.sort();
        texts
    };
    let games = sorted(storage.texts("SELECT id FROM games"));
    assert_eq!(games, sorted(vec![played.clone(), running.clone(), recent.clone()]));
    let coded = sorted(storage.texts("SELECT target FROM codes WHERE kind = 'game'"));
    assert_eq!(coded, sorted(vec![running, recent]));
    assert_eq!(storage.texts("SELECT player FROM seeks"), [""; 0]);
    assert_eq!(storage.texts("SELECT id FROM sessions").len(), kept.len() - 1);
    let mut ada = ada.at(&server);
    assert_eq!(moves(&ada.read(&path(&played)).await), "55");
    ada.read(&format!("/api/codes/{}", text(&class.1))).await;
}

async fn a_deleted_class_leaves_no_names(storage: Storage) {
    let server = Server::start(&storage);
    let mut teacher = server.guest("Teacher").await;
    let (first, second) = (open_class(&mut teacher).await, open_class(&mut teacher).await);
    let mut pupils = Vec::new();
    for name in ["Leaver", "Shared", "Gamer", "Away", "Removed", "Stayer"] {
        pupils.push(server.guest(name).await);
        join(pupils.last_mut().unwrap(), &first, name).await;
    }
    pupils[0].ask(&format!("{}/me", first.0), json!({"type": "leave"})).await;
    join(&mut pupils[1], &second, "Next").await;
    invite(&mut pupils[2]).await;
    teacher.ask(&first.0, json!({"type": "pair", "round": 1})).await;
    for (pupil, attendance) in [(4, "away"), (5, "removed")] {
        let mark = json!({"type": "mark", "pupil": pupil, "attendance": attendance});
        teacher.ask(&first.0, mark).await;
    }

    teacher.request("DELETE", &first.0, b"").await.unwrap().json().unwrap();
    assert_eq!(names(&storage), ["Gamer", "Next", "Teacher"]);
    assert!(pupils[5].read("/api/me").await.is_null());
    assert_eq!(pupils[1].read(&second.0).await["role"], "pupil");
    teacher.ask("/api/me/delete", json!({})).await;
    assert_eq!(names(&storage), ["Gamer"]);
}

async fn a_deleted_account_leaves_no_guest_behind(storage: Storage) {
    let server = Server::start(&storage);
    let (mut home, login) = (server.visitor(), json!({"name": "Zoë", "password": "correct horse"}));
    home.ask("/api/account", login.clone()).await;
    let (_, mut phone, _) = server.game(json!({})).await;
    phone.ask("/api/login", login.clone()).await;
    assert_eq!(names(&storage), ["Ben", "Zoë"]);

    // This guest's seat cannot pass to the account, which has the other one.
    let mut tablet = server.guest("Cyril").await;
    let own = tablet.start_game(&mut home, json!({})).await.unwrap();
    tablet.ask("/api/login", login).await;
    assert_eq!(home.read(&path(&own)).await["game"]["seats"][0]["name"], "Cyril");

    home.ask("/api/me/delete", json!({"password": "correct horse"})).await;
    assert_eq!(names(&storage), ["Ben"]);
    let games = storage.texts("SELECT data FROM games").concat();
    assert!(!["Ada", "Cyril", "Zoë"].iter().any(|name| games.contains(name)), "{games}");
}
