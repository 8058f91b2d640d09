//! Running the clock as the company comes and goes, and acting when time is up.

use std::{sync::Weak, time::Duration};

use headstring_rules::Move;
use tokio::time::sleep;

use super::{Room, Slot, clock::Running};
use crate::{
    host::limits::MOST_TIME_OUTS,
    protocol::{Forfeit, Moved, Play},
};

/// The player at the table is pinged this often, and more often once their time is up.
const BETWEEN_CHECKS: Duration = Duration::from_secs(1);
const BETWEEN_LAST_CHECKS: Duration = Duration::from_millis(100);

impl Room {
    /// Runs the shot clock, the allowances or nothing, as the match and the company now are.
    pub(super) fn run_clock(&mut self) {
        if self.clock.is_none() {
            return;
        }
        self.find_the_silent();
        let (running, needs_watching) = (self.what_runs(), self.needs_watching());
        let Some(clock) = &mut self.clock else { return };
        clock.run(running);
        if needs_watching && !clock.is_watched {
            clock.is_watched = true;
            tokio::spawn(watch(self.slot.clone()));
        }
    }

    /// A move that the server could not store is no fault of the player's.
    pub(super) fn restart_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.refund_all(&self.now.play);
            self.run_clock();
            self.describe_to_all();
        }
    }

    fn find_the_silent(&mut self) {
        let shooter = self.turn().filter(|&seat| self.is_responsive(seat));
        for member in &mut self.members {
            member.is_silent = member.outbox.is_silent();
        }
        if let Some(shooter) = shooter.filter(|&seat| !self.is_responsive(seat))
            && let Some(silence) = self.silence_of(shooter)
            && let Some(clock) = &mut self.clock
        {
            clock.refund_silence(shooter, silence);
        }
    }

    /// How long ago a seat was last heard by this server, if it is connected to it.
    fn silence_of(&self, seat: usize) -> Option<Duration> {
        let heard = self.members_at(seat).map(|it| it.outbox.last_heard());
        Some(heard.max()?.elapsed())
    }

    fn what_runs(&self) -> Running {
        let (here, away): (Vec<_>, Vec<_>) = self.playing().partition(|&it| self.is_responsive(it));
        // A creator may send a link and leave, hours before it is opened.
        let is_expected = self.has_begun() || self.record.paired;
        // Nobody is kept waiting if all are gone, as they are while the server itself is down.
        let is_on = self.turn().is_some() && !here.is_empty();
        if !is_on || self.services.database.is_out_of_reach() {
            Running::Nothing
        } else if away.is_empty() {
            Running::Shot
        } else if is_expected {
            Running::Away(away)
        } else {
            Running::Nothing
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.clock.as_ref().is_some_and(|it| it.timers().has_begun)
    }

    fn needs_watching(&self) -> bool {
        self.turn().is_some() && !self.members.is_empty()
    }

    /// Says how soon to check again, unless there is nothing more to watch.
    async fn check_clock(&mut self) -> Option<Duration> {
        let was_running = self.clock.as_ref()?.running().clone();
        self.run_clock();
        let running = self.clock.as_ref()?.running().clone();
        if running != was_running {
            self.describe_to_all();
        }
        self.write_note().await;
        if let Some(overdue) = self.overdue_move()
            && self.play(overdue).await.is_err()
        {
            self.restart_clock();
            return Some(BETWEEN_CHECKS);
        }
        if !self.needs_watching() {
            self.clock.as_mut()?.is_watched = false;
            return None;
        }
        // Whoever waits for a player must be there too, and the usual heartbeat sees to the others.
        let matters = |seat| running != Running::Shot || Some(seat) == self.turn();
        for member in &self.members {
            if running != Running::Nothing && member.seat.is_some_and(matters) {
                member.outbox.ping();
            }
        }
        let clock = self.clock.as_ref()?;
        let left = match clock.running() {
            Running::Nothing => f64::INFINITY,
            Running::Shot => clock.timers().left,
            Running::Away(seats) => {
                (seats.iter().map(|&seat| clock.allowance_left(seat))).fold(f64::INFINITY, f64::min)
            }
        };
        let soonest = BETWEEN_LAST_CHECKS.as_secs_f64();
        Some(Duration::from_secs_f64(
            left.clamp(soonest, BETWEEN_CHECKS.as_secs_f64()),
        ))
    }

    fn overdue_move(&self) -> Option<Moved> {
        let (clock, shooter) = (self.clock.as_ref()?, self.turn()?);
        match clock.running() {
            Running::Nothing => None,
            Running::Away(seats) => {
                let gone = seats
                    .iter()
                    .find(|&&seat| clock.allowance_left(seat) <= 0.0)?;
                Some(self.forfeit(*gone, Forfeit::Away))
            }
            // Only a player who has been heard since their time ran out is late, and not just cut off.
            Running::Shot => {
                let left_when_heard = clock.timers().left + self.silence_of(shooter)?.as_secs_f64();
                (left_when_heard <= 0.0).then(|| self.move_for_the_late(shooter))
            }
        }
    }

    fn move_for_the_late(&self, seat: usize) -> Moved {
        let (play, position) = (&self.now.play, self.now.play.position());
        let is_shot_due = position.choice.is_none() && !position.is_over();
        let is_extension = is_shot_due && play.has_extension(play.side_of(seat));
        let time_outs = self.now.pace.time_outs.get(seat).copied().unwrap_or(0);
        let moved = if time_outs + 1 >= MOST_TIME_OUTS && !is_extension {
            self.forfeit(seat, Forfeit::TimeOuts)
        } else if is_shot_due {
            self.made_for(seat, &Move::OutOfTime)
        } else {
            self.made_for(seat, &Move::Choose(0))
        };
        Moved {
            late: true,
            ..moved
        }
    }

    fn forfeit(&self, seat: usize, forfeit: Forfeit) -> Moved {
        Moved {
            forfeit: Some(forfeit),
            ..self.made_for(seat, &Move::Concede)
        }
    }

    pub(super) fn made_for(&self, seat: usize, wanted: &Move) -> Moved {
        self.moved(seat, Play::of(wanted, self.referee.physics.table()))
    }
}

async fn watch(slot: Weak<Slot>) {
    let mut wait = BETWEEN_CHECKS;
    loop {
        sleep(wait).await;
        let Some(slot) = slot.upgrade() else { return };
        let mut held = slot.lock().await;
        let Some(room) = held.as_mut() else { return };
        match Box::pin(room.check_clock()).await {
            Some(next) => wait = next,
            None => return,
        }
    }
}
