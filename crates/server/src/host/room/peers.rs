//! Keeping in step with other servers, and with this one's next run, through the database.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use super::{Room, Slot, clock::Running};
use crate::{
    host::{
        database::{Company, Hint, Listing, Note, Record},
        denial::Denial,
    },
    protocol::Reply,
};

const BETWEEN_MENDS: Duration = Duration::from_millis(500);

/// All that calls for a new note when it changes. Time that merely passes does not.
#[derive(Default, PartialEq)]
pub struct Noted {
    company: Company,
    listing: Option<Box<Listing>>,
    away: Vec<usize>,
    has_begun: bool,
    refunds: u32,
}

impl Room {
    pub async fn take_hint(&mut self, hint: Hint) {
        let done = match hint {
            Hint::Chatter(_, reply) => {
                if !matches!(*reply, Reply::Aimed { number, .. } if number != self.now.number) {
                    self.pass_on(&reply, None);
                }
                Ok(())
            }
            // A first move also changes the record.
            Hint::Moved(_) if self.now.number > 0 => self.read_moves().await,
            Hint::Moved(_) | Hint::Changed(_) => self.catch_up().await,
            Hint::Everything => {
                // If this server was taken for dead, another may have deleted its note.
                self.noted = None;
                self.catch_up().await
            }
        };
        match done {
            Ok(()) => self.write_note().await,
            Err(_) => self.mend_later(),
        }
    }

    /// Reads whatever others have stored, and tells everyone here.
    pub async fn catch_up(&mut self) -> Result<(), Denial> {
        let services = self.services.clone();
        let database = &services.database;
        let before = self.outline();
        // The notes come first, so that none speaks of a move that is not read.
        let notes = database.notes(&self.code).await?;
        if database.revision(&self.code).await? != Some(self.record.revision) {
            let stored = database.record(&self.code).await?;
            let removed = || Record {
                cancelled: true,
                ..self.record.clone()
            };
            self.adopt(stored.unwrap_or_else(removed)).await;
        }
        self.read_moves().await?;
        self.take_notes(notes);
        if self.outline() != before {
            self.describe_to_all();
        }
        Ok(())
    }

    async fn read_moves(&mut self) -> Result<(), Denial> {
        let database = &self.services.database;
        for (moved, after) in database.moves_after(&self.code, self.now.number).await? {
            self.announce(moved, after).await;
        }
        Ok(())
    }

    pub(super) fn take_notes(&mut self, notes: Vec<Note>) {
        self.elsewhere.clear();
        for Note { company, timers } in notes {
            if let Some((clock, timers)) = self.clock.as_mut().zip(timers) {
                clock.merge(&timers);
            }
            if company != Company::default() {
                self.elsewhere.push(company);
            }
        }
        self.run_clock();
    }

    /// A lone server needs a note only for the lobby, and so that a restart gives no time back.
    pub(super) async fn write_note(&mut self) {
        let database = &self.services.database;
        if !database.is_shared() && !self.record.open && self.clock.is_none() {
            return;
        }
        let noted = self.to_be_noted();
        if self.noted.as_ref() == Some(&noted) {
            return;
        }
        let note = Note {
            company: noted.company.clone(),
            timers: self.clock.as_ref().map(|clock| clock.timers()),
        };
        match database
            .save_note(&self.code, &note, noted.listing.as_deref())
            .await
        {
            Ok(()) => self.noted = Some(noted),
            Err(_) => {
                self.noted = None;
                self.mend_later();
            }
        }
    }

    fn to_be_noted(&self) -> Noted {
        let mut noted = Noted::default();
        for member in &self.members {
            noted.company.watchers += usize::from(member.seat.is_none());
            noted.company.connected.extend(member.seat);
            noted
                .company
                .responsive
                .extend(member.seat.filter(|_| !member.is_silent));
        }
        if let Some(creator) = self.members_at(0).next()
            && self.record.open
            && !self.is_full()
        {
            noted.listing = Some(Box::new(Listing {
                room: self.description(),
                creator: creator.outbox.origin,
            }));
        }
        if let Some(clock) = &self.clock {
            let timers = clock.timers();
            noted.has_begun = timers.has_begun;
            noted.refunds = timers.refunds;
            if let Running::Away(seats) = clock.running() {
                noted.away.clone_from(seats);
            }
        }
        noted
    }

    /// The write may have been stored after all, if it was the answer that was lost.
    pub(super) fn suffer_failed_write(&mut self) {
        self.restart_clock();
        self.mend_later();
    }

    /// Keeps the match in memory until the database has been read and told again. Other servers
    /// would otherwise see players here who have left.
    fn mend_later(&mut self) {
        if let Some(slot) = self.slot.upgrade()
            && self.services.database.is_shared()
            && !self.is_mending
        {
            self.is_mending = true;
            spawn_mend(slot);
        }
    }
}

fn spawn_mend(slot: Arc<Slot>) {
    tokio::spawn(async move {
        sleep(BETWEEN_MENDS).await;
        if let Some(room) = &mut *slot.lock().await {
            room.is_mending = false;
            // Writing the note again has the other servers read too.
            room.take_hint(Hint::Everything).await;
        }
    });
}
