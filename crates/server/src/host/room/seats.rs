//! Changes to a match's record: a seat is taken or freed, or the match is cancelled.

use super::{ATTEMPTS, Room};
use crate::{
    host::{
        database::{Applicant, Record, Seat},
        denial::Denial,
        limits::MOST_FREED,
        outbox::Outbox,
        secrets::Key,
    },
    protocol::{Entry, Reply},
};

impl Room {
    pub fn token_of(&self, key: &Key) -> String {
        if self.record.paired {
            key.seek_token()
        } else {
            key.token(&self.code)
        }
    }

    /// The applicant's own seat, or else an empty one that they now take. `None` is for a watcher.
    pub(super) async fn seat_for(
        &mut self,
        applicant: &Applicant,
        entry: &Entry,
    ) -> Result<Option<usize>, Denial> {
        let asking = &applicant.seat;
        let has_token = |seat: &Seat| seat.fingerprint == asking.fingerprint;
        let is_same = |seat: &Seat| {
            has_token(seat) || (seat.player.is_some() && seat.player == asking.player)
        };
        for _ in 0..ATTEMPTS {
            let record = &self.record;
            let own = (0..self.players()).find(|&seat| record.seat(seat).is_some_and(has_token));
            let was_dismissed = record.dismissed.iter().any(is_same);
            let seat = match (own, record.empty_seat()) {
                (Some(own), _) => return Ok(Some(own)),
                _ if was_dismissed && !entry.watch => return Err(Denial::SeatFreed),
                _ if entry.token.is_some() => return Err(Denial::BadToken),
                _ if entry.watch => return Ok(None),
                (_, None) if entry.play => return Err(Denial::NoSeatLeft),
                (_, None) => return Ok(None),
                (_, Some(empty)) => empty,
            };
            self.services.check_name(applicant).await?;
            if self
                .try_change(|record| record.sit(seat, applicant))
                .await?
            {
                return Ok(Some(seat));
            }
        }
        Err(Denial::Contended)
    }

    pub async fn cancel(&mut self, outbox: &Outbox) -> Result<(), Denial> {
        for _ in 0..ATTEMPTS {
            self.check_creator(outbox)?;
            if let Some(record) = self.try_store(|record| record.cancelled = true).await? {
                self.members.retain(|member| !member.outbox.is(outbox));
                self.adopt(record).await;
                self.note_company().await;
                outbox.tell(&Reply::Cancelled);
                return Ok(());
            }
        }
        Err(Denial::Contended)
    }

    pub async fn free(&mut self, outbox: &Outbox, seat: usize) -> Result<(), Denial> {
        let taken = self.record.seat(seat).filter(|_| seat > 0).cloned();
        for _ in 0..ATTEMPTS {
            self.check_creator(outbox)?;
            let is_still_there = |taken: &Seat| {
                self.record
                    .seat(seat)
                    .is_some_and(|it| it.fingerprint == taken.fingerprint)
            };
            let taken = taken.clone().filter(is_still_there);
            let taken = taken.ok_or(Denial::NobodyToFree)?;
            if self.record.dismissed.len() >= MOST_FREED {
                return Err(Denial::TooManyFreed);
            }
            let free = |record: &mut Record| {
                record.seats[seat] = None;
                record.forget_name(seat);
                record.dismissed.push(taken);
                record.offer = None;
            };
            if self.try_change(free).await? {
                self.note_company().await;
                return Ok(());
            }
        }
        Err(Denial::Contended)
    }

    pub(super) fn can_cancel(&self) -> bool {
        !self.record.paired && self.now.number == 0
    }

    fn check_creator(&self, outbox: &Outbox) -> Result<(), Denial> {
        if self.seat_of(outbox)? != 0 || self.record.paired {
            Err(Denial::NotTheCreator)
        } else if !self.can_cancel() {
            Err(Denial::Begun)
        } else {
            Ok(())
        }
    }

    /// Changes the record. It is false if another server came first, whose change has now been read.
    pub(super) async fn try_change(
        &mut self,
        change: impl FnOnce(&mut Record),
    ) -> Result<bool, Denial> {
        let Some(record) = self.try_store(change).await? else {
            return Ok(false);
        };
        self.adopt(record).await;
        Ok(true)
    }

    async fn try_store(
        &mut self,
        change: impl FnOnce(&mut Record),
    ) -> Result<Option<Record>, Denial> {
        let mut record = self.record.clone();
        change(&mut record);
        let stored = self
            .services
            .database
            .replace_record(&self.code, &record)
            .await;
        if stored.inspect_err(|_| self.suffer_failed_write())? {
            record.revision += 1;
            return Ok(Some(record));
        }
        self.catch_up().await?;
        self.check_not_cancelled()?;
        Ok(None)
    }

    /// Takes in a record that this server or another has stored. The caller describes the room.
    pub(super) async fn adopt(&mut self, record: Record) {
        let was_full = self.is_full();
        let old = std::mem::replace(&mut self.record, record);
        self.record.name_seats(&mut self.now.play);
        if let Err(cancelled) = self.check_not_cancelled() {
            self.members
                .drain(..)
                .for_each(|it| it.outbox.dismiss(&cancelled));
        }
        let fingerprint = |record: &Record, seat| Some(record.seat(seat)?.fingerprint.clone());
        let has_changed = |seat| fingerprint(&old, seat) != fingerprint(&self.record, seat);
        for member in self
            .members
            .extract_if(.., |it| it.seat.is_some_and(has_changed))
        {
            member.outbox.dismiss(&Denial::SeatFreed);
        }
        let is_reseated = (0..self.now.play.names().len()).any(has_changed);
        if is_reseated {
            if let Some(clock) = &mut self.clock {
                clock.set_for(&self.record, &self.now);
            }
            // If they cannot be read now, the old ones are shown until the next change.
            self.read_ratings().await.ok();
        }
        if is_reseated && (was_full || self.is_full()) {
            self.tell_all(&self.state());
        }
    }

    pub(super) async fn read_ratings(&mut self) -> Result<(), Denial> {
        let mut ratings = vec![None; self.players()];
        for (seat, points) in ratings.iter_mut().enumerate() {
            if let Some(player) = self.record.seat(seat).and_then(|it| it.player.as_ref()) {
                let family = self.services.family(&self.record.start.game)?;
                *points = Some(
                    self.services
                        .database
                        .rating(player, &family)
                        .await?
                        .points(),
                );
            }
        }
        self.ratings = ratings;
        Ok(())
    }
}
