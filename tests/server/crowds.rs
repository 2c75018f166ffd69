//! Many askers at once. These look at who is answered first; `examples/large.rs` has the times.

use std::time::Duration;

use tokio::task::JoinSet;

use crate::support::*;

/// Sends `count` equal requests, and returns once the first is answered: the rest are queued.
async fn crowd(server: &Server, count: usize, path: &'static str, body: Value) -> JoinSet<u16> {
    let mut askers = JoinSet::new();
    for _ in 0..count {
        let (mut asker, body) = (server.visitor(), body.clone());
        askers.spawn(async move { asker.post(path, body).await.unwrap().status });
    }
    assert_eq!(askers.join_next().await.unwrap().unwrap(), 200);
    askers
}

#[tokio::test]
async fn a_full_class_at_the_top_level_is_answered() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let class = crowd(&server, 100, "/api/computer", json!({"game": {}, "level": 8})).await;
    assert_eq!(class.join_all().await, [200; 99]);
}

#[tokio::test]
async fn a_review_goes_before_deep_evaluations_and_is_not_buffered() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    // Minutes of thought, were each to have all that it asks for.
    let deep = json!({"game": {"moves": ["55"]}, "effort": 6, "lines": 1});
    let mut analysts = crowd(&server, 30, "/api/analysis/evaluate", deep).await;
    let game = json!({"moves": ["55", "51"]});
    let review = server.visitor().post("/api/analysis/review", game).await.unwrap();
    assert!(review.body.contains(r#""type":"done""#), "{}", review.body);
    assert_eq!(review.header("x-accel-buffering"), Some("no"));
    let second = tokio::time::timeout(PATIENCE, analysts.join_next()).await;
    assert_eq!(second.unwrap().unwrap().unwrap(), 200);
}

/// The processor time that a process has had, in ticks.
#[cfg(target_os = "linux")]
fn ticks(server: &Server) -> u64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.process.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|it| it.parse::<u64>().unwrap()).sum()
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_count_stops_when_its_asker_hangs_up() {
    let storage = Storage::sqlite();
    let server = Server::start(&storage);
    let (mut page, route) = (server.visitor(), "/api/maths/count?rules=clear");
    let start = ticks(&server);
    let counting = async {
        while ticks(&server) < start + 5 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::select! {
        _ = page.get(route) => panic!("it ended before it was left"),
        () = counting => {}
    }
    // Counts go one at a time, so the first has ended when this one is answered.
    page.read("/api/maths/count?game=classic").await;
    let left = ticks(&server);
    page.read(route).await;
    assert!(ticks(&server) - left > left - start, "it ran on, and was remembered");
}
