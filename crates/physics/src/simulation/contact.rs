//! A contact that is about to be resolved.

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
///
/// Contacts of one kind at the same instant come as one, so resolving it may log several events.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub(super) time: f64,
    /// Tells apart two contacts that follow each other at one instant.
    pub(super) events_before: usize,
    pub(super) kind: ContactKind,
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
}
