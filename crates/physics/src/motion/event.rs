//! One entry in a shot's log.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::BallState;

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EventKind {
    /// The cue struck a ball, or the ball was moving at the start.
    Strike {
        /// Whether the tip slid off.
        miscue: bool,
    },
    /// Two balls pressed together. The one that was moving faster is listed first.
    Ball,
    /// A ball met a cushion, a jaw, a liner or an obstacle.
    Rail {
        /// The index for [`Table::edge`](crate::Table::edge).
        edge: usize,
    },
    /// A ball dropped. Its state keeps the velocity with which it fell.
    Pocket {
        /// The index into [`Table::pockets`](crate::Table::pockets).
        pocket: usize,
    },
    /// A ball stopped sliding.
    Roll,
    /// A ball stopped rolling and spinning.
    Stop,
    /// A ball was [pushed](crate::Simulation::push).
    Push,
    /// A ball's centre passed into another region of the cloth.
    Cross {
        /// The index into [`Table::regions`](crate::Table::regions). `None` is the plain cloth.
        region: Option<usize>,
    },
    /// A ball began the next piece of its course: on a slope, under a pull, or where rolling
    /// friction rises with speed. Nothing touched it.
    Bend,
}

/// Something that changed how one or two balls move.
#[derive(Clone, Copy, PartialEq)]
pub struct Event {
    /// Seconds since the strike.
    pub t: f64,
    /// What happened.
    pub kind: EventKind,
    pub(super) balls: [(usize, BallState); 2],
    /// For each ball, its event before this one.
    pub(super) earlier: [Option<u32>; 2],
    /// For each ball, the region that it is then in.
    pub(super) regions: [Option<u8>; 2],
}

impl Event {
    /// The one or two balls involved, by index, as they are just after it.
    pub fn balls(&self) -> &[(usize, BallState)] {
        &self.balls[..if self.kind == EventKind::Ball { 2 } else { 1 }]
    }

    /// The state of one of its balls, and that ball's event before this one.
    pub(super) fn entry(&self, ball: usize) -> (BallState, Option<u32>) {
        let place = self.place_of(ball);
        (self.balls[place].1, self.earlier[place])
    }

    pub(super) fn region_of(&self, ball: usize) -> Option<usize> {
        self.regions[self.place_of(ball)].map(usize::from)
    }

    fn place_of(&self, ball: usize) -> usize {
        usize::from(self.balls[0].0 != ball)
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Event")
            .field("t", &self.t)
            .field("kind", &self.kind)
            .field("balls", &self.balls())
            .finish()
    }
}
