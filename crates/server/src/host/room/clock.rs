//! A match's shot clock, and each seat's allowance for being away. Only one kind runs at a time.

use std::{cmp::Ordering, time::Duration};

use headstring_rules::{Format, Match};
use tokio::time::Instant;

use crate::host::{
    database::{Record, Stand, Timers},
    limits::LONGEST_LAG,
};

/// In seconds, for a move to reach the other end, and the last ball to be seen to drop.
const GRACE: f64 = 1.0;

pub struct Clock {
    /// In seconds for each move, where the format has no clock of its own.
    flat: Option<u32>,
    /// In seconds, for each seat.
    allowance: f64,
    timers: Timers,
    running: Running,
    /// When `running` began.
    since: Instant,
    counted_until: Instant,
    /// Whether a task is checking it.
    pub is_watched: bool,
}

#[derive(Clone, Default, PartialEq)]
pub enum Running {
    #[default]
    Nothing,
    Shot,
    /// The allowances of these seats.
    Away(Vec<usize>),
}

impl Clock {
    /// `None` is a match with no clock.
    pub fn new(record: &Record, now: &Stand, allowance: u32) -> Option<Self> {
        now.play.seconds_for_shot().or(record.clock)?;
        let mut clock = Self {
            flat: record.clock,
            allowance: allowance.into(),
            timers: Timers {
                sitting: 0,
                has_begun: false,
                away: vec![0.0; now.play.names().len()],
                number: 0,
                left: 0.0,
                refunds: 0,
            },
            running: Running::Nothing,
            since: Instant::now(),
            counted_until: Instant::now(),
            is_watched: false,
        };
        clock.set_for(record, now);
        Some(clock)
    }

    /// The seconds for a move, after the last shot has rolled.
    pub fn whole_time(&self, play: &Match) -> f64 {
        let seconds = play.seconds_for_shot().or(self.flat);
        f64::from(seconds.unwrap_or_default()) + GRACE
    }

    /// The seconds that an extension taken now would leave.
    pub fn extended_time(&self) -> f64 {
        self.timers().left.max(0.0) + f64::from(Format::EXTENSION)
    }

    /// Stops it, with the time for the move that is due.
    pub fn set_for(&mut self, record: &Record, now: &Stand) {
        self.run(Running::Nothing);
        self.timers.number = now.number;
        self.timers.left = (now.pace.seconds).unwrap_or_else(|| self.whole_time(&now.play));
        let sitting = record.dismissed.len() + now.pace.rematches;
        if sitting != self.timers.sitting {
            self.timers.sitting = sitting;
            self.timers.has_begun = false;
            self.timers.away.fill(0.0);
        }
    }

    pub fn running(&self) -> &Running {
        &self.running
    }

    pub fn run(&mut self, running: Running) {
        self.count();
        self.timers.has_begun |= running == Running::Shot;
        if running != self.running {
            self.running = running;
            self.since = Instant::now();
        }
    }

    /// The timers at this moment.
    pub fn timers(&self) -> Timers {
        // It is checked every second, so a longer gap is the server's own delay.
        let elapsed = self.counted_until.elapsed().min(LONGEST_LAG).as_secs_f64();
        let mut timers = self.timers.clone();
        match &self.running {
            Running::Nothing => {}
            Running::Shot => timers.left -= elapsed,
            Running::Away(seats) => seats.iter().for_each(|&seat| timers.away[seat] += elapsed),
        }
        timers
    }

    pub fn is_away(&self, seat: usize) -> bool {
        matches!(&self.running, Running::Away(seats) if seats.contains(&seat))
    }

    /// In seconds.
    pub fn allowance_left(&self, seat: usize) -> f64 {
        (self.allowance - self.timers().away[seat]).max(0.0)
    }

    /// The shooter has been found to be gone for this long, so that is time away and not time on the clock.
    pub fn refund_silence(&mut self, seat: usize, silence: Duration) {
        if self.running == Running::Shot {
            self.count();
            let seconds = silence.min(self.since.elapsed()).as_secs_f64();
            self.timers.left += seconds;
            self.timers.away[seat] += seconds;
            self.timers.refunds += 1;
        }
    }

    /// Gives the whole time for the move again.
    pub fn refund_all(&mut self, play: &Match) {
        self.count();
        self.timers.left = self.whole_time(play);
        self.timers.refunds += 1;
    }

    /// Takes in what another server has counted, or this one before it let the match go.
    pub fn merge(&mut self, other: &Timers) {
        self.count();
        let own = &mut self.timers;
        if other.sitting == own.sitting {
            own.has_begun |= other.has_begun;
            for (own, other) in own.away.iter_mut().zip(&other.away) {
                *own = own.max(*other);
            }
        }
        if other.number == own.number {
            own.left = match other.refunds.cmp(&own.refunds) {
                Ordering::Less => own.left,
                Ordering::Equal => own.left.min(other.left),
                Ordering::Greater => other.left,
            };
        }
        own.refunds = own.refunds.max(other.refunds);
    }

    fn count(&mut self) {
        self.timers = self.timers();
        self.counted_until = Instant::now();
    }
}
