//! Pupils whose network fails in a timed game.

use super::*;

on_both_databases!(the_clock_of_a_pupil_who_is_cut_off_waits);

/// A game of two pupils in which X's clock runs: its id, X and O.
async fn running(server: &Server, initial: u32) -> (String, Client, Client) {
    let mut class = Class::open(server, &["Ada", "Ben"]).await;
    let clock = json!({"initial": initial, "increment": 0});
    let plan = json!({"rules": "standard", "clock": clock, "pairing": "swiss", "level": 1});
    class.teach(json!({"type": "plan", "plan": plan})).await;
    let board = &class.pair(1).await[0];
    class.play(board, "55 51").await;
    let [x, o] = [0, 1].map(|seat| class.pupil(&board["pupils"][seat]));
    (text(&board["game"]).to_owned(), x, o)
}

fn is_offline(update: &Value) -> bool {
    update["game"]["seats"][0]["offline"] == true
}

fn ticks(update: &Value) -> bool {
    update["game"]["ticking"] == 0
}

async fn the_clock_of_a_pupil_who_is_cut_off_waits(storage: Storage) {
    let (here, there) = (Server::start(&storage), Server::start(&storage));
    let (id, x, _) = running(&here, 600).await;
    let (mut watcher, _) = there.visitor().follow(&id).await;

    // A socket that nobody reads answers no pings, like one whose line has died.
    let (silent, _) = x.follow(&id).await;
    assert!(watcher.until(is_offline).await["game"]["ticking"].is_null());

    // The old socket's end does not stop the clock of a pupil who is back on another.
    let (mut back, first) = x.at(&there).follow(&id).await;
    assert!(is_offline(&first));
    back.until(ticks).await;
    drop(silent);
    back.until(is_offline).await;
    back.until(ticks).await;

    drop(back);
    let mut visitor = here.visitor();
    eventually(async || is_offline(&visitor.read(&path(&id)).await).then_some(())).await;
    assert_eq!(moves(&x.clone().act(&id, play(2, "11")).await), "55 51 11");
}

#[tokio::test]
async fn a_flag_waits_for_the_pupil() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let (id, x, mut o) = running(&server, 1).await;
    let waiting = eventually(async || Some(o.read(&path(&id)).await).filter(is_offline)).await;
    assert_eq!(waiting["you"]["clocks"][0], 1000);

    let (mut back, _) = x.follow(&id).await;
    let end = back.until(|update| update["game"]["status"] == "over").await;
    assert_eq!(reason(&end), "O wins on time.");
}
