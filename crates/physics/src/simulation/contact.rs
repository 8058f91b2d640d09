//! A contact that is about to be resolved.

use crate::table::Part;

/// What a ball is about to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ContactKind {
    /// Another ball.
    Ball,
    /// A cushion, a jaw, a liner or an obstacle.
    Rail,
    /// The edge of a pocket's hole.
    Pocket,
}

/// The next contact of a [`Simulation`](crate::Simulation), which stands at its time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    time: f64,
    /// Tells apart two contacts of the same balls at one instant.
    events_before: usize,
    kind: ContactKind,
    pub(super) ball: usize,
    /// The other ball, or the barrier.
    pub(super) with: usize,
}

impl Contact {
    /// What the ball meets.
    pub fn kind(&self) -> ContactKind {
        self.kind
    }

    /// Seconds since the strike.
    pub fn time(&self) -> f64 {
        self.time
    }

    pub(super) fn of_balls(time: f64, events_before: usize, ball: usize, other: usize) -> Self {
        Self {
            time,
            events_before,
            kind: ContactKind::Ball,
            ball,
            with: other,
        }
    }

    pub(super) fn of_barrier(
        time: f64,
        events_before: usize,
        ball: usize,
        barrier: usize,
        part: Part,
    ) -> Self {
        let kind = match part {
            Part::Edge(_) => ContactKind::Rail,
            Part::Pocket(_) => ContactKind::Pocket,
        };
        Self {
            time,
            events_before,
            kind,
            ball,
            with: barrier,
        }
    }
}
