//! A match that someone is connected to. It changes only once the change is in the database.

mod clock;
mod company;
mod offers;
mod peers;
mod reports;
mod seats;
mod timekeeping;
mod turns;

use std::sync::{Arc, Weak};

use tokio::sync::Mutex;

use super::{
    database::{Company, Record, Stand},
    denial::{Denial, surviving},
    outbox::{Outbox, written},
    services::Services,
};
use crate::{Referee, protocol::Reply};
use clock::Clock;
use peers::Noted;

/// A change is worked out afresh this often, if other servers keep coming first.
const ATTEMPTS: usize = 8;

/// It is empty until the match has been read from the database.
pub type Slot = Mutex<Option<Room>>;

pub struct Room {
    code: String,
    record: Record,
    referee: Referee,
    now: Stand,
    /// By seat. A seat with no `player` has none.
    ratings: Vec<Option<i32>>,
    members: Vec<Member>,
    /// Those who are connected to other servers.
    elsewhere: Vec<Company>,
    clock: Option<Clock>,
    /// What this server's note says.
    noted: Option<Noted>,
    /// Whether a task is waiting for the database to come back.
    is_mending: bool,
    services: Arc<Services>,
    /// For its own tasks to find it by.
    slot: Weak<Slot>,
}

struct Member {
    /// `None` is a watcher.
    seat: Option<usize>,
    outbox: Outbox,
    /// As the clock last found it.
    is_silent: bool,
}

impl Room {
    pub async fn open(
        code: String,
        record: Record,
        services: Arc<Services>,
        slot: Weak<Slot>,
    ) -> Result<Self, Denial> {
        let referee = || services.rulebook.referee(&record.start);
        let referee = surviving(|| referee().map_err(Denial::Unplayable))?;
        let notes = services.database.notes(&code).await?;
        let stored = services.database.stand(&code, None).await?;
        let now = stored.unwrap_or_else(|| record.first_stand());
        let mut room = Self {
            clock: Clock::new(&record, &now, services.limits.away_seconds),
            code,
            record,
            referee,
            now,
            ratings: vec![],
            members: vec![],
            elsewhere: vec![],
            noted: None,
            is_mending: false,
            services,
            slot,
        };
        room.read_ratings().await?;
        room.take_notes(notes);
        Ok(room)
    }

    pub fn check_not_cancelled(&self) -> Result<(), Denial> {
        if self.record.cancelled {
            let code = self.code.clone();
            return Err(Denial::Cancelled { code });
        }
        Ok(())
    }

    fn players(&self) -> usize {
        self.now.play.names().len()
    }

    /// The seats that have not left a match of three or more sides.
    fn playing(&self) -> impl Iterator<Item = usize> {
        (0..self.players()).filter(|&seat| !self.now.play.has_left(seat))
    }

    fn is_full(&self) -> bool {
        self.record.empty_seat().is_none()
    }

    fn turn(&self) -> Option<usize> {
        let is_on = self.is_full() && self.now.play.winner().is_none();
        is_on.then(|| self.now.play.to_act())
    }

    /// A seat's connections to this server.
    fn members_at(&self, seat: usize) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |it| it.seat == Some(seat))
    }

    fn is_connected(&self, seat: usize) -> bool {
        self.members_at(seat).next().is_some()
            || self.elsewhere.iter().any(|it| it.connected.contains(&seat))
    }

    fn is_responsive(&self, seat: usize) -> bool {
        self.members_at(seat).any(|member| !member.is_silent)
            || self
                .elsewhere
                .iter()
                .any(|it| it.responsive.contains(&seat))
    }

    fn seat_of(&self, outbox: &Outbox) -> Result<usize, Denial> {
        let member = self.members.iter().find(|member| member.outbox.is(outbox));
        member
            .and_then(|member| member.seat)
            .ok_or(Denial::Watching)
    }

    fn tell_all(&self, reply: &Reply) {
        let text = written(reply);
        for member in &self.members {
            member.outbox.post(text.clone());
        }
    }

    fn describe_to_all(&self) {
        self.tell_all(&Reply::Room(self.description()));
    }
}
