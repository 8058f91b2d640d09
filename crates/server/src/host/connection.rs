//! One client's WebSocket.

use std::{future::pending, mem, sync::Arc};

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until, timeout};

use super::{
    denial::Denial,
    gate::Origin,
    hall::Hall,
    limits::{
        BETWEEN_LISTS, HEARTBEAT, LONGEST_MESSAGE, LONGEST_SILENCE, MESSAGE_BURST,
        MESSAGES_A_SECOND, PATIENCE,
    },
    outbox::{Outbox, written},
    pairing::{Pairing, Waiting},
    read,
    room::Slot,
};
use crate::protocol::{Entry, Lobby, Refused, Reply, Request};

struct Client {
    hall: Arc<Hall>,
    pairing: Arc<Pairing>,
    outbox: Outbox,
    place: Place,
    /// The lobby as it last had it, if it follows that, and when to look again.
    followed: Option<(Box<Lobby>, Instant)>,
    /// The messages that it may still send, as of when it was last heard.
    allowance: f64,
}

#[derive(Default)]
enum Place {
    #[default]
    Lobby,
    Seeking(Box<Waiting>),
    Match(Arc<Slot>),
}

pub async fn serve(mut socket: WebSocket, hall: Arc<Hall>, pairing: Arc<Pairing>, origin: Origin) {
    let (outbox, mut collection) = Outbox::new(origin);
    let mut client = Client {
        hall,
        pairing,
        outbox,
        place: Place::Lobby,
        followed: None,
        allowance: MESSAGE_BURST,
    };
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut is_open = true;
    while is_open {
        let next_list = client.followed.as_ref().map(|(_, due)| *due);
        // Sending comes first, so a client that reads nothing is not read either.
        is_open = tokio::select! {
            biased;
            message = collection.next() => match message {
                Some(Message::Close(_)) => {
                    close(&mut socket).await;
                    false
                }
                Some(message) => send(&mut socket, message).await,
                None => false,
            },
            message = socket.recv() => match message {
                Some(Ok(message)) => {
                    // Boxed, as every idle connection would otherwise hold room for it.
                    Box::pin(client.hear(message)).await;
                    true
                }
                Some(Err(error)) => {
                    refuse(&mut socket, &Denial::Unreadable(error)).await;
                    false
                }
                None => false,
            },
            entry = client.place.paired() => {
                Box::pin(client.sit_down(entry)).await;
                true
            }
            () = sleep_until(next_list.unwrap_or_else(Instant::now)), if next_list.is_some() => {
                // If the database fails, the client keeps the list that it has.
                Box::pin(client.follow_lobby()).await.ok();
                true
            }
            () = sleep_until(client.outbox.last_heard() + LONGEST_SILENCE) => false,
            _ = heartbeat.tick() => {
                client.outbox.ping();
                true
            }
        };
    }
    Box::pin(client.leave()).await;
}

/// The last words on a connection.
pub async fn refuse(socket: &mut WebSocket, denial: &Denial) {
    if send(socket, written(&Reply::Refused(denial.into()))).await {
        close(socket).await;
    }
}

async fn close(socket: &mut WebSocket) {
    if send(socket, Message::Close(None)).await {
        // Closing with input unread would reset the connection, and could lose the last message.
        let drained = async { while let Some(Ok(_)) = socket.recv().await {} };
        timeout(PATIENCE / 10, drained).await.ok();
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}

impl Place {
    async fn paired(&mut self) -> Result<Entry, Denial> {
        match self {
            Self::Seeking(waiting) => waiting.paired().await,
            _ => pending().await,
        }
    }
}

impl Client {
    async fn hear(&mut self, message: Message) {
        let earned = self.outbox.last_heard().elapsed().as_secs_f64() * MESSAGES_A_SECOND;
        self.allowance = (self.allowance + earned).min(MESSAGE_BURST);
        self.outbox.note_heard();
        let request = match message {
            Message::Text(text) if text.len() <= LONGEST_MESSAGE => read::request(&text),
            Message::Text(_) | Message::Binary(_) => Err(Denial::TooLong),
            _ => Ok(None),
        };
        let number = match request {
            Ok(Some(Request::Move { number, .. })) => Some(number),
            _ => None,
        };
        let done = if self.allowance < 1.0 {
            Err(Denial::TooFast)
        } else {
            self.allowance -= 1.0;
            match request {
                Ok(Some(request)) => self.carry_out(request).await,
                unread => unread.map(drop),
            }
        };
        // Its answers to pings went unread meanwhile, which is no silence of its own.
        self.outbox.note_heard();
        if let Err(denial) = done {
            self.deny(&denial, number);
        }
    }

    fn deny(&self, denial: &Denial, number: Option<u64>) {
        let metrics = &self.hall.services.metrics;
        metrics.refusals.inc();
        if let Denial::Database(_) = denial {
            metrics.database_errors.inc();
        }
        let refused = Refused {
            number,
            ..denial.into()
        };
        let must_close = refused.try_again;
        self.outbox.tell(&Reply::Refused(refused));
        if must_close {
            self.outbox.close();
        }
    }

    /// Sends the lobby, unless the client has it as it is.
    async fn follow_lobby(&mut self) -> Result<(), Denial> {
        let due = Instant::now() + BETWEEN_LISTS;
        self.followed.iter_mut().for_each(|(_, old)| *old = due);
        let lobby = self.hall.services.lobby().await?;
        if self.followed.as_ref().is_none_or(|(old, _)| **old != lobby) {
            self.outbox.tell(&Reply::Lobby(lobby.clone()));
            self.followed = Some((lobby.into(), due));
        }
        Ok(())
    }

    async fn carry_out(&mut self, request: Request) -> Result<(), Denial> {
        let (hall, outbox) = (&self.hall, &self.outbox);
        match request {
            Request::Create { guest, set_up } => {
                self.check_free()?;
                self.place = Place::Match(hall.create(outbox, &guest, &set_up).await?);
            }
            Request::Join { guest, entry } => {
                self.check_free()?;
                self.place = Place::Match(hall.join(outbox, &guest, &entry).await?);
            }
            Request::Seek { guest, game } => {
                self.check_free()?;
                let waiting = self.pairing.seek(outbox.origin, guest, &game).await?;
                self.place = Place::Seeking(waiting.into());
                outbox.tell(&Reply::Seeking);
            }
            Request::Cancel if matches!(self.place, Place::Seeking(_)) => {
                self.leave().await;
                self.outbox.tell(&Reply::Cancelled);
            }
            Request::Look { code } => outbox.tell(&Reply::Room(hall.look(&code).await?)),
            Request::List => outbox.tell(&Reply::Lobby(hall.services.lobby().await?)),
            Request::Follow => {
                self.followed = None;
                self.follow_lobby().await?;
            }
            Request::Leaders { game, player } => {
                let leaders = hall.services.leaders(&game, player.as_ref()).await?;
                outbox.tell(&Reply::Leaders(leaders));
            }
            Request::Ping => outbox.tell(&Reply::Pong),
            request => self.take_part(request).await?,
        }
        Ok(())
    }

    fn check_free(&self) -> Result<(), Denial> {
        match self.place {
            Place::Lobby => Ok(()),
            Place::Seeking(_) => Err(Denial::Seeking),
            Place::Match(_) => Err(Denial::InAMatch),
        }
    }

    async fn take_part(&self, request: Request) -> Result<(), Denial> {
        let Place::Match(slot) = &self.place else {
            return Err(Denial::InNoMatch);
        };
        let mut held = slot.lock().await;
        let (room, outbox) = (held.as_mut().ok_or(Denial::InNoMatch)?, &self.outbox);
        room.check_not_cancelled()?;
        match request {
            Request::Move { number, play } => room.make_move(outbox, number, play).await,
            Request::Aim { number, play } => room.aim(outbox, number, play),
            Request::Say { phrase } => room.say(outbox, phrase),
            Request::Offer {
                number,
                agree: false,
                ..
            } => room.decline(outbox, number).await,
            Request::Offer { number, what, .. } => room.agree(outbox, number, what, None).await,
            Request::OfferOf {
                number,
                what,
                asker,
            } => room.agree(outbox, number, what, Some(asker)).await,
            Request::Cancel => room.cancel(outbox).await,
            Request::Free { seat } => room.free(outbox, seat).await,
            _ => Ok(()),
        }
    }

    /// Joins the match that a seek has led to.
    async fn sit_down(&mut self, entry: Result<Entry, Denial>) {
        let Place::Seeking(waiting) = mem::take(&mut self.place) else {
            return;
        };
        let joined = match entry {
            Ok(entry) => self.hall.join(&self.outbox, &waiting.guest, &entry).await,
            Err(denial) => Err(denial),
        };
        match joined {
            Ok(slot) => self.place = Place::Match(slot),
            Err(denial) => self.deny(&denial, None),
        }
    }

    async fn leave(&mut self) {
        match mem::take(&mut self.place) {
            Place::Lobby => {}
            Place::Seeking(waiting) => self.pairing.withdraw(*waiting).await,
            Place::Match(slot) => {
                if let Some(room) = &mut *slot.lock().await {
                    room.leave(&self.outbox).await;
                }
            }
        }
    }
}
