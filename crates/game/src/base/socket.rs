//! A WebSocket, on a desktop and in a browser alike.

use std::sync::Arc;

use bevy::prelude::*;

use crate::platform::{Line, socket_event::SocketEvent};

/// Ends the game's sleep, from any thread. A game without it does not sleep.
#[derive(Resource, Clone)]
pub struct Waker(pub Arc<dyn Fn() + Send + Sync>);

/// A connection to a server that mends itself until it is dropped, and wakes the game when something comes.
pub struct Socket(Line);

impl Socket {
    /// Begins to connect to a `ws` or `wss` address.
    pub fn open(world: &World, url: &str) -> Self {
        let waker = world.get_resource::<Waker>().cloned();
        Self(Line::open(url, move || waker.iter().for_each(|it| it.0())))
    }

    /// Sends a message. While there is no connection, it is lost.
    pub fn send(&self, text: String) {
        self.0.send(text);
    }

    /// The next thing that has happened, without waiting.
    pub fn receive(&mut self) -> Option<SocketEvent> {
        self.0.receive()
    }
}
