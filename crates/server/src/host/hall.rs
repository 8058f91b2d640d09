//! The matches that this server has connections to: finding one, and starting one.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use super::{
    database::{Applicant, Seat},
    denial::Denial,
    outbox::Outbox,
    room::{Room, Slot},
    secrets::{Key, fingerprint, player_hash},
    services::Services,
};
use crate::{
    link::CODE_LENGTH,
    protocol::{self, Entry, Guest, SetUp},
};

pub struct Hall {
    pub services: Arc<Services>,
    /// A match is in memory only while a connection holds it.
    slots: Mutex<HashMap<String, Weak<Slot>>>,
}

/// A guest as they would sit, with this token.
pub fn applicant(guest: &Guest, token: &str) -> Result<Applicant, Denial> {
    let seat = Seat {
        fingerprint: fingerprint(token),
        coach: guest.coach,
        player: guest.player.as_ref().map(player_hash).transpose()?,
        bot: guest.bot,
    };
    let name = guest.name.clone();
    Ok(Applicant { name, seat })
}

impl Hall {
    pub fn new(services: Services) -> Self {
        Self {
            services: services.into(),
            slots: Mutex::default(),
        }
    }

    pub async fn create(
        &self,
        outbox: &Outbox,
        guest: &Guest,
        set_up: &SetUp,
    ) -> Result<Arc<Slot>, Denial> {
        let (services, database) = (&self.services, &self.services.database);
        let key = Key::new(guest.key.as_deref())?;
        let mut entry = Entry::new(&key.code());
        let token = key.token(&entry.code);
        if database.revision(&entry.code).await?.is_none() {
            let mut record = services.new_record(set_up)?;
            let creator = applicant(guest, &token)?;
            services.check_name(&creator).await?;
            services.quota.take_match(database, outbox.origin).await?;
            record.sit(0, &creator);
            if database
                .add_match(&entry.code, &record, services.limits.matches)
                .await?
            {
                services.metrics.matches.inc();
            } else if database.revision(&entry.code).await?.is_none() {
                return Err(Denial::TooManyMatches);
            }
        }
        entry.token = Some(token);
        self.join(outbox, guest, &entry).await
    }

    pub async fn join(
        &self,
        outbox: &Outbox,
        guest: &Guest,
        entry: &Entry,
    ) -> Result<Arc<Slot>, Denial> {
        let key = Key::new(guest.key.as_deref())?;
        let code = tidy(&entry.code)?;
        let slot = self.slot(&code);
        let mut held = slot.lock().await;
        let room = self.load(code, &slot, &mut held).await?;
        let token = entry.token.clone().unwrap_or_else(|| room.token_of(&key));
        room.enter(outbox, guest, entry, token).await?;
        Ok(slot.clone())
    }

    pub async fn look(&self, code: &str) -> Result<protocol::Room, Denial> {
        let code = tidy(code)?;
        let slot = self.slot(&code);
        let mut held = slot.lock().await;
        Ok(self.load(code, &slot, &mut held).await?.description())
    }

    /// The slot of a match, if anyone here is connected to it.
    pub fn live_slot(&self, code: &str) -> Option<Arc<Slot>> {
        self.slots().get(code)?.upgrade()
    }

    pub fn live_slots(&self) -> Vec<Weak<Slot>> {
        let slots = self.slots();
        let live = slots.values().filter(|slot| slot.strong_count() > 0);
        live.cloned().collect()
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<String, Weak<Slot>>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Everyone who asks for a code at one time gets the same slot.
    fn slot(&self, code: &str) -> Arc<Slot> {
        let mut slots = self.slots();
        slots.get(code).and_then(Weak::upgrade).unwrap_or_else(|| {
            // Clearing out only when the map would grow costs little for each entry.
            if slots.len() == slots.capacity() {
                slots.retain(|_, slot| slot.strong_count() > 0);
                let live = slots.len();
                slots.reserve(live);
            }
            let slot = Arc::default();
            slots.insert(code.into(), Arc::downgrade(&slot));
            slot
        })
    }

    /// The match as the database has it now, so a newcomer is never behind a player on another server.
    async fn load<'a>(
        &self,
        code: String,
        slot: &Arc<Slot>,
        held: &'a mut Option<Room>,
    ) -> Result<&'a mut Room, Denial> {
        let (services, database) = (&self.services, &self.services.database);
        let room = match held {
            Some(room) => {
                room.catch_up().await?;
                room
            }
            None => {
                let Some(record) = database.record(&code).await? else {
                    let days = services.limits.days;
                    return Err(Denial::NoSuchMatch { code, days });
                };
                let room = Room::open(code, record, services.clone(), Arc::downgrade(slot));
                held.insert(room.await?)
            }
        };
        room.check_not_cancelled()?;
        Ok(room)
    }
}

pub fn tidy(code: &str) -> Result<String, Denial> {
    let code = code.trim().to_ascii_lowercase();
    if code.len() != CODE_LENGTH || code.contains(char::is_control) {
        return Err(Denial::BadCode);
    }
    Ok(code)
}
