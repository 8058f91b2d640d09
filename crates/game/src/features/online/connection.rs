//! The protocol, over a socket.

use bevy::prelude::*;
use headstring_server::{
    Address,
    protocol::{Reply, Request},
};

use crate::{base::socket::Socket, platform::socket_event::SocketEvent};

/// In letters, of what a server says.
const LONGEST_REASON: usize = 400;

pub struct Connection {
    pub server: Address,
    /// Why there is none at present, unless the first try is still under way.
    pub trouble: Option<String>,
    socket: Socket,
}

#[expect(clippy::large_enum_variant, reason = "each is taken apart at once")]
pub enum Heard {
    Opened,
    Reply(Reply),
    Closed,
    /// A sentence on why the server's message made no sense.
    Garbled(String),
}

impl Connection {
    pub fn open(world: &World, server: Address) -> Self {
        Self {
            socket: Socket::open(world, &server.socket()),
            trouble: None,
            server,
        }
    }

    pub fn send(&self, request: &Request) {
        let text = serde_json::to_string(request);
        self.socket
            .send(text.expect("a request has only text for keys"));
    }

    pub fn receive(&mut self) -> Option<Heard> {
        Some(match self.socket.receive()? {
            SocketEvent::Opened => {
                self.trouble = None;
                Heard::Opened
            }
            SocketEvent::Text(text) => read(&text),
            closed => {
                if let SocketEvent::Closed(cause) = closed {
                    self.trouble = Some(printable(&cause));
                }
                Heard::Closed
            }
        })
    }
}

fn read(text: &str) -> Heard {
    match serde_json::from_str(text) {
        Ok(Reply::Refused(mut refused)) => {
            refused.reason = printable(&refused.reason);
            Heard::Reply(Reply::Refused(refused))
        }
        Ok(reply) => Heard::Reply(reply),
        Err(error) => Heard::Garbled(printable(&format!(
            "This game is too old for the server, or the server is at fault: {error}."
        ))),
    }
}

/// A problem is logged too, so a stranger's words must not command a terminal.
fn printable(words: &str) -> String {
    let letters = words.chars().filter(|letter| !letter.is_control());
    letters.take(LONGEST_REASON).collect()
}
