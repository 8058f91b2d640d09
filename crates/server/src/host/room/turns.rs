//! Moves.

use std::time::Instant;

use super::{ATTEMPTS, Room};
use crate::{
    host::{
        database::{Pace, Rating, Stand},
        denial::{Denial, surviving},
        limits::MOST_MOVES,
        outbox::Outbox,
        secrets::any_fraction,
    },
    protocol::{Moved, Play, Reply, Verdict},
};

impl Room {
    pub async fn make_move(
        &mut self,
        outbox: &Outbox,
        number: u64,
        mut play: Play,
    ) -> Result<(), Denial> {
        let asked = Instant::now();
        let seat = self.seat_of(outbox)?;
        self.check_number(number)?;
        if self.now.play.winner().is_some() {
            return Err(Denial::Over);
        }
        let services = self.services.clone();
        if !play.concede {
            services
                .quota
                .take_move(&services.database, outbox.origin)
                .await?;
        }
        if self.record.is_public() {
            play = surviving(|| self.referee.with_tremor(play, &self.now.play, any_fraction))?;
        }
        self.play(self.moved(seat, play)).await?;
        services
            .metrics
            .move_seconds
            .observe(asked.elapsed().as_secs_f64());
        Ok(())
    }

    pub(super) fn moved(&self, seat: usize, play: Play) -> Moved {
        Moved {
            number: self.now.number,
            seat,
            play,
            undo: false,
            steps: None,
            late: false,
            forfeit: None,
            ruling: None,
        }
    }

    pub(super) async fn play(&mut self, mut moved: Moved) -> Result<(), Denial> {
        let mut play = self.now.play.clone();
        surviving(|| self.referee.follow(&moved, &mut play))?;
        let shot = play.last_shot();
        moved.ruling = shot.map(|shot| Verdict::of(&shot.ruling));
        // An extension is no step, so an undo passes over it.
        let is_step = play.cursor() > self.now.play.cursor();
        let (back, pace) = if is_step {
            let rolling = shot.map_or(0.0, |shot| shot.motion.duration());
            let seconds = self.clock.as_ref().map(|it| it.whole_time(&play) + rolling);
            (
                self.now.number.try_into().ok(),
                self.pace_after(&moved, seconds),
            )
        } else {
            let seconds = self.clock.as_ref().map(|it| it.extended_time());
            (
                self.now.back,
                Pace {
                    seconds,
                    ..self.now.pace.clone()
                },
            )
        };
        let after = Stand {
            number: self.now.number + 1,
            back,
            play: play.snapshot(),
            pace,
        };
        self.commit(moved, after).await
    }

    fn pace_after(&self, moved: &Moved, seconds: Option<f64>) -> Pace {
        if seconds.is_none() {
            return Pace::default();
        }
        let mut pace = Pace {
            seconds,
            ..self.now.pace.clone()
        };
        pace.time_outs.resize(self.players(), 0);
        if self.now.play.winner().is_some() {
            pace.rematches += 1;
            pace.time_outs.fill(0);
        } else if moved.late || moved.play.out_of_time {
            pace.time_outs[moved.seat] += 1;
        } else if moved.play.shot.is_some() {
            pace.time_outs[moved.seat] = 0;
        }
        pace
    }

    pub(super) fn check_number(&self, answered: u64) -> Result<(), Denial> {
        self.check_not_cancelled()?;
        let now = self.now.number;
        if !self.is_full() {
            Err(Denial::SeatEmpty)
        } else if answered != now {
            Err(Denial::Stale { answered, now })
        } else {
            Ok(())
        }
    }

    /// The one place where a move is stored.
    pub(super) async fn commit(&mut self, moved: Moved, mut after: Stand) -> Result<(), Denial> {
        if after.number > MOST_MOVES && !moved.play.concede {
            return Err(Denial::TooManyMoves);
        }
        let dismissed = self.record.dismissed.len();
        for _ in 0..ATTEMPTS {
            self.record.name_seats(&mut after.play);
            let stored = self.store(&moved, &after).await;
            if stored.inspect_err(|_| self.suffer_failed_write())? {
                let metrics = &self.services.metrics;
                metrics.moves.inc();
                metrics.forfeits.inc_by(moved.forfeit.is_some().into());
                self.record.revision += u64::from(moved.number == 0);
                self.announce(moved, after).await;
                self.write_note().await;
                return Ok(());
            }
            self.catch_up().await?;
            self.check_number(moved.number)?;
            if self.record.dismissed.len() != dismissed {
                break;
            }
        }
        Err(Denial::Contended)
    }

    async fn store(&self, moved: &Moved, after: &Stand) -> Result<bool, Denial> {
        let ratings = self.ratings_after(after).await?;
        let database = &self.services.database;
        Ok(database
            .add_move(&self.code, self.record.revision, moved, after, &ratings)
            .await?)
    }

    /// The ratings that change with this move, in the one order that keeps two servers from deadlock.
    async fn ratings_after(&self, after: &Stand) -> Result<Vec<Rating>, Denial> {
        // A pairing can cross with a player's leaving, so a match counts once both have been at it.
        let players = self.record.rated_players().filter(|_| self.has_begun());
        let Some((players, winner)) = players.zip(after.play.winner()) else {
            return Ok(vec![]);
        };
        let family = self.services.family(&self.record.start.game)?;
        let rating_of = async |seat: usize| {
            let mut rating = self
                .services
                .database
                .rating(players[seat], &family)
                .await?;
            rating.name.clone_from(&after.play.names()[seat]);
            Ok::<_, Denial>(rating)
        };
        let mut won = rating_of(winner).await?;
        let mut lost = rating_of(1 - winner).await?;
        won.beat(&mut lost);
        let mut ratings = vec![won, lost];
        if players[winner] > players[1 - winner] {
            ratings.reverse();
        }
        Ok(ratings)
    }

    /// Takes in a move that this server or another has stored, and tells everyone here.
    pub(super) async fn announce(&mut self, moved: Moved, after: Stand) {
        let had_offer = self.offer().is_some();
        self.now = after;
        self.tell_all(&Reply::Moved(moved));
        self.tell_all(&self.state());
        if let Some(clock) = &mut self.clock {
            clock.set_for(&self.record, &self.now);
        }
        self.run_clock();
        if self.now.play.winner().is_some() {
            // If they cannot be read now, the old ones are shown until the next change.
            self.read_ratings().await.ok();
        }
        if had_offer || self.clock.is_some() {
            self.describe_to_all();
        }
    }
}
