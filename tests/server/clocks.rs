//! Clocks. Each bound here holds however slow the machine is.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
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
async fn a_move_over_a_slow_socket_is_spared_its_lag() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let (id, mut x, mut o) = server.game(json!({"clock": {"initial": 600, "increment": 30}})).await;
    x.act(&id, play(0, "55")).await;
    let mut socket = x.connect().await.unwrap();
    // The pong leaves only with the next message, as it might on a very slow network.
    assert!(socket.0.next().await.unwrap().unwrap().is_ping());
    let started = Instant::now();
    o.act(&id, play(1, "51")).await;
    sleep(Duration::from_millis(700)).await;
    socket.send(json!({"type": "follow", "game": id})).await.unwrap();
    socket.next("game").await;

    socket.send(act(&id, play(2, "11"))).await.unwrap();
    let cost = 630_000 - time_of_x(&socket.until(|update| update["game"]["step"] == 3).await);
    assert!(cost + 400 <= started.elapsed().as_millis(), "it cost {cost} ms");
}

#[tokio::test]
async fn a_flag_draws_against_a_side_that_can_no_longer_win() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    // Every line of boards is blocked for O, who could still win on a count.
    let start = "X/O/X/X/O/-/O/X/- X -";
    let start = start.replace("X/", "XXX....../").replace("O/", "OOO....../");
    let start = start.replacen('-', ".........", 2);
    let flag = async |rules: &str| {
        let clock = json!({"initial": 1, "increment": 0});
        let (id, mut x, mut o) =
            server.game(json!({"rules": rules, "start": start, "clock": clock})).await;
        x.act(&id, play(0, "69")).await;
        o.act(&id, play(1, "96")).await;
        let end = eventually(async || x.read("/api/history").await["games"].get(0).cloned()).await;
        (reason(&end).to_owned(), x.get(&format!("{}/record", path(&id))).await.body)
    };
    let ((drawn, record), (lost, _)) = tokio::join!(flag("standard"), flag("codingame"));
    assert_eq!(drawn, "A draw: time ran out, but the other side could no longer win.");
    assert!(record.contains("time forfeit") && record.contains("96 1/2-1/2"), "{record}");
    assert_eq!(lost, "O wins on time.");
}

#[tokio::test]
async fn restarts_give_nothing_back_while_another_server_keeps_time() {
    let storage = Storage::postgres();
    let (steady, mut other) = (Server::start(&storage), Server::start(&storage));
    let (id, mut x, _) = running(&steady, 600, 0).await;
    // Every beat that sets the uptime back is counted, unless a stall of all servers explains it.
    storage.run(
        "CREATE TABLE refunds (gap BIGINT);
         CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
         $$ BEGIN INSERT INTO refunds VALUES (NEW.beat_at - OLD.beat_at); RETURN NEW; END $$;
         CREATE TRIGGER note AFTER UPDATE ON uptime FOR EACH ROW
         WHEN (NEW.elapsed < OLD.elapsed AND NEW.beat_at - OLD.beat_at <= 3000)
         EXECUTE FUNCTION note()",
    );
    for _ in 0..3 {
        drop(other);
        other = Server::start(&storage);
        // It must know the time to answer this.
        assert!(time_of_x(&x.at(&other).read(&path(&id)).await) <= 600_000);
    }
    storage.run("DO $$ BEGIN ASSERT NOT EXISTS (SELECT FROM refunds), 'time was refunded'; END $$");
    assert_eq!(x.act(&id, play(2, "11")).await["game"]["ticking"], 1);
}
