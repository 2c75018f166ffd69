//! The progress that an account's devices share.

use crate::support::*;

on_both_databases!(
    a_device_writes_only_once_it_has_seen_all,
    only_the_account_reaches_its_progress,
    an_account_holds_only_so_much,
);

const ROUTE: &str = "/api/progress";

/// A signed-in browser, and how far it has seen.
#[derive(Clone)]
struct Device {
    client: Client,
    account: Value,
    since: Value,
}

impl Device {
    async fn new(server: &Server, name: &str) -> Self {
        let mut client = server.visitor();
        client.ask("/api/account", json!({"name": name, "password": "correct horse"})).await;
        Self { account: client.read(ROUTE).await["account"].take(), client, since: json!(0) }
    }

    fn offer(&self, entries: &[(&str, &str)]) -> Value {
        let entries = entries.iter().map(|(key, text)| json!({"key": key, "text": text}));
        json!({"account": self.account, "since": self.since, "entries": Vec::from_iter(entries)})
    }

    async fn send(&mut self, entries: &[(&str, &str)]) -> Value {
        let offer = self.offer(entries);
        let changes = self.client.ask(ROUTE, offer).await;
        self.since = changes["until"].clone();
        changes
    }

    async fn refusal(&mut self, entries: &[(&str, &str)]) -> String {
        let offer = self.offer(entries);
        self.client.refusal(ROUTE, offer).await
    }
}

async fn a_device_writes_only_once_it_has_seen_all(storage: Storage) {
    let (here, there) = (Server::start(&storage), Server::start(&storage));
    let mut laptop = Device::new(&here, "Ada").await;
    let mut phone = Device { client: laptop.client.at(&there), ..laptop.clone() };
    assert_eq!(laptop.send(&[("a", "1"), ("b", "'Zoë")]).await["stored"], true);
    laptop.send(&[("a", r#"{"n":2}"#)]).await;

    let behind = phone.send(&[("a", "3")]).await;
    assert_eq!(behind["stored"], false);
    assert_eq!(behind["entries"], laptop.offer(&[("b", "'Zoë"), ("a", r#"{"n":2}"#)])["entries"]);
    assert_eq!(phone.client.read("/api/me/export").await["progress"], json!(["'Zoë", {"n": 2}]));

    let (first, second) = tokio::join!(laptop.send(&[("c", "4")]), phone.send(&[("c", "5")]));
    assert_ne!(first["stored"], second["stored"]);
    assert_eq!(laptop.since, phone.since);

    phone.since = json!(i64::MAX);
    let ahead = phone.send(&[("d", "6")]).await;
    assert_eq!((&ahead["stored"], &ahead["last"]), (&json!(false), &laptop.since));
}

async fn only_the_account_reaches_its_progress(storage: Storage) {
    let server = Server::start(&storage);
    let (mut ada, mut ben) = (Device::new(&server, "Ada").await, Device::new(&server, "Ben").await);
    let offer = ada.offer(&[("a", "1")]);
    ada.send(&[("a", "1")]).await;
    for (mut client, status) in [(server.visitor(), "401"), (server.guest("Ada").await, "403")] {
        assert!(client.get(ROUTE).await.problem().starts_with(status));
        assert!(client.refusal(ROUTE, offer.clone()).await.starts_with(status));
    }
    let mut elsewhere = ada.client.clone().with("origin", "http://elsewhere.example");
    assert!(elsewhere.refusal(ROUTE, offer.clone()).await.starts_with("403"));
    assert!(
        ben.client.refusal(ROUTE, offer).await.contains("403 That progress belongs to another")
    );
    assert_eq!(ben.send(&[]).await["entries"], json!([]));
    ben.send(&[("a", "2")]).await;

    ada.client.ask("/api/me/delete", json!({"password": "correct horse"})).await;
    assert_eq!(storage.texts("SELECT data FROM progress"), ["2"]);
    assert_eq!(storage.texts("SELECT player FROM progress_totals").len(), 1);
    assert_ne!(Device::new(&server, "Ada").await.account, ada.account);
}

async fn an_account_holds_only_so_much(storage: Storage) {
    let server = Server::start(&storage);
    let mut ada = Device::new(&server, "Ada").await;
    let mut other = ada.clone();
    let large = "x".repeat(256 << 10);
    assert!(ada.refusal(&[("a", ""); 201]).await.contains("at most 200"));
    assert!(ada.refusal(&[("a b", "")]).await.contains("128"));
    assert!(ada.refusal(&[("a", &format!("{large}x"))]).await.contains("256 KiB"));

    for key in 0..63 {
        ada.send(&[(&key.to_string(), &large)]).await;
    }
    assert!(ada.refusal(&[("small", ""), ("63", &large)]).await.contains("limit of 16 MiB"));
    ada.send(&[("0", "null")]).await;
    assert_eq!(ada.send(&[("63", &large)]).await["stored"], true);

    let mut keys = Vec::new();
    while other.since != ada.since {
        let page = other.send(&[]).await;
        let entries = page["entries"].as_array().unwrap();
        assert!((1..=2).contains(&entries.len()));
        keys.extend(entries.iter().map(|entry| text(&entry["key"]).parse::<u8>().unwrap()));
    }
    assert_eq!(keys, Vec::from_iter((1..63).chain([0, 63])));
}
