//! A client of the API, over real sockets. The load generator uses it too.

use std::io::{self, Error};
use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// One browser: it keeps its cookie.
#[derive(Clone)]
pub(crate) struct Client {
    pub server: SocketAddr,
    pub headers: Vec<(&'static str, String)>,
}

pub(crate) struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// The JSON of a success.
    pub(crate) fn json(&self) -> io::Result<Value> {
        if self.status != 200 {
            return Err(Error::other(format!("status {}: {}", self.status, self.body)));
        }
        Ok(serde_json::from_str(&self.body)?)
    }
}

impl Client {
    pub(crate) fn new(server: SocketAddr) -> Self {
        Self { server, headers: vec![("host", server.to_string())] }
    }

    pub(crate) fn with(mut self, name: &'static str, value: &str) -> Self {
        self.headers.retain(|(other, _)| *other != name);
        self.headers.push((name, value.to_owned()));
        self
    }

    pub(crate) async fn request(
        &mut self,
        method: &str,
        path: &str,
        body: &[u8],
    ) -> io::Result<Reply> {
        let mut head = format!("{method} {path} HTTP/1.1\r\nconnection: close\r\n");
        for (name, value) in &self.headers {
            head += &format!("{name}: {value}\r\n");
        }
        head += &format!("content-length: {}\r\n\r\n", body.len());
        let mut stream = TcpStream::connect(self.server).await?;
        // A server that refuses early stops reading, so only its answer counts.
        _ = stream.write_all(&[head.as_bytes(), body].concat()).await;
        let mut bytes = Vec::new();
        _ = stream.read_to_end(&mut bytes).await;

        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").ok_or(Error::other("no answer"))?;
        let status = head.split(' ').nth(1).unwrap_or_default().parse().map_err(Error::other)?;
        let reply = Reply { status, head: head.to_owned(), body: body.to_owned() };
        if let Some(cookie) = reply.header("set-cookie").and_then(|line| line.split(';').next()) {
            *self = self.clone().with("cookie", cookie);
        }
        Ok(reply)
    }

    pub(crate) async fn post(&mut self, path: &str, body: Value) -> io::Result<Reply> {
        self.request("POST", path, body.to_string().as_bytes()).await
    }

    /// Makes a game in which this client is X and `other` is O, and returns its id.
    pub(crate) async fn start_game(
        &mut self,
        other: &mut Self,
        mut game: Value,
    ) -> io::Result<String> {
        game["seat"] = json!(0);
        let made = self.post("/api/games", game).await?.json()?;
        let id = made["game"]["id"].as_str().ok_or(Error::other("a game without an id"))?;
        let join = json!({"type": "join", "code": made["you"]["invitation"]["code"]});
        other.post(&format!("/api/games/{id}"), join).await?.json()?;
        Ok(id.to_owned())
    }

    pub(crate) async fn connect(&self) -> io::Result<Socket> {
        let url = format!("ws://{}/api/socket", self.server);
        let mut request = url.into_client_request().map_err(Error::other)?;
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().map_err(Error::other)?);
        }
        let stream = TcpStream::connect(self.server).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let opened = client_async_with_config(request, stream, Some(config)).await;
        Ok(Socket(opened.map_err(Error::other)?.0))
    }
}

pub(crate) struct Socket(pub WebSocketStream<TcpStream>);

impl Socket {
    pub(crate) async fn send(&mut self, message: Value) -> io::Result<()> {
        self.0.send(Message::text(message.to_string())).await.map_err(Error::other)
    }

    /// The next text message. Nothing is lost if the wait is cancelled.
    pub(crate) async fn receive(&mut self) -> io::Result<Utf8Bytes> {
        loop {
            match self.0.next().await.ok_or(Error::other("closed"))?.map_err(Error::other)? {
                Message::Text(text) => return Ok(text),
                Message::Close(Some(frame)) => return Err(Error::other(frame.to_string())),
                _ => {}
            }
        }
    }
}

/// The action that plays `choice` at `step`.
pub(crate) fn play(step: u64, choice: &str) -> Value {
    json!({"type": "move", "step": step, "move": choice})
}

/// The socket message that does `action` in `game`.
pub(crate) fn act(game: &str, action: Value) -> Value {
    json!({"type": "act", "id": 1, "game": game, "action": action})
}
