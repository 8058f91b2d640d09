use std::{
    io::ErrorKind,
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use tokio_tungstenite::tungstenite::{self, Error, Message, WebSocket, client::IntoClientRequest};

use super::{Value, json};

/// Far longer than any answer takes, so that a test fails and does not hang.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Client(WebSocket<TcpStream>);

impl Client {
    /// `proxied_for` is the address that a proxy would say it speaks for.
    pub fn connect(address: SocketAddr, proxied_for: Option<&str>) -> Option<Self> {
        let stream = TcpStream::connect(address).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        stream.set_nodelay(true).ok()?;
        let request = format!("ws://{address}/play").into_client_request();
        let mut request = request.unwrap();
        if let Some(origin) = proxied_for {
            let headers = request.headers_mut();
            headers.insert("x-forwarded-for", origin.parse().unwrap());
        }
        Some(Self(tungstenite::client(request, stream).ok()?.0))
    }

    /// A broken link shows at the next read.
    pub fn send_raw(&mut self, message: impl Into<Message>) {
        self.0.send(message.into()).ok();
    }

    pub fn send(&mut self, message: &Value) {
        self.send_raw(message.to_string());
    }

    /// `None` is the end of the connection.
    pub fn read(&mut self) -> Option<Value> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    panic!("the server said nothing")
                }
                Ok(Message::Close(_)) | Err(_) => return None,
                Ok(_) => {}
            }
        }
    }

    /// The next message of this type. No refusal may come before it.
    #[track_caller]
    pub fn until(&mut self, kind: &str) -> Value {
        loop {
            let message = self.read().expect("the connection ended");
            if message["type"] == kind {
                return message;
            }
            assert_ne!(message["type"], "refused", "{message}");
        }
    }

    #[track_caller]
    pub fn ask(&mut self, message: Value, kind: &str) -> Value {
        self.send(&message);
        self.until(kind)
    }

    /// Why this is refused.
    #[track_caller]
    pub fn refusal(&mut self, message: Value) -> String {
        self.send(&message);
        let news = self.news();
        let refused = news.iter().find(|it| it["type"] == "refused");
        let refused = refused.unwrap_or_else(|| panic!("{message} was not refused"));
        refused["reason"].as_str().unwrap().into()
    }

    /// Everything that is on its way, including the answers to all that was sent.
    #[track_caller]
    pub fn news(&mut self) -> Vec<Value> {
        self.send(&json!({"type": "ping"}));
        let next = || Some(self.read().expect("the connection ended"));
        let news = std::iter::from_fn(next).take_while(|it| it["type"] != "pong");
        news.collect()
    }

    /// Waits for a `room` of which something is true.
    #[track_caller]
    pub fn room_where(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.until("room"))
            .find(holds)
            .unwrap()
    }
}
