//! Killed servers, lost databases and full disks.

use std::io::{self, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::clocks::{running, time_of_x};
use crate::support::storage::administer;
use crate::support::*;

on_both_databases!(
    no_acknowledged_move_is_lost_to_sigkill,
    a_computer_moves_after_its_server_died,
    a_database_that_is_full_gives_a_clear_error_until_there_is_room
);

/// A game that is played as fast as it can be, through any number of servers' lives.
struct Table {
    id: String,
    players: [Client; 2],
    /// The moves that were acknowledged.
    sure: Vec<String>,
    /// The move that was sent without an answer.
    unsure: Option<String>,
}

impl Table {
    /// Checks what `server` has kept, and readies the game to go on.
    async fn resume(&mut self, server: &Server) {
        self.players = self.players.each_ref().map(|player| player.at(server));
        let mut update = self.players[0].read(&path(&self.id)).await;
        if let Some(unsure) = self.unsure.take() {
            let stored = moves(&update);
            let with_it = [&self.sure[..], std::slice::from_ref(&unsure)].concat();
            assert!(
                stored == self.sure.join(" ") || stored == with_it.join(" "),
                "lost from {stored}"
            );
            // As a page does, send it again, whether or not it was stored.
            let step = self.sure.len();
            update = self.players[step % 2].act(&self.id, play(step as u64, &unsure)).await;
            self.sure = with_it;
        }
        assert_eq!(moves(&update), self.sure.join(" "));
        if update["game"]["status"] == "over" {
            let [x, o] = &mut self.players;
            self.id = x.start_game(o, timed()).await.unwrap();
            self.sure.clear();
        }
    }

    /// Plays until the game or the server ends, and counts the moves in `count`.
    async fn race(&mut self, count: &tokio::sync::watch::Sender<usize>) -> io::Result<()> {
        let mut sockets = [self.players[0].connect().await?, self.players[1].connect().await?];
        loop {
            let socket = &mut sockets[self.sure.len() % 2];
            socket.send(json!({"type": "follow", "game": self.id})).await?;
            let update = next(socket, |it| it["game"]["step"] == self.sure.len()).await?;
            if update["game"]["status"] == "over" {
                return Ok(());
            }
            let action = some_move(&update, *count.borrow());
            self.unsure = Some(text(&action["move"]).to_owned());
            socket.send(act(&self.id, action)).await?;
            assert_eq!(next(socket, |it| it["id"] == 1).await?["type"], "done");
            self.sure.extend(self.unsure.take());
            count.send_modify(|count| *count += 1);
        }
    }
}

async fn next(socket: &mut Socket, wanted: impl Fn(&Value) -> bool) -> io::Result<Value> {
    loop {
        let message = serde_json::from_str(&socket.receive().await?)?;
        if wanted(&message) {
            return Ok(message);
        }
    }
}

fn timed() -> Value {
    json!({"clock": {"initial": 600, "increment": 0}})
}

async fn no_acknowledged_move_is_lost_to_sigkill(storage: Storage) {
    let mut server = Server::start(&storage);
    let mut tables = Vec::new();
    for _ in 0..10 {
        let (id, x, o) = server.game(timed()).await;
        tables.push(Table { id, players: [x, o], sure: Vec::new(), unsure: None });
    }
    let mut caught_in_flight = 0;
    for kill in 0..20 {
        let (count, mut counted) = tokio::sync::watch::channel(0);
        let races = async {
            join_all(tables.iter_mut().map(|table| table.race(&count))).await;
            count.send_replace(usize::MAX);
        };
        let killer = async {
            counted.wait_for(|&count| count >= 15 + kill).await.unwrap();
            drop(server);
        };
        tokio::join!(races, killer);
        caught_in_flight += tables.iter().filter(|table| table.unsure.is_some()).count();

        server = Server::start(&storage);
        join_all(tables.iter_mut().map(|table| table.resume(&server))).await;
    }
    assert!(caught_in_flight >= 20, "the kills did not come under load");
}

async fn a_computer_moves_after_its_server_died(storage: Storage) {
    let server = Server::start(&storage);
    let mut ada = server.guest("Ada").await;
    let made = ada.ask("/api/games", json!({"seat": 0, "computers": [1]})).await;
    let id = text(&made["game"]["id"]);
    ada.act(id, play(0, "55")).await;
    drop(server);

    let server = Server::start(&storage);
    let mut ada = ada.at(&server);
    eventually(async || (ada.read(&path(id)).await["game"]["step"] == 2).then_some(())).await;
}

#[tokio::test]
async fn a_lost_database_gives_a_clear_error_and_costs_no_time() {
    let storage = Storage::postgres();
    let Storage::Postgres(name) = &storage else { unreachable!() };
    let (here, there) = (Server::start(&storage), Server::start(&storage));
    let started = Instant::now();
    let (id, mut x, o) = running(&here, 600, 0).await;
    let ((mut socket, _), (mut opponent, _)) =
        (x.follow(&id).await, o.at(&there).follow(&id).await);

    administer(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false"));
    administer(&format!(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    ));
    let lost = Instant::now();
    socket.send(act(&id, play(2, "11"))).await.unwrap();
    let problem = &socket.next("refused").await["problem"];
    assert!(problem["code"] == "storage" && text(&problem["message"]).contains("database"));
    assert_eq!(x.get("/healthz").await.status, 503);
    assert!(x.ask("/api/hint", json!({"moves": ["11"]})).await["move"].is_string());
    tokio::time::sleep(Duration::from_millis(1500)).await;
    let down = lost.elapsed();
    administer(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true"));

    let moved =
        eventually(async || x.post(&path(&id), play(2, "11")).await.unwrap().json().ok()).await;
    assert!(600_000 - time_of_x(&moved) <= (started.elapsed() - down).as_millis());
    opponent.until(|update| update["game"]["step"] == 3).await;
}

async fn a_database_that_is_full_gives_a_clear_error_until_there_is_room(storage: Storage) {
    // Each makes the database raise the error that it has for a full disk.
    let (fill, empty) = match storage {
        Storage::Sqlite(_) => (
            "CREATE TABLE brim (id INTEGER PRIMARY KEY AUTOINCREMENT);
             INSERT INTO brim VALUES (9223372036854775807);
             CREATE TRIGGER fill AFTER UPDATE ON games BEGIN INSERT INTO brim VALUES (NULL); END",
            "DROP TRIGGER fill",
        ),
        Storage::Postgres(_) => (
            "CREATE FUNCTION brim() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
             CREATE TRIGGER fill AFTER UPDATE ON games EXECUTE FUNCTION brim()",
            "DROP TRIGGER fill ON games",
        ),
    };
    check_full_disk(&Server::start(&storage), || storage.run(fill), || storage.run(empty)).await;
}

#[tokio::test]
#[ignore = "needs `unshare` and user namespaces"]
async fn so_does_a_disk_that_is_really_full() {
    // The server gets a small disk of its own, which nothing else on this computer sees.
    let folder = tempfile::tempdir().unwrap();
    let script =
        r#"mount -t tmpfs -o size=4m none "$1" && exec "$0" serve --port 0 --database "$1/db""#;
    let flags = ["--map-root-user", "--mount", "sh", "-c", script, PROGRAM];
    let server = Server::spawn(Command::new("unshare").args(flags).arg(folder.path()));

    let filler = format!("/proc/{}/root{}/filler", server.process.id(), folder.path().display());
    let fill = || {
        let filled = std::fs::File::create(&filler).unwrap().write_all(&vec![0; 4 << 20]);
        assert_eq!(filled.unwrap_err().kind(), io::ErrorKind::StorageFull);
    };
    check_full_disk(&server, fill, || std::fs::remove_file(&filler).unwrap()).await;
}

async fn check_full_disk(server: &Server, fill: impl Fn(), empty: impl Fn()) {
    let (id, mut x, _) = server.game(json!({})).await;
    fill();
    for _ in 0..2 {
        let refusal = x.refusal(&path(&id), play(0, "55")).await;
        assert!(refusal.starts_with("503 The server's disk is full"), "{refusal}");
    }
    assert_eq!(moves(&x.follow(&id).await.1), "");

    empty();
    let moved =
        eventually(async || x.post(&path(&id), play(0, "53")).await.unwrap().json().ok()).await;
    assert_eq!(moves(&moved), "53");
}
