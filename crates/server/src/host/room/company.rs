//! Coming, going and talking.

use super::{Member, Room};
use crate::{
    host::{
        database::Hint,
        denial::{Denial, surviving},
        hall::applicant,
        limits::{MOST_DEVICES, MOST_WATCHERS},
        outbox::{Outbox, written},
    },
    protocol::{Entry, Guest, History, Phrase, Play, Reply, Seated},
};

impl Room {
    /// Gives a guest their own seat, or else an empty one, or else lets them watch.
    pub async fn enter(
        &mut self,
        outbox: &Outbox,
        guest: &Guest,
        entry: &Entry,
        token: String,
    ) -> Result<(), Denial> {
        let seat = self.seat_for(&applicant(guest, &token)?, entry).await?;
        if seat.is_none() && self.watchers() >= MOST_WATCHERS {
            return Err(Denial::TooManyWatchers);
        }
        // A history is the most that a message can make the server read, so it comes after every check.
        let history = match guest.since {
            Some(since) => Some(self.history(since).await?),
            None => None,
        };
        if let Some(seat) = seat {
            self.make_room_at(seat);
        }
        self.members.push(Member {
            seat,
            outbox: outbox.clone(),
            is_silent: false,
        });
        // Whoever is told of their seat may at once look for the match in the lobby.
        self.run_clock();
        self.write_note().await;

        outbox.tell(&Reply::Seated(Seated {
            code: self.code.clone(),
            seat,
            token: seat.map(|_| token),
        }));
        if let Some(history) = history {
            outbox.tell(&Reply::History(history.into()));
        }
        outbox.tell(&self.state());
        self.describe_to_all();
        Ok(())
    }

    pub async fn leave(&mut self, outbox: &Outbox) {
        self.members.retain(|member| !member.outbox.is(outbox));
        self.note_company().await;
    }

    pub fn say(&self, outbox: &Outbox, phrase: Phrase) -> Result<(), Denial> {
        let seat = self.seat_of(outbox)?;
        self.chatter(Reply::Said { seat, phrase }, None);
        Ok(())
    }

    /// Aiming crosses with moves as a matter of course, so aim that comes too late is only dropped.
    pub fn aim(&self, outbox: &Outbox, number: u64, play: Play) -> Result<(), Denial> {
        if self.turn() == Some(self.seat_of(outbox)?) && number == self.now.number {
            let play = surviving(|| self.referee.check_aim(&play, &self.now.play))?;
            self.chatter(Reply::Aimed { number, play }, Some(outbox));
        }
        Ok(())
    }

    pub(super) fn watchers(&self) -> usize {
        let here = self.members.iter().filter(|it| it.seat.is_none()).count();
        here + self.elsewhere.iter().map(|it| it.watchers).sum::<usize>()
    }

    pub(super) async fn note_company(&mut self) {
        self.run_clock();
        self.write_note().await;
        self.describe_to_all();
    }

    /// Gives aim or a phrase to this server's connections.
    pub(super) fn pass_on(&self, reply: &Reply, but: Option<&Outbox>) {
        let text = written(reply);
        for Member { outbox, .. } in &self.members {
            if but.is_none_or(|but| !but.is(outbox)) {
                outbox.post_if_room(text.clone());
            }
        }
    }

    fn chatter(&self, reply: Reply, but: Option<&Outbox>) {
        self.pass_on(&reply, but);
        if !self.elsewhere.is_empty() {
            let hint = || Hint::Chatter(self.code.clone(), reply.into());
            self.services.database.hint(hint);
        }
    }

    async fn history(&self, since: u64) -> Result<History, Denial> {
        let (database, number) = (&self.services.database, self.now.number);
        Ok(History {
            start: self.record.start.clone(),
            moves: database.moves(&self.code, since, number).await?,
            standings: database.standings(&self.code, since, number).await?,
        })
    }

    /// A player is never kept out by their own dead connections.
    fn make_room_at(&mut self, seat: usize) {
        if self.members_at(seat).count() < MOST_DEVICES {
            return;
        }
        let is_own = |member: &Member| member.seat == Some(seat);
        let dead = (self.members.iter()).position(|it| is_own(it) && it.outbox.is_silent());
        if let Some(index) = dead.or_else(|| self.members.iter().position(is_own)) {
            self.members.remove(index).outbox.dismiss(&Denial::Replaced);
        }
    }
}
