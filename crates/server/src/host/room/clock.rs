//! The shot clock. It runs only while every player is connected, so a dropped link costs nobody a foul.

use std::time::Duration;

use headstring_physics::Stroke;
use headstring_rules::Move;
use tokio::time::{Instant, sleep_until};

use super::Room;
use crate::protocol::{Moved, Play};

/// For a move to reach the other end, and the last ball to be seen to drop.
const GRACE: Duration = Duration::from_secs(1);
/// In metres a second. It moves the cue ball too little to see, which every game calls a miss.
const NUDGE: f64 = 1e-4;

pub struct Clock {
    /// For each move. `None` is a match with no clock.
    allowed: Option<Duration>,
    /// As of when it last stopped.
    left: Duration,
    /// While it runs.
    deadline: Option<Instant>,
}

impl Clock {
    pub fn new(seconds: Option<u32>) -> Self {
        let allowed = seconds.map(|seconds| Duration::from_secs(seconds.into()));
        Self {
            allowed,
            left: allowed.unwrap_or_default() + GRACE,
            deadline: None,
        }
    }

    /// Stops it, with the whole time for a move that follows a shot of this length.
    pub fn reset(&mut self, rolling: Duration) {
        self.left = self.allowed.unwrap_or_default() + GRACE + rolling;
        self.deadline = None;
    }

    pub fn running_for(&self) -> Option<Duration> {
        Some(self.deadline?.duration_since(Instant::now()))
    }
}

impl Room {
    /// Starts or stops it, as the match and the company now are.
    pub(super) fn run_clock(&mut self) {
        let is_due = self.clock.allowed.is_some() && self.turn().is_some();
        let should_run = is_due && (0..self.players()).all(|seat| self.is_present(seat));
        match (self.clock.running_for(), should_run) {
            (Some(left), false) => (self.clock.left, self.clock.deadline) = (left, None),
            (None, true) => {
                let (deadline, slot) = (Instant::now() + self.clock.left, self.slot.clone());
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
            false => Move::stroke(Stroke::new(0.0, NUDGE)),
        };
        let play = Play::of(&wanted, self.referee.physics.table());
        let moved = Moved {
            late: true,
            ..self.moved(position.to_act(), play)
        };
        // If that cannot be stored, the player keeps the table.
        self.play(moved).await.ok();
    }
}
