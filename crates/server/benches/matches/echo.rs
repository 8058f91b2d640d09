//! The least that a WebSocket server can do.

use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpListener;
use tokio_tungstenite::accept_async_with_config;

use crate::{Socket, small_buffers};

pub async fn serve() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("Listening at http://{}/", listener.local_addr().unwrap());
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).unwrap();
        tokio::spawn(async move {
            let socket = accept_async_with_config(stream, Some(small_buffers())).await;
            let (sink, messages) = socket.unwrap().split();
            messages.forward(sink).await.ok();
        });
    }
}

pub async fn time(socket: &mut Socket, message: String) -> Duration {
    let sent = Instant::now();
    socket.send(message.into()).await.unwrap();
    socket.next().await.unwrap().unwrap();
    sent.elapsed()
}
