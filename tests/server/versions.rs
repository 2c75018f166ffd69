//! Databases of other versions.

use std::fs;
use std::process::Command;

use rusqlite::Connection;

use crate::support::*;

on_both_databases!(
    a_database_of_the_first_version_opens,
    a_classroom_of_the_second_version_goes_on,
    a_newer_database_is_refused_untouched
);

// Each was written by the program at that schema, and is never to be written again.
const FIRST_VERSION: &[u8] = include_bytes!("schema-1.sqlite");
const SECOND_VERSION: &[u8] = include_bytes!("schema-2.sqlite");

/// Puts a SQLite file's contents into `storage`.
fn restore(storage: &Storage, file: &[u8]) {
    if let Storage::Sqlite(_) = storage {
        return fs::write(storage.url(), file).unwrap();
    }
    let copy = Storage::sqlite();
    restore(&copy, file);
    let source = Connection::open(copy.url()).unwrap();
    let texts = |query: &str| -> Vec<String> {
        source.prepare(query).unwrap().query_map([], |row| row.get(0)).unwrap().flatten().collect()
    };
    let mut script = texts("SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY rowid");
    for table in texts("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid") {
        let columns =
            texts(&format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"));
        let rows = texts(&format!("SELECT {} FROM {table}", columns.join(" || ',' || ")));
        script.extend(rows.iter().map(|row| format!("INSERT INTO {table} VALUES ({row})")));
    }
    storage.run(&script.join(";"));
}

async fn a_database_of_the_first_version_opens(storage: Storage) {
    restore(&storage, FIRST_VERSION);
    let server = Server::start(&storage);
    let mut ada = server.visitor();
    let me = ada.ask("/api/login", json!({"name": "Ada", "password": "correct horse"})).await;
    assert_eq!(me["rating"]["value"], 1662);
    assert_eq!(reason(&ada.read("/api/history").await["games"][0])[1..], *" wins by resignation.");

    let games = &ada.read("/api/games").await["games"];
    let (playing, waiting) = (&games[0], &games[1]);
    assert_eq!(playing["game"]["view"]["rules"]["text"], "dice");
    assert_eq!(playing["game"]["offer"]["kind"], "draw");
    assert_eq!(
        ada.act(text(&playing["game"]["id"]), some_move(playing, 0)).await["game"]["step"],
        3
    );
    let join = json!({"type": "join", "code": waiting["you"]["invitation"]["code"]});
    let joined = server.guest("Cy").await.act(text(&waiting["game"]["id"]), join).await;
    assert_eq!(joined["game"]["status"], "playing");
    assert_eq!(ada.ask("/api/rooms", json!({"title": "Year 5"})).await["role"], "teacher");
}

async fn a_classroom_of_the_second_version_goes_on(storage: Storage) {
    restore(&storage, SECOND_VERSION);
    let server = Server::start(&storage);
    let mut teacher = server.visitor();
    teacher.ask("/api/login", json!({"name": "Ms Ray", "password": "correct horse"})).await;
    let route = format!("/api/rooms/{}", text(&teacher.read("/api/rooms").await[0]["id"]));
    let room = teacher.read(&route).await;
    assert_eq!(room["pupils"][0]["score"]["points"], 1.0);
    assert_eq!(room["question"]["tally"], json!([{"move": "35", "count": 1}]));
    assert_eq!(room["puzzles"], json!([1, 2]));

    let away = room["pupils"].as_array().unwrap().iter().find(|it| it["attendance"] == "away");
    let join =
        json!({"type": "join", "code": room["invitation"]["code"], "name": away.unwrap()["name"]});
    let mut pupil = server.guest("Tablet").await;
    let game = text(&pupil.ask(&format!("{route}/me"), join).await["game"]).to_owned();
    assert!(pupil.refusal(&path(&game), play(2, "11")).await.contains("paused"));
    teacher.ask(&route, json!({"type": "show", "activity": "games"})).await;
    assert_eq!(moves(&pupil.act(&game, play(2, "11")).await), "55 51 11");
}

async fn a_newer_database_is_refused_untouched(storage: Storage) {
    storage.run("CREATE TABLE migrations (version BIGINT); INSERT INTO migrations VALUES (999)");
    let file = fs::read(storage.url()).ok();
    let flags = ["serve", "--port", "0", "--database", &storage.url()];
    let output = Command::new(PROGRAM).args(flags).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("newer Ninefold (schema 999"));
    assert_eq!(fs::read(storage.url()).ok(), file);
    // This would fail had the first migration run.
    storage.run("CREATE TABLE players (id TEXT)");
}
