//! Coming, going and talking.

use super::{Member, Room};
use crate::{
    host::{
        database::Seat,
        limits::{MOST_DEVICES, MOST_WATCHERS},
        outbox::{Outbox, written},
        secrets::{Key, fingerprint},
    },
    protocol::{Entry, Guest, History, Phrase, Play, Reply, Seated},
};

impl Room {
    /// Gives a guest their own seat, or else an empty one, or else lets them watch.
    pub async fn enter(
        &mut self,
        outbox: &Outbox,
        guest: &Guest,
        key: &Key,
        entry: &Entry,
    ) -> Result<(), String> {
        let moves = match guest.since {
            Some(since) => Some(
                self.database
                    .moves(&self.code, since, self.now.number)
                    .await?,
            ),
            None => None,
        };
        let token = entry.token.clone().unwrap_or_else(|| key.token(&self.code));
        let (fingerprint, was_full) = (fingerprint(&token), self.is_full());
        let mut seats = self.record.seats.iter();
        let seat = match seats.position(|seat| seat.fingerprint == fingerprint) {
            None if entry.token.is_some() => {
                return Err("That token is for no seat of this match.".into());
            }
            None if !was_full && !entry.watch => Some(self.take_seat(guest, fingerprint).await?),
            own => own,
        };
        self.make_room(seat)?;

        outbox.tell(&Reply::Seated(Seated {
            code: self.code.clone(),
            seat,
            token: seat.map(|_| token),
        }));
        if let Some(moves) = moves {
            let start = self.record.start.clone();
            outbox.tell(&Reply::History(History { start, moves }.into()));
        }
        self.members.push(Member {
            seat,
            outbox: outbox.clone(),
        });
        match self.is_full() == was_full {
            true => outbox.tell(&self.state()),
            false => self.tell_all(&self.state()),
        }
        self.note_company();
        Ok(())
    }

    pub fn leave(&mut self, outbox: &Outbox) {
        self.members.retain(|member| !member.outbox.is(outbox));
        self.note_company();
    }

    pub fn say(&self, outbox: &Outbox, phrase: Phrase) -> Result<(), String> {
        let seat = self.seat_of(outbox)?;
        self.pass_on(&Reply::Said { seat, phrase }, None);
        Ok(())
    }

    /// Aiming crosses with moves as a matter of course, so aim that comes too late is only dropped.
    pub fn aim(&self, outbox: &Outbox, number: u64, play: Play) -> Result<(), String> {
        if self.turn() == Some(self.seat_of(outbox)?) && number == self.now.number {
            // Read and written again, so that nothing but a cue is passed on.
            let shot = play
                .shot
                .is_some()
                .then(|| self.referee.read(&play, &self.now.play));
            let table = self.referee.physics.table();
            let play = Play {
                place: play.place,
                ..shot
                    .transpose()?
                    .map(|shot| Play::of(&shot, table))
                    .unwrap_or_default()
            };
            self.pass_on(&Reply::Aimed { number, play }, Some(outbox));
        }
        Ok(())
    }

    async fn take_seat(&mut self, guest: &Guest, fingerprint: String) -> Result<usize, String> {
        let (mut record, seat) = (self.record.clone(), self.record.seats.len());
        let coach = guest.coach && record.start.allowed.coach;
        record.start.play.rename(seat, &guest.name);
        record.seats.push(Seat { fingerprint, coach });
        self.database.save_record(&self.code, &record).await?;
        (self.now, self.record) = (record.first_stand(), record);
        Ok(seat)
    }

    /// A player is never kept out by their own dead connections.
    fn make_room(&mut self, seat: Option<usize>) -> Result<(), String> {
        let is_alike = |member: &Member| member.seat == seat;
        let alike = self.members.iter().filter(|it| is_alike(it)).count();
        if seat.is_none() && alike >= MOST_WATCHERS {
            return Err(format!("This match already has {MOST_WATCHERS} watchers."));
        }
        if seat.is_some()
            && alike >= MOST_DEVICES
            && let Some(oldest) = self.members.iter().position(is_alike)
        {
            self.members.remove(oldest).outbox.close();
        }
        Ok(())
    }

    fn note_company(&mut self) {
        self.run_clock();
        self.tell_all(&Reply::Room(self.description()));
    }

    fn pass_on(&self, reply: &Reply, but: Option<&Outbox>) {
        let text = written(reply);
        for Member { outbox, .. } in &self.members {
            if but.is_none_or(|but| !but.is(outbox)) {
                outbox.post_if_room(text.clone());
            }
        }
    }
}
