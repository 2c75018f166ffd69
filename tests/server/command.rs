//! Starting and stopping.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::*;

#[tokio::test]
async fn no_command_opens_a_browser_at_the_one_that_runs_or_on_the_next_free_port() {
    let home = tempfile::tempdir().unwrap();
    let opened = home.path().join("opened");
    let browser = home.path().join("xdg-open");
    fs::write(&browser, format!("#!/bin/sh\necho \"$1\" >> {}\n", opened.display())).unwrap();
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(PROGRAM);
    command.env_clear().env("HOME", home.path()).env("PATH", home.path());

    let (first, mut second) = (Server::spawn(&mut command), Server::spawn(&mut command));
    assert!(first.address.ip().is_loopback() && first.address == second.address);
    assert!(second.process.wait().unwrap().success());
    let ada = first.guest("Ada").await;
    if cfg!(target_os = "linux") {
        let twice = format!("http://{}\n", first.address).repeat(2);
        eventually(async || fs::read_to_string(&opened).ok().filter(|urls| *urls == twice)).await;
        let database = home.path().join(".local/share/ninefold/ninefold.db");
        assert_eq!(database.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }

    // A crash leaves nothing in the way.
    drop(first);
    let again = Server::spawn(&mut command);
    assert_eq!(ada.at(&again).read("/api/me").await["name"], "Ada");

    let storage = Storage::sqlite();
    let other = Server::spawn(command.env("NINEFOLD_DATABASE", storage.url()));
    assert_ne!(other.address.port(), again.address.port());
    assert_eq!(ada.at(&other).read("/api/me").await, Value::Null);
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let storage = Storage::sqlite();
    fs::write(storage.url(), "These are my notes. ".repeat(100)).unwrap();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let nowhere = format!("postgres://ada:secret@/games?host={}", storage.url());
    let latin = Storage::postgres_with("ENCODING LATIN1 TEMPLATE template0");
    for (flags, code, cause) in [
        (["--port", "0", "--database", &latin.url()], 1, "its encoding is LATIN1"),
        (["--port", "0", "--database", "sqlite:///a.db?mode=rwc"], 2, "takes no options"),
        (["--port", &port, "--database", &storage.url()], 1, "cannot listen on 127.0.0.1"),
        (["--port", "0", "--database", &storage.url()], 1, "not a database"),
        (["--port", "0", "--database", &nowhere], 1, "cannot use the database postgres:"),
        (["--port", "0", "--database", "mysql://ada:secret@here/games"], 2, "postgres://"),
        (["--port", "0", "--public-url", "example.org/play"], 2, "https://"),
    ] {
        let output = Command::new(PROGRAM).arg("serve").args(flags).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(code), "{said}");
        assert!(said.contains(cause) && !said.contains("secret"), "{said}");
    }
}

#[tokio::test]
async fn sigterm_says_goodbye_and_metrics_count() {
    let storage = Storage::sqlite();
    let mut server = Server::start(&storage);
    let (id, mut x, _) = server.game(json!({})).await;
    let (mut socket, _) = x.follow(&id).await;
    x.act(&id, play(0, "55")).await;
    let metrics = x.get("/metrics").await.body;
    assert!(
        metrics.contains("\nninefold_moves_total 1\n")
            && metrics.contains("\nninefold_sockets 1\n")
    );

    Command::new("sh").args(["-c", &format!("kill {}", server.process.id())]).status().unwrap();
    assert_eq!(socket.farewell().await, "the server is stopping (1012)");
    assert!(server.process.wait().unwrap().success());
}
