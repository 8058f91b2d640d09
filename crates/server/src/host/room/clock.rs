//! The shot clock. It runs only while every player is connected, so a dropped link costs nobody a foul.

use std::time::Duration;

use headstring_rules::{Format, Match, Move};
use tokio::time::{Instant, sleep_until};

use super::Room;
use crate::protocol::{Moved, Play};

/// For a move to reach the other end, and the last ball to be seen to drop.
const GRACE: Duration = Duration::from_secs(1);

pub struct Clock {
    /// For each move, where the format has no clock of its own.
    flat: Option<u32>,
    /// As of when it last stopped. `None` is a match with no clock.
    left: Option<Duration>,
    /// While it runs.
    deadline: Option<Instant>,
}

impl Clock {
    pub fn new(flat: Option<u32>, play: &Match) -> Self {
        let mut clock = Self {
            flat,
            left: None,
            deadline: None,
        };
        clock.reset(play, Duration::ZERO);
        clock
    }

    pub fn is_kept(&self) -> bool {
        self.left.is_some()
    }

    /// Stops it, with the whole time for a move that follows a shot of this length.
    pub fn reset(&mut self, play: &Match, rolling: Duration) {
        let seconds = play.seconds_for_shot().or(self.flat);
        self.left = seconds.map(|seconds| Duration::from_secs(seconds.into()) + GRACE + rolling);
        self.deadline = None;
    }

    /// Stops it, with an extension added.
    pub fn extend(&mut self) {
        let extension = Duration::from_secs(Format::EXTENSION.into());
        self.left = self
            .running_for()
            .or(self.left)
            .map(|left| left + extension);
        self.deadline = None;
    }

    pub fn running_for(&self) -> Option<Duration> {
        Some(self.deadline?.duration_since(Instant::now()))
    }
}

impl Room {
    /// Starts or stops it, as the match and the company now are.
    pub(super) fn run_clock(&mut self) {
        let Some(left) = self.clock.left else { return };
        let is_due = self.turn().is_some();
        let should_run = is_due && (0..self.players()).all(|seat| self.is_present(seat));
        match (self.clock.running_for(), should_run) {
            (Some(left), false) => (self.clock.left, self.clock.deadline) = (Some(left), None),
            (None, true) => {
                let (deadline, slot) = (Instant::now() + left, self.slot.clone());
                self.clock.deadline = Some(deadline);
                tokio::spawn(async move {
                    sleep_until(deadline).await;
                    if let Some(slot) = slot.upgrade()
                        && let Some(room) = &mut *slot.lock().await
                        && room.clock.deadline == Some(deadline)
                    {
                        room.move_for_the_late().await;
                    }
                });
            }
            _ => {}
        }
    }

    async fn move_for_the_late(&mut self) {
        let position = self.now.play.position();
        let wanted = match position.choice.is_some() || position.is_over() {
            true => Move::Choose(0),
            false => Move::OutOfTime,
        };
        let play = Play::of(&wanted, self.referee.physics.table());
        let moved = Moved {
            late: true,
            ..self.moved(self.now.play.to_act(), play)
        };
        // If that cannot be stored, the player keeps the table.
        self.play(moved).await.ok();
    }
}
