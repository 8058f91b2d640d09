//! A WebSocket on a thread of its own. `web/page/sockets.js` is the same for a browser.

use std::{error::Error, thread, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    runtime,
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::{Instant, interval_at, sleep, timeout},
};
use tokio_tungstenite::{connect_async_with_config, tungstenite::Message};

use crate::platform::socket_event::SocketEvent;

/// For connecting, for sending, and for the answer to a ping.
const PATIENCE: Duration = Duration::from_secs(10);
/// The wait before trying again doubles from the one to the other.
const SHORTEST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(4);

pub struct Line {
    outgoing: UnboundedSender<String>,
    incoming: UnboundedReceiver<SocketEvent>,
}

impl Line {
    pub fn open(url: &str, wake: impl Fn() + Send + 'static) -> Self {
        let ((outgoing, to_send), (events, incoming)) = (unbounded_channel(), unbounded_channel());
        let url = url.to_owned();
        let tell = move |event| events.send(event).map_or((), |()| wake());
        thread::spawn(
            move || match runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(stay_connected(&url, to_send, tell)),
                Err(error) => tell(SocketEvent::Closed(error.to_string())),
            },
        );
        Self { outgoing, incoming }
    }

    pub fn send(&self, text: String) {
        self.outgoing.send(text).ok();
    }

    pub fn receive(&mut self) -> Option<SocketEvent> {
        self.incoming.try_recv().ok()
    }
}

async fn stay_connected(
    url: &str,
    mut to_send: UnboundedReceiver<String>,
    tell: impl Fn(SocketEvent),
) {
    let mut wait = SHORTEST_WAIT;
    while !to_send.is_closed() {
        let started = Instant::now();
        if let Err(error) = converse(url, &mut to_send, &tell).await {
            tell(SocketEvent::Closed(error.to_string()));
        }
        wait = match started.elapsed() > LONGEST_WAIT {
            true => SHORTEST_WAIT,
            false => LONGEST_WAIT.min(2 * wait),
        };
        // At random, so that a restarted server is not met by everyone at once.
        sleep(wait.mul_f64(0.5 + fastrand::f64() / 2.0)).await;
    }
}

/// It ends well only when the line is dropped.
async fn converse(
    url: &str,
    to_send: &mut UnboundedReceiver<String>,
    tell: impl Fn(SocketEvent),
) -> Result<(), Box<dyn Error>> {
    const SILENT: &str = "the server does not answer";
    let connected = timeout(PATIENCE, connect_async_with_config(url, None, true)).await;
    let (mut socket, _) = connected.map_err(|_| SILENT)??;
    while to_send.try_recv().is_ok() {}
    tell(SocketEvent::Opened);

    let (mut heartbeat, mut is_heard) = (interval_at(Instant::now() + PATIENCE, PATIENCE), true);
    loop {
        let message = tokio::select! {
            message = socket.next() => {
                is_heard = true;
                if let Message::Text(text) = message.ok_or("the server has closed the connection")?? {
                    tell(SocketEvent::Text(text.as_str().into()));
                }
                continue;
            }
            text = to_send.recv() => text.map_or(Message::Close(None), Message::text),
            _ = heartbeat.tick() => {
                heartbeat.reset();
                std::mem::take(&mut is_heard).then(|| Message::Ping(Vec::new().into())).ok_or(SILENT)?
            }
        };
        let is_last = message.is_close();
        timeout(PATIENCE, socket.send(message))
            .await
            .map_err(|_| SILENT)??;
        if is_last {
            return Ok(());
        }
    }
}
