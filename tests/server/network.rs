//! Letting other devices in, and shutting them out.

use std::net::SocketAddr;

use tokio::net::TcpStream;

use crate::support::*;

const ROUTE: &str = "/api/network";

#[tokio::test]
async fn tablets_come_in_only_while_they_are_let_in() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let mut teacher = server.guest("Ms Lee").await;
    let made = teacher.ask("/api/games", json!({})).await;
    let (mut socket, _) = teacher.follow(text(&made["game"]["id"])).await;
    let shut = json!({"open": false, "port": null, "addresses": []});
    assert_eq!(teacher.read(ROUTE).await, shut);

    for _ in 0..2 {
        let state = teacher.ask(ROUTE, json!({"open": true})).await;
        assert_eq!(teacher.ask(ROUTE, json!({"open": true})).await, state);
        // The address of a real network comes first, where the computer is on one.
        let base = state["addresses"][0]
            .as_str()
            .map_or(format!("http://{}", server.address), String::from);
        let link = format!("{base}/join/{}", text(&made["you"]["invitation"]["code"]));
        assert_eq!(teacher.read("/api/games").await["games"][0]["you"]["invitation"]["link"], link);

        let door = SocketAddr::from(([127, 0, 0, 1], state["port"].as_u64().unwrap() as u16));
        let mut tablet = Client::new(door);
        tablet.ask("/api/me", json!({"name": "Ada"})).await;
        let mut line = tablet.connect().await.unwrap();
        // It is a tablet whatever it calls itself.
        let mut tablet = tablet.with("host", &server.address.to_string());
        assert_eq!(tablet.read(ROUTE).await, Value::Null);
        assert!(tablet.refusal(ROUTE, json!({"open": false})).await.starts_with("403 Only"));

        assert_eq!(teacher.ask(ROUTE, json!({"open": false})).await, shut);
        assert!(line.farewell().await.ends_with("(1012)"));
        assert!(TcpStream::connect(door).await.is_err());
    }
    socket.send(json!({"type": "ping"})).await.unwrap();
    socket.next("pong").await;
}

#[tokio::test]
async fn only_somebody_at_a_private_server_may_switch() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let port = server.address.port();
    let open = json!({"open": true});
    for (header, value) in [
        ("origin", "https://elsewhere.example".to_owned()),
        ("origin", "null".to_owned()),
        ("origin", "http://127.0.0.1:1".to_owned()),
        ("host", format!("rebound.example.org:{port}")),
        ("host", format!("printer.local:{port}")),
        ("host", "localhost:1".to_owned()),
        ("x-forwarded-for", "127.0.0.1".to_owned()),
        ("forwarded", "for=127.0.0.1".to_owned()),
        ("via", "1.1 proxy".to_owned()),
    ] {
        let refusal = server.visitor().with(header, &value).refusal(ROUTE, open.clone()).await;
        assert!(refusal.starts_with("403 "), "{header}: {value}: {refusal}");
    }
    let mut teacher = server.visitor().with("host", &format!("localhost:{port}"));
    assert_eq!(teacher.read(ROUTE).await["open"], false);

    for flags in [&["--behind-proxy"][..], &["--public-url", "https://play.example"]] {
        let hosted = Server::start_with(&storage, flags);
        assert_eq!(hosted.visitor().read(ROUTE).await, Value::Null);
        assert!(hosted.visitor().refusal(ROUTE, open.clone()).await.starts_with("403 Only"));
    }
}
