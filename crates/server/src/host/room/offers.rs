//! What happens only if every player agrees: an undo, and a rematch.

use headstring_rules::Move;

use super::{ATTEMPTS, Room};
use crate::{
    MoveError,
    host::{
        database::{Pace, Stand},
        denial::Denial,
        outbox::Outbox,
    },
    protocol::{Moved, Offer, Play, Proposal, TakenBack},
};

impl Room {
    /// The offer that stands. Any move ends one.
    pub(super) fn offer(&self) -> Option<&Offer> {
        let (number, offer) = self.record.offer.as_ref()?;
        (*number == self.now.number).then_some(offer)
    }

    /// Agrees to the offer that stands, or else makes one. With an `asker`, only that seat's offer is meant.
    pub async fn agree(
        &mut self,
        outbox: &Outbox,
        number: u64,
        what: Proposal,
        asker: Option<usize>,
    ) -> Result<(), Denial> {
        let seat = self.seat_of(outbox)?;
        let services = self.services.clone();
        services
            .quota
            .take_move(&services.database, outbox.origin)
            .await?;
        let is_meant =
            |offer: &Offer| offer.what == what && asker.is_none_or(|asker| asker == offer.by[0]);
        for _ in 0..ATTEMPTS {
            self.check_number(number)?;
            let needed = self.seats_to_agree();
            if !needed.contains(&seat) {
                return Err(Denial::HasLeft);
            }
            let mut offer = match self.offer().cloned().filter(is_meant) {
                Some(standing) => standing,
                None if asker.is_none_or(|asker| asker == seat) => {
                    self.new_offer(what, seat).await?
                }
                None => return Err(Denial::OfferOff),
            };
            if !offer.by.contains(&seat) {
                offer.by.push(seat);
            }
            if needed.iter().all(|seat| offer.by.contains(seat)) {
                return self.carry_out(offer).await;
            }
            if self
                .try_change(|record| record.offer = Some((number, offer)))
                .await?
            {
                self.describe_to_all();
                return Ok(());
            }
        }
        Err(Denial::Contended)
    }

    pub async fn decline(&mut self, outbox: &Outbox, number: u64) -> Result<(), Denial> {
        if !self.seats_to_agree().contains(&self.seat_of(outbox)?) {
            return Err(Denial::HasLeft);
        }
        for _ in 0..ATTEMPTS {
            self.check_number(number)?;
            if self.offer().is_none() || self.try_change(|record| record.offer = None).await? {
                self.describe_to_all();
                return Ok(());
            }
        }
        Err(Denial::Contended)
    }

    /// A rematch brings back the sides that have left.
    fn seats_to_agree(&self) -> Vec<usize> {
        match self.now.play.winner() {
            Some(_) => (0..self.players()).collect(),
            None => self.playing().collect(),
        }
    }

    async fn new_offer(&self, what: Proposal, asker: usize) -> Result<Offer, Denial> {
        let takes_back = match what {
            Proposal::Undo => Some(self.back_to_last_shot(asker).await?),
            Proposal::Rematch if self.now.play.winner().is_some() => None,
            Proposal::Rematch => return Err(Denial::NotOver),
        };
        Ok(Offer {
            what,
            by: vec![asker],
            takes_back,
        })
    }

    async fn back_to_last_shot(&self, asker: usize) -> Result<TakenBack, Denial> {
        if !self.record.start.allowed.undo {
            return Err(Denial::NoUndo);
        }
        let back = self.now.back.ok_or(MoveError::NothingToUndo)?;
        let database = &self.services.database;
        let moves = database.moves_since_shot(&self.code, back, asker).await?;
        let number = moves.last().ok_or(Denial::NoShotToUndo)?.number;
        let then = self.stand_at(number).await?.play;
        // It would seat again a player who has gone, and who has no say in it.
        let returns = |seat| !then.has_left(seat) && !self.seats_to_agree().contains(&seat);
        if (0..self.players()).any(returns) {
            return Err(Denial::NoShotToUndo);
        }
        let shots_by = |seat| moves.iter().filter(|it| it.is_shot_by(seat)).count();
        Ok(TakenBack {
            number,
            steps: moves.len(),
            shots: (0..self.players()).map(shots_by).collect(),
            racks: then.racks_won().into(),
        })
    }

    async fn stand_at(&self, number: u64) -> Result<Stand, Denial> {
        let stored = self
            .services
            .database
            .stand(&self.code, Some(number))
            .await?;
        Ok(stored.unwrap_or_else(|| self.record.first_stand()))
    }

    async fn carry_out(&mut self, offer: Offer) -> Result<(), Denial> {
        let Some(taken) = offer.takes_back else {
            return self.play(self.made_for(offer.by[0], &Move::NextRack)).await;
        };
        let moved = Moved {
            undo: true,
            steps: Some(taken.steps),
            ..self.moved(offer.by[0], Play::default())
        };
        let then = self.stand_at(taken.number).await?;
        let after = Stand {
            number: self.now.number + 1,
            pace: Pace {
                seconds: None,
                rematches: self.now.pace.rematches,
                ..then.pace
            },
            ..then
        };
        self.commit(moved, after).await
    }
}
