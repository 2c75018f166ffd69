//! What a teacher can take back: a removal, a result, a pause.

use super::{Class, each, list, listen};
use crate::support::*;

on_both_databases!(
    a_removed_pupil_who_is_put_back_has_their_game_again,
    putting_a_pupil_back_costs_nobody_a_result,
    sitting_out_frees_an_opponent_who_would_wait,
    any_result_can_be_corrected,
);

const SIX_MOVES: &str = "55 51 15 59 95 53";

/// What the pupil in one seat of a board sees.
async fn seen_by(class: &Class, board: &Value, seat: usize) -> Value {
    class.pupil(&board["pupils"][seat]).read(&class.path).await
}

fn number(board: &Value, seat: usize) -> u32 {
    board["pupils"][seat].as_u64().unwrap() as u32
}

async fn a_removed_pupil_who_is_put_back_has_their_game_again(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben", "Cy"]).await;
    let clock = json!({"initial": 600, "increment": 0});
    let plan = json!({"rules": "", "clock": clock, "pairing": "swiss", "level": 1});
    class.teach(json!({"type": "plan", "plan": plan})).await;
    let board = &class.pair(1).await[0];
    let (game, mut x) = (text(&board["game"]), class.pupil(&board["pupils"][0]));
    class.play(board, SIX_MOVES).await;

    for gone in [0, 1] {
        class.mark(number(board, gone), "removed").await;
        let meanwhile = seen_by(&class, board, 1 - gone).await;
        assert_eq!(meanwhile["news"], json!({"kind": "setAside", "ply": 0}));
        let clocks = x.read(&path(game)).await["you"]["clocks"].clone();
        class.teach(json!({"type": "show", "activity": "pause"})).await;

        let back = class.mark(number(board, gone), "present").await;
        assert_eq!(each(&back["rounds"][0], "result"), json!([null, null]));
        for seat in [0, 1] {
            let seen = seen_by(&class, board, seat).await;
            assert_eq!(seen["game"], game);
            assert_eq!(seen["news"], json!({"kind": "resumed", "ply": 6}));
        }
        assert_eq!(x.read(&path(text(&meanwhile["game"]))).await["game"]["ending"], "aborted");
        let update = x.read(&path(game)).await;
        assert_eq!((&*moves(&update), &update["you"]["clocks"]), (SIX_MOVES, &clocks));
        assert!(!update.to_string().contains("Removed"));
        assert!(x.refusal(&path(game), play(6, "35")).await.contains("paused"));
        class.teach(json!({"type": "show", "activity": "games"})).await;
    }

    for (seat, attendance) in [(0, "removed"), (1, "removed"), (0, "present"), (1, "present")] {
        class.mark(number(board, seat), attendance).await;
    }
    assert_eq!(seen_by(&class, board, 0).await["game"], game);
    assert_eq!(x.act(game, play(6, "35")).await["game"]["ticking"], 1);
}

async fn putting_a_pupil_back_costs_nobody_a_result(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben", "Cy", "Dee"]).await;
    let round = class.pair(1).await;
    for board in list(&round) {
        class.play(board, SIX_MOVES).await;
    }
    class.mark(number(&round[0], 0), "removed").await;
    class.decide(&seen_by(&class, &round[0], 1).await, "draw").await;
    let back = class.mark(number(&round[0], 0), "present").await;
    assert_eq!(each(&back["rounds"][0], "result"), json!([null, "draw", null]));
    assert_ne!(back["rounds"][0][2]["game"], round[0]["game"]);

    class.mark(number(&round[1], 0), "removed").await;
    class.teach(json!({"type": "finish", "round": 1})).await;
    class.mark(number(&round[1], 0), "present").await;
    assert!(seen_by(&class, &round[1], 0).await["game"].is_null());
}

async fn sitting_out_frees_an_opponent_who_would_wait(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben", "Cy", "Dee"]).await;
    let round = class.pair(1).await;
    let (first, second) = (&round[0], &round[1]);
    class.play(first, "55").await;
    class.mark(number(first, 0), "sittingOut").await;
    assert_eq!(seen_by(&class, first, 1).await["game"], first["game"]);
    class.mark(number(first, 0), "present").await;

    class.mark(number(first, 1), "sittingOut").await;
    assert!(seen_by(&class, first, 1).await["game"].is_null());
    let instead = seen_by(&class, first, 0).await;
    assert_ne!(instead["game"], first["game"]);
    assert_eq!(
        (&instead["playing"], &instead["news"]["kind"]),
        (&json!(true), &json!("opponentOut"))
    );

    // Two who have lost their opponents play each other.
    class.mark(number(second, 0), "sittingOut").await;
    let (one, other) = (seen_by(&class, first, 0).await, seen_by(&class, second, 1).await);
    assert_eq!((&one["game"], &one["news"]["kind"]), (&other["game"], &json!("classmate")));
    assert_eq!(list(&class.view().await["rounds"][0]).len(), 1);
}

async fn any_result_can_be_corrected(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben"]).await;
    let plan = json!({"rules": "first-board", "clock": null, "pairing": "swiss", "level": 1});
    class.teach(json!({"type": "plan", "plan": plan})).await;
    let board = &class.pair(1).await[0];
    let (game, mut x) = (text(&board["game"]), class.pupil(&board["pupils"][0]));
    let resume = json!({"type": "resume", "game": game});
    class.play(board, "51 15 59 95").await;

    class.decide(board, "O").await;
    assert_eq!(class.decide(board, "draw").await["rounds"][0][0]["resumable"], true);
    for _ in 0..2 {
        assert!(class.teach(resume.clone()).await["rounds"][0][0]["result"].is_null());
    }
    let won = x.act(game, play(4, "55")).await;
    assert!(class.teacher.refusal(&class.path, resume).await.contains("only if you ended it"));

    class.pair(2).await;
    let corrections = [
        ("O", 0.0, "O wins by the teacher's decision."),
        ("draw", 0.5, "A draw by the teacher's decision."),
        ("calledOff", 0.0, "The game was called off."),
        ("X", 1.0, reason(&won)),
    ];
    for (result, points, why) in corrections {
        let mut tablet = listen(&x, "me").await;
        assert_eq!(class.decide(board, result).await["rounds"][0][0]["result"], result);
        tablet.next("changed").await;
        assert_eq!(x.read(&class.path).await["you"]["score"]["points"], points);
        let update = x.read(&path(game)).await;
        assert_eq!((reason(&update), &update["game"]["overruled"]), (why, &json!(result != "X")));
        assert!(class.download("games.csv").await.body.contains(why));

        let record = x.get(&format!("{}/record", path(game))).await.body;
        assert_eq!(record.contains(&format!("[Ruling \"{why}\"]")), result != "X", "{record}");
        let read = x.request("POST", "/api/record/read", record.as_bytes()).await.unwrap();
        assert_eq!(list(&read.json().unwrap()["game"]["moves"]).len(), 5);
    }
}
