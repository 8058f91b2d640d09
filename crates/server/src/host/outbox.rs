//! What waits to be sent to one client. Posting never waits, so a slow client holds up nobody.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{Notify, mpsc};

use super::limits::BACKLOG;
use crate::protocol::Reply;

#[derive(Clone)]
pub struct Outbox {
    messages: mpsc::Sender<Utf8Bytes>,
    closed: Arc<Notify>,
}

pub struct Collection {
    messages: mpsc::Receiver<Utf8Bytes>,
    closed: Arc<Notify>,
}

/// Clones share the text, so a reply is written out once for a whole match.
pub fn written(reply: &Reply) -> Utf8Bytes {
    let text = serde_json::to_string(reply);
    text.expect("a reply has only text for keys").into()
}

impl Outbox {
    pub fn new() -> (Self, Collection) {
        let ((sender, messages), closed) = (mpsc::channel(BACKLOG), Arc::new(Notify::new()));
        let outbox = Self {
            messages: sender,
            closed: closed.clone(),
        };
        (outbox, Collection { messages, closed })
    }

    pub fn tell(&self, reply: &Reply) {
        self.post(written(reply));
    }

    /// A client that would miss this is disconnected, and catches up when it joins again.
    pub fn post(&self, text: Utf8Bytes) {
        if self.messages.try_send(text).is_err() {
            self.close();
        }
    }

    /// For what may be missed, so that one player's chatter cannot push another out.
    pub fn post_if_room(&self, text: Utf8Bytes) {
        if self.messages.capacity() > BACKLOG / 2 {
            self.post(text);
        }
    }

    pub fn close(&self) {
        self.closed.notify_one();
    }

    pub fn is(&self, other: &Self) -> bool {
        self.messages.same_channel(&other.messages)
    }
}

impl Collection {
    /// `None` once the connection is to close.
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        tokio::select! {
            biased;
            () = self.closed.notified() => None,
            text = self.messages.recv() => text,
        }
    }
}
