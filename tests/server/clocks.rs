//! Clocks. Each bound here holds however slow the machine is.

use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::support::*;

on_both_databases!(a_flag_falls_with_nobody_connected, downtime_costs_no_time);

/// A timed game in which both have moved, so that X's clock runs.
pub(crate) async fn running(
    server: &Server,
    initial: u32,
    increment: u32,
) -> (String, Client, Client) {
    let clock = json!({"initial": initial, "increment": increment});
    let (id, mut x, mut o) = server.game(json!({"clock": clock})).await;
    assert!(x.act(&id, play(0, "55")).await["game"]["ticking"].is_null());
    assert_eq!(o.act(&id, play(1, "51")).await["game"]["ticking"], 0);
    (id, x, o)
}

pub(crate) fn time_of_x(update: &Value) -> u128 {
    update["you"]["clocks"][0].as_u64().unwrap().into()
}

async fn a_flag_falls_with_nobody_connected(storage: Storage) {
    // The server that falls silent need not be the one that lets the flag fall.
    let other = Server::start(&storage);
    let (id, x, _) = running(&Server::start(&storage), 1, 0).await;
    let mut x = x.at(&other);
    // Looking at one's history changes no game.
    let end = eventually(async || x.read("/api/history").await["games"].get(0).cloned()).await;
    assert_eq!((reason(&end), time_of_x(&end)), ("O wins on time.", 0));
    assert_eq!(x.refusal(&path(&id), play(2, "11")).await, "409 The game is over.");
    let record = x.get(&format!("{}/record", path(&id))).await.body;
    assert!(
        record.contains("time forfeit") && record.contains("[TimeControl \"1+0\"]"),
        "{record}"
    );
}

async fn downtime_costs_no_time(storage: Storage) {
    let before = Instant::now();
    let (id, x, _) = running(&Server::start(&storage), 600, 0).await;
    let up = before.elapsed();
    sleep(Duration::from_millis(2500)).await;

    let after = Instant::now();
    let server = Server::start(&storage);
    let moved = x.at(&server).act(&id, play(2, "11")).await;
    assert!(600_000 - time_of_x(&moved) <= (up + after.elapsed()).as_millis());
}

#[tokio::test]
async fn a_move_costs_its_time_less_the_lag_and_earns_the_increment() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let (id, x, mut o) = running(&server, 600, 30).await;
    // The server's first ping lies unread, like one on a very slow network.
    let mut socket = x.connect().await.unwrap();
    sleep(Duration::from_millis(1500)).await;
    socket.send(json!({"type": "follow", "game": id})).await.unwrap();
    socket.next("game").await;

    let asked = Instant::now();
    let before = time_of_x(&o.read(&path(&id)).await);
    socket.send(act(&id, play(2, "11"))).await.unwrap();
    let after = time_of_x(&socket.until(|update| update["game"]["step"] == 3).await) - 30_000;
    // A server that is starved for seconds takes that for downtime, and gives time back.
    if asked.elapsed() < Duration::from_millis(400) && before < 599_000 {
        assert!((before + 50..=before + 550).contains(&after), "from {before} to {after}");
    }
    assert!((before - asked.elapsed().as_millis()..=600_000).contains(&after));
}
