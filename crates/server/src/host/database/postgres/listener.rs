//! The connection on which a server shows that it lives, and trades hints with the others.
//!
//! Hints travel apart from the writes that they speak of, as a transaction with a `NOTIFY` in it
//! cannot share its sync of the disk. One can be lost only with a connection or a server, and then
//! every server reads everything.

use std::{convert::Infallible, future::poll_fn, sync::atomic::Ordering::Relaxed, time::Duration};

use tokio::{
    sync::mpsc,
    time::{MissedTickBehavior, interval, sleep, timeout},
};
use tokio_postgres::{AsyncMessage, Client};

use super::{Hint, OpenError, PATIENCE, Postgres};

const BETWEEN_HEARTBEATS: Duration = Duration::from_secs(1);
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(200);
/// In bytes. PostgreSQL refuses a longer notification.
const LONGEST_HINT: usize = 7999;
/// In one statement.
const MOST_HINTS: usize = 200;

pub(super) const HEARTBEAT: &str =
    "INSERT INTO servers VALUES ($1, now()) ON CONFLICT (id) DO UPDATE SET seen = now()";

impl Postgres {
    pub async fn listen(&self, heard: &mpsc::UnboundedSender<Hint>) {
        let mut unsent = self.unsent.lock().await;
        loop {
            let Err(cause) = self.stay_connected(&mut unsent, heard).await;
            self.is_out_of_reach.store(true, Relaxed);
            self.log(format!("The database is out of reach: {cause}"))
                .await;
            while unsent.try_recv().is_ok() {}
            sleep(BETWEEN_ATTEMPTS).await;
        }
    }

    /// Tells every server to read everything, and waits until that has gone.
    pub async fn announce(&self) -> super::Result<()> {
        let client = self.connection().await?;
        let sent = timeout(PATIENCE, self.notify(&client, [Hint::Everything])).await;
        self.settle(client, sent.ok(), super::DatabaseError::Write)
            .await
    }

    async fn stay_connected(
        &self,
        unsent: &mut mpsc::UnboundedReceiver<Hint>,
        heard: &mpsc::UnboundedSender<Hint>,
    ) -> Result<Infallible, OpenError> {
        let (client, mut connection) = patiently(self.config.connect(self.tls.clone())).await?;
        let receive = async {
            while let Some(message) = poll_fn(|context| connection.poll_message(context)).await {
                if let AsyncMessage::Notification(notification) = message?
                    && let Ok((sender, hint)) =
                        serde_json::from_str::<(u64, _)>(notification.payload())
                    && sender != self.server
                {
                    heard.send(hint).ok();
                }
            }
            Err(OpenError::Closed)
        };
        tokio::select! {
            ended = receive => ended,
            ended = self.speak(&client, unsent, heard) => ended,
        }
    }

    async fn speak(
        &self,
        client: &Client,
        unsent: &mut mpsc::UnboundedReceiver<Hint>,
        heard: &mpsc::UnboundedSender<Hint>,
    ) -> Result<Infallible, OpenError> {
        let begin = "SET synchronous_commit = off; LISTEN headstring;
            DELETE FROM servers WHERE seen < now() - INTERVAL '1 day'";
        patiently(client.batch_execute(begin)).await?;
        let mut live = patiently(self.beat(client)).await?;
        if self.is_out_of_reach.swap(false, Relaxed) {
            self.log("The database is in reach again.".into()).await;
        }
        self.send(Hint::Everything);
        heard.send(Hint::Everything).ok();

        let mut heartbeat = interval(BETWEEN_HEARTBEATS);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut hints = vec![];
        loop {
            tokio::select! {
                _ = heartbeat.tick() => {
                    let now_live = patiently(self.beat(client)).await?;
                    if now_live != live {
                        live = now_live;
                        heard.send(Hint::Everything).ok();
                    }
                }
                _ = unsent.recv_many(&mut hints, MOST_HINTS) => {
                    patiently(self.notify(client, hints.drain(..))).await?;
                }
            }
        }
    }

    /// Shows that this server lives, and says which do.
    async fn beat(&self, client: &Client) -> Result<Vec<i64>, tokio_postgres::Error> {
        client
            .execute(HEARTBEAT, &[&self.server.cast_signed()])
            .await?;
        let live = client
            .query("SELECT id FROM live_servers ORDER BY id", &[])
            .await?;
        live.iter().map(|row| row.try_get(0)).collect()
    }

    async fn notify(
        &self,
        client: &Client,
        hints: impl IntoIterator<Item = Hint>,
    ) -> Result<(), tokio_postgres::Error> {
        let written = |hint| serde_json::to_string(&(self.server, hint)).ok();
        let mut payloads = Vec::from_iter(hints.into_iter().filter_map(written));
        payloads.retain(|payload| payload.len() <= LONGEST_HINT);
        let text = "SELECT pg_notify('headstring', payload) FROM unnest($1) AS payload";
        let parameters = [(&payloads as _, tokio_postgres::types::Type::TEXT_ARRAY)];
        client.query_typed(text, &parameters).await.map(drop)
    }
}

async fn patiently<T>(
    work: impl Future<Output = Result<T, tokio_postgres::Error>>,
) -> Result<T, OpenError> {
    Ok(timeout(PATIENCE, work)
        .await
        .map_err(|_| OpenError::Silent)??)
}
