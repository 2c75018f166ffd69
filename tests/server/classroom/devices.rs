//! Picking up a name on any device, and who is connected.

use super::{Class, each, list, listen};
use crate::support::*;

on_both_databases!(
    a_picture_brings_a_name_back_and_a_wrong_one_is_noticed,
    a_tablet_is_handed_on_and_keeps_no_names,
    names_are_listed_only_to_the_class_while_it_meets,
    a_tablet_that_has_lain_idle_asks_for_a_name,
);

fn guess(picture: &str) -> Value {
    json!({"type": "guess", "picture": picture})
}

impl Class {
    fn knock(&self, name: &str) -> Value {
        json!({"type": "knock", "code": self.code, "name": name})
    }

    async fn choose(&mut self, pupil: usize, picture: &str) {
        let desk = self.desk();
        self.pupils[pupil].ask(&desk, json!({"type": "choose", "picture": picture})).await;
    }

    async fn attend(&self, client: &Client) -> Socket {
        listen(client, &format!("here:{}", self.id)).await
    }

    async fn await_disconnected(&mut self, wanted: Value) {
        eventually(async || (self.view().await["disconnected"] == wanted).then_some(())).await;
    }
}

async fn a_picture_brings_a_name_back_and_a_wrong_one_is_noticed(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben"]).await;
    for (pupil, picture) in [(0, "cat"), (1, "moon"), (1, "sun")] {
        class.choose(pupil, picture).await;
    }
    let view = class.teach(json!({"type": "dismiss"})).await;
    assert_eq!(each(&view["pupils"], "attendance"), json!(["away", "away"]));
    assert!(!view.to_string().contains("moon"));

    // The tablets are dealt out the other way round.
    let (desk, mut first, mut second) =
        (class.desk(), class.pupils[0].clone(), class.pupils[1].clone());
    assert!(first.refusal(&desk, class.join("Ben")).await.contains("has that name"));
    assert!(first.refusal(&desk, guess("moon")).await.starts_with("403"));
    assert_eq!(first.ask(&desk, class.knock("ben")).await["claim"]["stage"], "picture");
    for _sent_twice in 0..2 {
        let claim = json!({"name": "Ben", "stage": "picture", "tried": "sun"});
        assert_eq!(first.ask(&desk, guess("sun")).await["claim"], claim);
    }
    assert_eq!(first.ask(&desk, guess("moon")).await["you"]["name"], "Ben");
    assert_eq!(class.view().await["alerts"], json!([{"pupil": 2, "kind": "wrongPicture"}]));
    assert_eq!(class.teach(json!({"type": "noted"})).await["alerts"], json!([]));

    // Starting again, or on another device, gives no more tries.
    for (device, picture) in [(&mut server.guest("Tablet").await, "car"), (&mut second, "fish")] {
        device.ask(&desk, class.knock("Ada")).await;
        device.ask(&desk, guess(picture)).await;
        device.ask(&desk, json!({"type": "leave"})).await;
    }
    second.ask(&desk, class.knock("Ada")).await;
    assert_eq!(second.ask(&desk, guess("cat")).await["claim"]["stage"], "waiting");
    class.move_to(&mut second, "Ada").await;
    assert_eq!(second.read(&class.path).await["you"]["hasPicture"], false);

    // The right picture takes a name from a tablet that is on, but not in the middle of a game.
    let (mut spare, _socket) = (server.guest("Tablet").await, class.attend(&first).await);
    spare.ask(&desk, class.knock("Ben")).await;
    assert_eq!(spare.ask(&desk, guess("moon")).await["role"], "pupil");
    assert_eq!(class.view().await["alerts"], json!([{"pupil": 2, "kind": "moved"}]));
    let _socket = class.attend(&spare).await;
    class.pair(1).await;
    first.ask(&desk, class.knock("Ben")).await;
    assert_eq!(first.ask(&desk, guess("moon")).await["claim"]["stage"], "waiting");

    let term = class.teacher.read(&format!("{}/term", class.path)).await;
    let arrivals = list(&term["entries"]).iter().filter(|it| it["kind"] == "arrival").skip(2);
    let facts =
        |it: &Value| json!([it["pupil"], it["by"], it["wrongPictures"], it["moved"], it["after"]]);
    assert_eq!(
        arrivals.map(facts).collect::<Value>(),
        json!([
            [2, "picture", 1, false, 1],
            [1, "teacher", 2, false, null],
            [2, "picture", 0, true, null]
        ])
    );
    let forget = json!({"type": "forgetPicture", "pupil": 2});
    for action in [&forget, &json!({"type": "noted"}), &json!({"type": "dismiss"})] {
        assert!(spare.refusal(&class.path, action.clone()).await.starts_with("403"));
    }
    class.teach(forget).await;
    assert_eq!(spare.read(&class.path).await["you"]["hasPicture"], false);
}

async fn a_tablet_is_handed_on_and_keeps_no_names(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben"]).await;
    class.choose(0, "cat").await;
    let first = &class.pair(1).await[0];
    class.decide(first, "draw").await;
    let board = &class.pair(2).await[0];
    class.play(board, "55 51").await;

    let (desk, mut tablet) = (class.desk(), class.pupils[0].clone());
    assert_eq!(list(&tablet.read("/api/history").await["games"]).len(), 1);
    assert_eq!(tablet.ask(&desk, json!({"type": "handOn"})).await["role"], "visitor");
    for games in ["/api/history", "/api/games"] {
        assert_eq!(tablet.read(games).await["games"], json!([]));
    }
    tablet.ask(&desk, class.knock("Ada")).await;
    let back = tablet.ask(&desk, guess("cat")).await;
    assert_eq!((&back["game"], &back["you"]["score"]["points"]), (&board["game"], &json!(0.5)));
    class.play(board, "55 51 11 15").await;
}

async fn names_are_listed_only_to_the_class_while_it_meets(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Rude"]).await;
    let other = Class::open(&server, &["Zoe"]).await;
    class.teach(json!({"type": "enrol", "names": ["ada", "Ben"]})).await;
    class.mark(2, "removed").await;
    let (route, code) = (format!("{}/names", class.path), json!({"code": class.code}));
    let mut tablet = server.visitor();

    let _sockets = (class.attend(&class.pupils[0]).await, class.attend(&other.teacher).await);
    assert_eq!(tablet.ask(&route, code.clone()).await, json!([]));
    let console = class.attend(&class.teacher).await;
    let names = json!([{"name": "Ada", "here": true}, {"name": "Ben", "here": false}]);
    assert_eq!(tablet.ask(&route, code.clone()).await, names);
    assert!(tablet.refusal(&route, json!({"code": other.code})).await.starts_with("403"));
    assert!(tablet.refusal(&route, json!({"code": "BBBBBB"})).await.starts_with("404"));
    assert!(class.pupils[1].refusal(&route, code.clone()).await.contains("has removed you"));
    assert_eq!(storage.texts("SELECT socket FROM connections").len(), 2, "a stranger has no row");
    drop(console);
    eventually(async || (tablet.ask(&route, code.clone()).await == json!([])).then_some(())).await;
}

async fn a_tablet_that_has_lain_idle_asks_for_a_name(storage: Storage) {
    let server = Server::start(&storage);
    let mut class = Class::open(&server, &["Ada", "Ben"]).await;
    class.choose(0, "cat").await;
    class.teach(json!({"type": "enrol", "names": ["Cy"]})).await;
    // A minus before the time puts it long ago.
    storage.run(r#"UPDATE rooms SET data = replace(data, '"active_at":1', '"active_at":-1')"#);
    assert_eq!(
        class.pupils[0].read(&class.path).await,
        json!({"role": "visitor", "title": "Year 5"})
    );
    assert_eq!(
        each(&class.view().await["pupils"], "attendance"),
        json!(["away", "present", "away"])
    );

    // A name from the teacher's list outlasts a mistaken tap.
    let (desk, knock) = (class.desk(), class.knock("Cy"));
    assert_eq!(class.pupils[0].ask(&desk, knock).await["you"]["number"], 3);
    class.pupils[0].ask(&desk, json!({"type": "handOn"})).await;
    assert_eq!(each(&class.view().await["pupils"], "name"), json!(["Ada", "Ben", "Cy"]));
}

#[tokio::test]
async fn the_teacher_sees_who_is_disconnected_from_another_server() {
    let storage = Storage::postgres();
    let (here, there) = (Server::start(&storage), Server::start(&storage));
    let mut class = Class::open(&here, &["Ada", "Ben"]).await;
    let mut console = listen(&class.teacher, &format!("room:{}", class.id)).await;
    assert_eq!(class.view().await["disconnected"], json!([1, 2]));
    let answering =
        |mut socket: Socket| tokio::spawn(async move { while socket.receive().await.is_ok() {} });
    let [ada, ben] = [0, 1].map(|pupil| class.pupils[pupil].at(&there));
    let tabs = [answering(class.attend(&ada).await), answering(class.attend(&ada).await)];
    console.next("changed").await;
    class.await_disconnected(json!([2])).await;

    // This socket stays open, but answers no ping until it is read.
    let silent = class.attend(&ben).await;
    tabs[0].abort();
    let sockets =
        async || (storage.texts("SELECT socket FROM connections").len() == 1).then_some(());
    eventually(sockets).await;
    class.await_disconnected(json!([2])).await;
    let _ben = answering(silent);
    class.await_disconnected(json!([])).await;

    drop(there);
    storage.run("UPDATE connections SET expires_at = expires_at - 45000");
    class.await_disconnected(json!([1, 2])).await;
}
