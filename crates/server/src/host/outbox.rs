//! What waits to be sent to one client. Posting never waits, so a slow client holds up nobody.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::{Message, Utf8Bytes};
use tokio::{
    sync::{Notify, mpsc},
    time::Instant,
};

use super::{
    denial::Denial,
    gate::Origin,
    limits::{BACKLOG, LONGEST_LAG},
};
use crate::protocol::Reply;

#[derive(Clone)]
pub struct Outbox {
    messages: mpsc::Sender<Message>,
    overflowed: Arc<Notify>,
    signs: Arc<Mutex<SignsOfLife>>,
    pub origin: Origin,
}

struct SignsOfLife {
    last_heard: Instant,
    /// When it was first pinged after that.
    pinged: Option<Instant>,
}

pub struct Collection {
    messages: mpsc::Receiver<Message>,
    overflowed: Arc<Notify>,
}

/// Clones share the text, so a reply is written out once for a whole match.
pub fn written(reply: &Reply) -> Message {
    let text = serde_json::to_string(reply).expect("a reply has only text for keys");
    Message::Text(Utf8Bytes::from(text))
}

impl Outbox {
    pub fn new(origin: Origin) -> (Self, Collection) {
        let (sender, messages) = mpsc::channel(BACKLOG);
        let overflowed = Arc::new(Notify::new());
        let signs = SignsOfLife {
            last_heard: Instant::now(),
            pinged: None,
        };
        let outbox = Self {
            messages: sender,
            overflowed: overflowed.clone(),
            signs: Arc::new(Mutex::new(signs)),
            origin,
        };
        let collection = Collection {
            messages,
            overflowed,
        };
        (outbox, collection)
    }

    pub fn tell(&self, reply: &Reply) {
        self.post(written(reply));
    }

    /// A client that would miss this is disconnected, and catches up when it joins again.
    pub fn post(&self, message: Message) {
        if self.messages.try_send(message).is_err() {
            self.overflowed.notify_one();
        }
    }

    /// For what may be missed, so that one player's chatter cannot push another out.
    pub fn post_if_room(&self, message: Message) {
        if self.messages.capacity() > BACKLOG / 2 {
            self.post(message);
        }
    }

    /// Asks for a sign of life, which a WebSocket library gives by itself.
    pub fn ping(&self) {
        self.signs().pinged.get_or_insert_with(Instant::now);
        self.post_if_room(Message::Ping(Default::default()));
    }

    /// Ends the connection with a reason.
    pub fn dismiss(&self, denial: &Denial) {
        self.tell(&Reply::Refused(denial.into()));
        self.close();
    }

    /// Ends the connection, once all that was posted has been sent.
    pub fn close(&self) {
        self.post(Message::Close(None));
    }

    /// When anything last came from the client.
    pub fn last_heard(&self) -> Instant {
        self.signs().last_heard
    }

    pub fn note_heard(&self) {
        *self.signs() = SignsOfLife {
            last_heard: Instant::now(),
            pinged: None,
        };
    }

    /// Whether a ping has gone unanswered for so long that the link is taken to be down.
    pub fn is_silent(&self) -> bool {
        let pinged = self.signs().pinged;
        pinged.is_some_and(|pinged| pinged.elapsed() > LONGEST_LAG)
    }

    fn signs(&self) -> MutexGuard<'_, SignsOfLife> {
        self.signs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is(&self, other: &Self) -> bool {
        self.messages.same_channel(&other.messages)
    }
}

impl Collection {
    /// `None` once the client has fallen too far behind.
    pub async fn next(&mut self) -> Option<Message> {
        tokio::select! {
            biased;
            () = self.overflowed.notified() => None,
            message = self.messages.recv() => message,
        }
    }
}
