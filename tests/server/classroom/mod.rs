//! Classrooms.

mod cut_off;
mod devices;
mod laws;
mod roster;
mod rounds;
mod sheets;
mod tasks;
mod term;
mod undo;

use futures_util::future::join_all;

use crate::support::*;

/// A teacher and the pupils who have joined, in order: pupil number 1 is `pupils[0]`.
struct Class {
    id: String,
    path: String,
    code: String,
    teacher: Client,
    pupils: Vec<Client>,
}

impl Class {
    async fn open(server: &Server, names: &[&str]) -> Self {
        let mut teacher = server.guest("Teacher").await;
        let room = teacher.ask("/api/rooms", json!({"title": "Year 5"})).await;
        let (id, code) = (text(&room["id"]).to_owned(), text(&room["invitation"]["code"]).into());
        let path = format!("/api/rooms/{id}");
        let mut class = Self { id, path, code, teacher, pupils: Vec::new() };
        for name in names {
            class.admit(server, name).await;
        }
        class
    }

    /// Where pupils send their actions.
    fn desk(&self) -> String {
        format!("{}/me", self.path)
    }

    fn join(&self, name: &str) -> Value {
        json!({"type": "join", "code": self.code, "name": name})
    }

    /// Lets a new device join, and returns what it sees.
    async fn admit(&mut self, server: &Server, name: &str) -> Value {
        let mut pupil = server.guest("Tablet").await;
        let view = pupil.ask(&self.desk(), self.join(name)).await;
        self.pupils.push(pupil);
        view
    }

    /// Asks for a pupil's place from another device, and has the teacher agree.
    async fn move_to(&mut self, device: &mut Client, name: &str) {
        device.ask(&self.desk(), json!({"type": "knock", "code": self.code, "name": name})).await;
        device.ask(&self.desk(), json!({"type": "claim"})).await;
        for claim in list(&self.view().await["claims"]) {
            self.teach(json!({"type": "admit", "claim": claim["number"], "granted": true})).await;
        }
    }

    async fn teach(&mut self, action: Value) -> Value {
        self.teacher.ask(&self.path, action).await
    }

    async fn pair(&mut self, round: usize) -> Value {
        self.teach(json!({"type": "pair", "round": round})).await["rounds"][round - 1].clone()
    }

    async fn mark(&mut self, pupil: u32, attendance: &str) -> Value {
        self.teach(json!({"type": "mark", "pupil": pupil, "attendance": attendance})).await
    }

    async fn decide(&mut self, board: &Value, result: &str) -> Value {
        self.teach(json!({"type": "decide", "game": board["game"], "result": result})).await
    }

    async fn view(&mut self) -> Value {
        self.teacher.read(&self.path).await
    }

    async fn download(&mut self, file: &str) -> Reply {
        self.teacher.get(&format!("{}/{file}", self.path)).await
    }

    fn pupil(&self, number: &Value) -> Client {
        self.pupils[number.as_u64().unwrap() as usize - 1].clone()
    }

    /// Plays moves on a board of a round, in turn from X.
    async fn play(&self, board: &Value, moves: &str) {
        for (step, choice) in (0..).zip(moves.split(' ')) {
            let mut mover = self.pupil(&board["pupils"][step as usize % 2]);
            mover.act(text(&board["game"]), play(step, choice)).await;
        }
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// One field of each item of a list.
fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}

async fn listen(client: &Client, topic: &str) -> Socket {
    let mut socket = client.connect().await.unwrap();
    socket.send(json!({"type": "listen", "topic": topic})).await.unwrap();
    socket.next("changed").await;
    socket
}

on_both_databases!(classes_behind_one_address_mistype_tap_twice_and_stay_apart);

async fn classes_behind_one_address_mistype_tap_twice_and_stay_apart(storage: Storage) {
    let server = &Server::start(&storage);
    let lesson = async |letter: char| {
        let mut class = Class::open(server, &[]).await;
        let arrive = async |number| {
            let mut tab = server.visitor();
            assert_eq!(tab.get("/api/codes/BBBBBB").await.status, 404);
            let typed = format!("{}%20{}", class.code[..3].to_lowercase(), &class.code[3..]);
            assert_eq!(tab.read(&format!("/api/codes/{typed}")).await["id"], class.id);
            tab.ask("/api/me", json!({"name": "Tablet"})).await;
            let (desk, join) = (class.desk(), class.join(&format!("{letter}{number}")));
            let mut other_tab = tab.clone();
            let both = tokio::join!(tab.ask(&desk, join.clone()), other_tab.ask(&desk, join));
            assert_eq!(both.0["you"], both.1["you"]);
            tab
        };
        let pupils = join_all((0..30).map(arrive)).await;
        let (mut other_tab, path) = (class.teacher.clone(), class.path.clone());
        let again = other_tab.ask(&path, json!({"type": "pair", "round": 1}));
        let (round, again) = tokio::join!(class.pair(1), again);
        assert_eq!((list(&round).len(), &again["rounds"]), (15, &json!([round])));
        for board in list(&round) {
            let game = class.teacher.read(&crate::support::path(text(&board["game"]))).await;
            let names = each(&game["game"]["seats"], "name");
            assert!(list(&names).iter().all(|name| text(name).starts_with(letter)), "{names}");
        }
        (class, round, pupils)
    };
    let ((a, round, _), (mut b, _, pupils), _) =
        tokio::join!(lesson('A'), lesson('B'), lesson('C'));

    let mut outsider = pupils[0].clone();
    assert_eq!(outsider.read(&a.path).await, json!({"role": "visitor", "title": "Year 5"}));
    let with_own_code = outsider.refusal(&a.desk(), b.join("Visitor")).await;
    assert_eq!(with_own_code, "403 That is not the code of this class.");
    let game = path(text(&round[0]["game"]));
    assert!(outsider.refusal(&game, play(0, "55")).await.starts_with("403"));
    assert!(
        outsider.refusal(&game, json!({"type": "join", "code": a.code})).await.starts_with("403")
    );
    let seek = json!({"clock": {"initial": 180, "increment": 2}});
    assert!(outsider.refusal("/api/seek", seek).await.contains("you play your classmates"));

    let only_the_teacher = "403 Only the teacher of this class can do that.";
    let hints = json!({"type": "hints", "on": false});
    assert_eq!(outsider.refusal(&b.path, hints.clone()).await, only_the_teacher);
    assert_eq!(outsider.get(&format!("{}/games.csv", b.path)).await.problem(), only_the_teacher);
    assert_eq!(b.teacher.refusal(&a.path, hints).await, only_the_teacher);
    assert_eq!(
        b.teacher.request("DELETE", &a.path, b"").await.unwrap().problem(),
        only_the_teacher
    );
    let decide = json!({"type": "decide", "game": round[0]["game"], "result": "X"});
    assert!(b.teacher.refusal(&b.path, decide).await.starts_with("404"));
}
