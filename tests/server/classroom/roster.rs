//! Names, devices and accounts.

use super::{Class, each, list, listen};
use crate::support::*;

on_both_databases!(
    a_teacher_renames_removes_and_moves_pupils,
    a_class_follows_its_teacher_into_an_account_and_out,
    a_name_that_the_teacher_changed_does_not_come_back,
    the_teacher_lets_a_pupil_in_from_a_spare_tablet,
);

async fn names_in(class: &mut Class, game: &Value) -> String {
    each(&class.teacher.read(&path(text(game))).await["game"]["seats"], "name").to_string()
}

async fn a_teacher_renames_removes_and_moves_pupils(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Rude"]).await;
    let (desk, mut spare) = (class.desk(), server.guest("Tablet").await);
    assert!(spare.refusal(&desk, class.join(" ADA ")).await.contains("has that name"));
    let first = class.pair(1).await[0].clone();

    class.teach(json!({"type": "rename", "pupil": 2, "name": "Ben"})).await;
    let rude_again = class.join("Rude");
    assert_eq!(class.pupils[1].ask(&desk, rude_again.clone()).await["you"]["name"], "Ben");
    assert!(names_in(&mut class, &first["game"]).await.contains("Ben"));

    // Ada's tablet dies, and the class is closed to all but her.
    class.teach(json!({"type": "lock", "on": true})).await;
    class.mark(1, "away").await;
    assert_eq!(
        spare.refusal(&desk, class.join("Cy")).await,
        "403 The teacher has closed this class."
    );
    assert_eq!(spare.ask(&desk, class.join("ada")).await["game"], first["game"]);
    let mut dead = std::mem::replace(&mut class.pupils[0], spare);
    assert_eq!(dead.read(&class.path).await["role"], "visitor");
    assert!(dead.refusal(&path(text(&first["game"])), play(0, "55")).await.starts_with("403"));
    class.play(&first, "55 51").await;
    let leave = json!({"type": "leave"});
    assert_eq!(class.pupils[1].refusal(&desk, leave.clone()).await, "409 Finish your game first.");

    let view = class.mark(2, "removed").await;
    assert_eq!(each(&view["pupils"], "rank"), json!([1, null]));
    assert_eq!(class.pupils[1].read(&class.path).await["role"], "removed");
    assert!(class.pupils[1].refusal(&desk, rude_again).await.contains("has removed you"));
    assert!(names_in(&mut class, &first["game"]).await.contains("Removed pupil"));
    let instead = class.pupils[0].read(&class.path).await["game"].clone();
    assert!(names_in(&mut class, &instead).await.contains("Level 2"));

    let back = class.mark(2, "present").await;
    assert_eq!(list(&back["rounds"][0]).len(), 1);
    class.decide(&back["rounds"][0][0], "draw").await;
    assert_eq!(class.pupils[1].ask(&desk, leave).await["role"], "visitor");
    let ben = class.join("Ben");
    assert_eq!(class.pupils[1].ask(&desk, ben).await["you"]["score"]["points"], 0.5);
}

async fn a_class_follows_its_teacher_into_an_account_and_out(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben"]).await;
    let request = json!({"title": "Chess club", "key": "one tap"});
    let club = class.teacher.ask("/api/rooms", request.clone()).await;
    assert_eq!(class.teacher.ask("/api/rooms", request).await, club);
    let board = &class.pair(1).await[0];
    class.decide(board, "draw").await;

    let (mut home, login) =
        (server.visitor(), json!({"name": "Ms Ray", "password": "long enough"}));
    home.ask("/api/account", login.clone()).await;
    class.teacher.ask("/api/login", login).await;
    assert_eq!(list(&home.read("/api/rooms").await).len(), 2);
    assert_eq!(home.read(&class.path).await["role"], "teacher");

    assert_eq!(class.pupils[1].read("/api/me/export").await["rooms"][0]["nickname"], "Ben");
    class.pupils[1].ask("/api/me/delete", json!({})).await;
    assert_eq!(each(&class.view().await["pupils"], "name"), json!(["Ada", "Deleted player"]));
    let stored = storage.texts("SELECT data FROM games UNION SELECT data FROM rooms").concat();
    assert!(!stored.contains("Deleted player") && !stored.contains("Removed pupil"), "{stored}");
    let game = path(text(&board["game"]));
    let seen = (class.view().await, home.read(&game).await);
    assert_eq!(seen.0["pupils"][1]["nameWorded"]["code"], "name-deleted");
    assert!(seen.1["game"]["seats"].to_string().contains("name-removed"));
    // As version 0.1 stored them.
    storage.run(
        r#"UPDATE rooms SET data = replace(data, '"name":""', '"name":"Deleted player"');
           UPDATE games SET data =
               replace(data, '"name":null,"withheld":"removed"', '"name":"Removed pupil"')"#,
    );
    assert_eq!((class.view().await, home.read(&game).await), seen);
    assert!(!class.download("records.zip").await.body.contains("Ben"));

    let club = format!("/api/rooms/{}", text(&club["id"]));
    assert_eq!(home.request("DELETE", &club, b"").await.unwrap().status, 200);
    assert_eq!(each(&home.read("/api/rooms").await, "title"), json!(["Year 5"]));
    let (mut socket, _) = class.pupils[0].follow(text(&board["game"])).await;
    home.ask("/api/me/delete", json!({"password": "long enough"})).await;
    assert_eq!(socket.next("refused").await["problem"]["code"], "notFound");
    assert_eq!(class.pupils[0].get(&class.path).await.problem(), "404 There is no such class.");
    assert_eq!(class.pupils[0].get(&format!("/api/codes/{}", class.code)).await.status, 404);
}

async fn a_name_that_the_teacher_changed_does_not_come_back(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Rude"]).await;
    let (desk, mut spare) = (class.desk(), server.guest("Tablet").await);
    for name in ["Bne", "Ben"] {
        class.teach(json!({"type": "rename", "pupil": 1, "name": name})).await;
    }
    let rude = class.join("RUDE");
    assert!(spare.refusal(&desk, rude.clone()).await.contains("has that name"));
    for device in [&mut class.pupils[0], &mut spare] {
        assert_eq!(device.ask(&desk, rude.clone()).await["you"]["name"], "Ben");
        device.ask(&desk, json!({"type": "leave"})).await;
    }
    assert_eq!(each(&class.mark(1, "removed").await["pupils"], "name"), json!(["Ben"]));
    assert!(spare.refusal(&desk, rude).await.contains("choose another name"));
}

async fn the_teacher_lets_a_pupil_in_from_a_spare_tablet(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben"]).await;
    let board = &class.pair(1).await[0];
    class.play(board, "55 51").await;
    class.teach(json!({"type": "lock", "on": true})).await;
    let (mut spare, mut other) = (server.guest("Tablet").await, server.guest("Tablet").await);
    let (desk, claim) = (class.desk(), json!({"type": "claim"}));
    let knock = json!({"type": "knock", "code": class.code, "name": "ada"});
    let admit = |claim: u32, granted| json!({"type": "admit", "claim": claim, "granted": granted});

    assert_eq!(spare.refusal(&desk, claim.clone()).await, "409 Type your name first.");
    let unsure = spare.ask(&desk, knock.clone()).await;
    assert_eq!(unsure["claim"], json!({"name": "Ada", "stage": "unsure"}));
    assert_eq!(class.teach(admit(1, true)).await["claims"], json!([]));
    assert_eq!(spare.ask(&desk, claim.clone()).await["claim"]["stage"], "waiting");
    assert_eq!(spare.read("/api/rooms").await, json!([]));
    class.teach(admit(1, false)).await;
    assert_eq!(spare.ask(&desk, claim.clone()).await["claim"]["stage"], "refused");

    // The later of two claims stands, and goes with its player.
    for device in [&mut spare, &mut other] {
        device.ask(&desk, knock.clone()).await;
        device.ask(&desk, claim.clone()).await;
    }
    assert_eq!(class.teach(admit(2, true)).await["claims"], json!([{"number": 3, "pupil": 1}]));
    other.ask("/api/me/delete", json!({})).await;
    assert_eq!(class.teach(admit(3, true)).await["claims"], json!([]));
    assert_eq!(class.pupils[0].read(&class.path).await["role"], "pupil");

    let mut tablet = listen(&spare, "me").await;
    class.move_to(&mut spare, "Ada").await;
    tablet.next("changed").await;
    assert_eq!(spare.read(&class.path).await["game"], board["game"]);
    let mut dead = std::mem::replace(&mut class.pupils[0], spare);
    assert_eq!(dead.read(&class.path).await, json!({"role": "visitor", "title": "Year 5"}));
    class.play(board, "55 51 11 15").await;

    dead.ask(&desk, knock).await;
    dead.ask(&desk, claim).await;
    assert_eq!(class.mark(1, "removed").await["claims"], json!([]));
}
