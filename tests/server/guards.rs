//! Origins, hosts, sizes, rates, and those who would hold up a game.

use crate::support::*;

#[tokio::test]
async fn other_sites_are_refused() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut foreign = server.visitor().with("origin", "http://elsewhere.example");
    assert!(foreign.refusal("/api/me", json!({"name": "Ada"})).await.starts_with("403"));
    assert!(foreign.connect().await.is_err());
    let own = server.visitor().with("origin", &format!("http://{}", server.address));
    assert!(own.connect().await.is_ok());

    for (host, status) in [("localhost:1", 200), ("school.test", 200), ("example.org", 403)] {
        assert_eq!(
            server.visitor().with("host", host).get("/healthz").await.status,
            status,
            "{host}"
        );
    }
}

#[tokio::test]
async fn a_public_address_goes_into_links_and_secures_the_cookie() {
    let storage = Storage::sqlite();
    let server = Server::start_with(&storage, &["--public-url", "https://Play.example.org/"]);
    let browser = server.visitor().with("host", "play.example.org");
    let mut browser = browser.with("origin", "https://play.example.org");
    let welcome = browser.post("/api/me", json!({"name": "Ada"})).await.unwrap();
    assert!(welcome.header("set-cookie").unwrap().ends_with("HttpOnly; SameSite=Lax; Secure"));
    let invitation = &browser.ask("/api/games", json!({})).await["you"]["invitation"];
    let link = format!("https://play.example.org/join/{}", text(&invitation["code"]));
    assert_eq!(invitation["link"], link);
}

#[tokio::test]
async fn a_refusal_is_also_a_code_with_arguments() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let reply = server.visitor().post("/api/me", json!({"name": "a".repeat(25)})).await.unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&reply.body).unwrap(),
        json!({"code": "invalid", "message": "A name can have at most 24 characters.",
               "sentence": {"code": "server-name-too-long", "args": {"most": 24}}})
    );
    let mut socket = server.visitor().connect().await.unwrap();
    socket.send(json!({"type": "follow", "game": "none"})).await.unwrap();
    assert_eq!(socket.next("refused").await["problem"]["sentence"]["code"], "server-no-game");
}

#[tokio::test]
async fn sizes_are_limited() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut page = server.visitor();
    let record =
        page.request("POST", "/api/record/read", &vec![b' '; (1 << 20) + 1]).await.unwrap();
    assert_eq!(record.problem(), "413 The request is larger than the limit of 1024 KiB.");
    assert!(
        page.refusal("/api/view", json!({"rules": " ".repeat(70_000)})).await.starts_with("413")
    );

    let mut socket = page.connect().await.unwrap();
    socket.send(json!({"type": "dance"})).await.unwrap();
    assert!(text(&socket.next("refused").await["problem"]["message"]).contains("`dance`"));
    socket.send(json!({"type": "follow", "game": "x".repeat(3000)})).await.unwrap();
    assert!(socket.receive().await.is_err(), "an oversized message ends the connection");
}

#[tokio::test]
async fn a_school_may_mistype_but_nobody_may_guess() {
    let storage = Storage::sqlite();
    let server = Server::start_with(&storage, &["--behind-proxy"]);
    // Only the last address is the proxy's word.
    let from = |claim| server.visitor().with("x-forwarded-for", &format!("{claim}, 192.0.2.1"));
    let mut wrong = 0;
    while from(wrong).get("/api/codes/BBBBBB").await.status == 404 {
        wrong += 1;
        assert!(wrong < 2000, "guessing is not limited");
    }
    assert!(wrong >= 600);
    let mut neighbour = server.visitor().with("x-forwarded-for", "192.0.2.2");
    assert_eq!(neighbour.get("/api/codes/BBBBBB").await.problem(), "404 There is no such code.");
}

#[tokio::test]
async fn a_client_that_does_not_read_holds_up_nobody() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let (id, mut x, o) = server.game(json!({})).await;
    // Each `follow` is answered in full, which soon fills a socket that nobody reads.
    let mut stuck = server.visitor().connect().await.unwrap();
    for _ in 0..900 {
        stuck.send(json!({"type": "follow", "game": id})).await.unwrap();
    }
    let (mut opponent, _) = o.follow(&id).await;
    x.act(&id, play(0, "55")).await;
    opponent.until(|update| update["game"]["step"] == 1).await;
    assert_eq!(moves(&stuck.until(|update| update["game"]["step"] == 1).await), "55");
}

#[tokio::test]
async fn a_queue_for_the_computer_holds_up_no_game() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    // Each asks again as soon as it is answered, so the queue lasts as long as the test.
    let (answered, mut answers) = tokio::sync::mpsc::unbounded_channel();
    let mut askers = tokio::task::JoinSet::new();
    for _ in 0..40 {
        let (mut asker, answered) = (server.visitor(), answered.clone());
        askers.spawn(async move {
            loop {
                let reply = asker.post("/api/computer", json!({"game": {}, "level": 8})).await;
                _ = answered.send(reply.unwrap().status);
            }
        });
    }
    assert_eq!(answers.recv().await, Some(200));

    let mut player = server.guest("Ada").await;
    let made = player.ask("/api/games", json!({"seat": 1, "computers": [1]})).await;
    let route = path(text(&made["game"]["id"]));
    eventually(async || (player.read(&route).await["game"]["step"] == 1).then_some(())).await;
    askers.shutdown().await;
}
