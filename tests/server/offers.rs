//! Draws, takebacks, rematches and reactions.

use crate::support::*;

on_both_databases!(a_draw_needs_both_and_a_rematch_changes_sides);

fn offer(kind: &str, step: u32) -> Value {
    json!({"type": "offer", "kind": kind, "step": step})
}

fn accept(kind: &str, step: u32) -> Value {
    json!({"type": "accept", "kind": kind, "step": step})
}

async fn a_draw_needs_both_and_a_rematch_changes_sides(storage: Storage) {
    let server = Server::start(&storage);
    let (id, mut x, mut o) = server.game(json!({"rules": "codingame"})).await;
    x.act(&id, offer("draw", 0)).await;
    let own = x.act(&id, accept("draw", 0)).await;
    assert_eq!(own["game"]["offer"], json!({"kind": "draw", "by": 0, "awaiting": [1]}));
    o.act(&id, json!({"type": "decline", "kind": "draw"})).await;
    assert_eq!(
        x.refusal(&path(&id), offer("draw", 0)).await,
        "409 You have made that offer already."
    );
    assert!(o.refusal(&path(&id), accept("draw", 0)).await.contains("no longer stands"));

    x.act(&id, play(0, "55")).await;
    x.act(&id, offer("draw", 1)).await;
    assert!(o.act(&id, play(1, "51")).await["game"]["offer"].is_null());
    assert!(o.refusal(&path(&id), json!({"type": "abort"})).await.contains("the game stands"));
    o.act(&id, offer("draw", 2)).await;
    assert_eq!(reason(&x.act(&id, accept("draw", 2)).await), "A draw by agreement.");
    assert_eq!(x.refusal(&path(&id), play(2, "11")).await, "409 The game is over.");

    let route = path(&id);
    let (a, b) =
        tokio::join!(x.ask(&route, offer("rematch", 2)), o.ask(&route, offer("rematch", 2)));
    let next = a["game"]["rematch"].as_str().or(b["game"]["rematch"].as_str()).unwrap();
    let games = &o.read("/api/games").await["games"];
    assert_eq!(games.as_array().unwrap().len(), 1);
    assert_eq!((text(&games[0]["game"]["id"]), &games[0]["you"]["seat"]), (next, &json!(0)));
    assert_eq!(games[0]["game"]["view"]["rules"]["text"], "codingame");

    x.act(next, json!({"type": "resign"})).await;
    x.act(next, offer("rematch", 0)).await;
    let third = o.act(next, accept("rematch", 0)).await;
    let seats = &x.read(&path(text(&third["game"]["rematch"]))).await["game"]["seats"];
    assert_eq!((&seats[0]["score"], &seats[1]["score"]), (&json!(0.5), &json!(1.5)));
}

#[tokio::test]
async fn a_takeback_keeps_the_dice_and_shuts_out_the_old_move() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let (id, mut x, mut o) = server.game(json!({"rules": "dice"})).await;
    let start = x.read(&path(&id)).await;
    let first = x.act(&id, some_move(&start, 0)).await;
    o.act(&id, some_move(&first, 0)).await;

    x.act(&id, offer("takeback", 2)).await;
    let back = o.act(&id, accept("takeback", 2)).await;
    assert_eq!(back["game"]["view"], start["game"]["view"]);
    assert!(x.refusal(&path(&id), some_move(&start, 0)).await.contains("The position has changed"));
    assert_eq!(x.act(&id, some_move(&back, 0)).await["game"]["view"], first["game"]["view"]);
    assert!(x.refusal(&path(&id), offer("takeback", 2)).await.contains("The position has changed"));
    x.act(&id, offer("takeback", 4)).await;
    assert!(o.refusal(&path(&id), accept("takeback", 2)).await.contains("no longer stands"));
}

#[tokio::test]
async fn a_withdrawn_offer_is_no_refusal() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let (id, mut x, mut o) = server.game(json!({})).await;
    x.act(&id, play(0, "55")).await;
    for kind in ["draw", "takeback", "rematch"] {
        if kind == "rematch" {
            o.act(&id, json!({"type": "resign"})).await;
        }
        let decline = json!({"type": "decline", "kind": kind});
        for _ in 0..2 {
            assert!(x.act(&id, offer(kind, 1)).await["game"]["offerEnd"].is_null());
            assert_eq!(x.act(&id, decline.clone()).await["game"]["offerEnd"], "withdrawn");
        }
        x.act(&id, offer(kind, 1)).await;
        assert_eq!(o.act(&id, decline).await["game"]["offerEnd"], "declined");
        assert!(x.refusal(&path(&id), offer(kind, 1)).await.contains("already"));
    }
}

#[tokio::test]
async fn reactions_are_preset_and_few() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let (id, mut x, o) = server.game(json!({})).await;
    let (mut socket, _) = o.follow(&id).await;
    let react = |reaction| json!({"type": "react", "reaction": reaction});
    assert!(x.refusal(&path(&id), react("you stink")).await.starts_with("400"));
    x.act(&id, react("goodLuck")).await;
    let seen = socket.until(|update| update["game"]["reaction"].is_object()).await;
    assert_eq!(seen["game"]["reaction"], json!({"seat": 0, "reaction": "goodLuck", "number": 1}));
    eventually(async || {
        (x.post(&path(&id), react("wow")).await.unwrap().status == 429).then_some(())
    })
    .await;
    assert_eq!(moves(&x.act(&id, play(0, "55")).await), "55");
}
