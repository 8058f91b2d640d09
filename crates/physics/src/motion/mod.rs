//! The record of a shot.

mod event;
mod stored;
mod trace;

use std::iter;

use serde::Deserialize;

pub use event::{Event, EventKind};

use crate::{Ball, BallState, ClothPreset, Table, leg::Leg};

/// A shot's events, from which every ball's state at any time follows.
///
/// It carries the cloth that it was played on, so a stored one draws the same whatever becomes of
/// the presets. Balls are named by their index in [`balls`](Self::balls), and a method panics on
/// an index beyond them.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "stored::StoredMotion<'static>")]
pub struct Motion {
    cloth: ClothPreset,
    balls: Vec<Ball>,
    events: Vec<Event>,
    /// Each ball's last event.
    latest: Vec<Option<u32>>,
}

impl Motion {
    /// The balls as they stood before the strike.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    /// Everything that happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The time of the last event, in seconds.
    pub fn duration(&self) -> f64 {
        self.events.last().map_or(0.0, |event| event.t)
    }

    /// A ball's state at time `t`, after any event at that very time. `None` once it has dropped.
    pub fn state_at(&self, ball: usize, t: f64) -> Option<BallState> {
        match self.history(ball).find(|event| event.t <= t) {
            Some(Event {
                kind: EventKind::Pocket { .. },
                ..
            }) => None,
            last => Some(self.state_since(last, ball, t)),
        }
    }

    /// A ball's state just before an event. For an impact with several balls or cushions at once,
    /// that is before the whole impact.
    pub fn state_before(&self, event_index: usize, ball: usize) -> BallState {
        let event = &self.events[event_index];
        let after = event
            .balls()
            .iter()
            .find(|(index, _)| *index == ball)
            .map(|(_, state)| *state);
        let same_impact = |other: &Event| {
            other.t == event.t
                && matches!(
                    (other.kind, event.kind),
                    (EventKind::Ball, EventKind::Ball)
                        | (EventKind::Rail { .. }, EventKind::Rail { .. })
                )
                && Some(other.entry(ball).0) == after
        };
        let earlier = self.indices(ball).filter(|&index| index < event_index);
        let last = earlier
            .map(|index| &self.events[index])
            .find(|other| !same_impact(other));
        self.state_since(last, ball, event.t)
    }

    /// A ball's last state: where it came to rest, or how it fell.
    pub fn end(&self, ball: usize) -> BallState {
        self.history(ball)
            .next()
            .map_or(self.balls[ball].state(), |event| event.entry(ball).0)
    }

    /// The pocket that a ball dropped into.
    pub fn pocket_of(&self, ball: usize) -> Option<usize> {
        match self.history(ball).next()?.kind {
            EventKind::Pocket { pocket } => Some(pocket),
            _ => None,
        }
    }

    /// The balls still on the table, at rest where they ended.
    pub fn remaining(&self) -> Vec<Ball> {
        let mut balls = Vec::with_capacity(self.balls.len());
        for (index, ball) in self.balls.iter().enumerate() {
            if self.pocket_of(index).is_none() {
                balls.push(
                    ball.clone()
                        .with_state(BallState::at_rest(self.end(index).pos)),
                );
            }
        }
        balls
    }

    /// Whether `table` has every edge and pocket that the events name. Ask this of a stored motion
    /// before looking them up.
    pub fn suits(&self, table: &Table) -> bool {
        self.events.iter().all(|event| match event.kind {
            EventKind::Rail { edge } => edge < table.edges().len(),
            EventKind::Pocket { pocket } => pocket < table.pockets().len(),
            _ => true,
        })
    }

    pub(crate) fn new(cloth: ClothPreset) -> Self {
        Self {
            cloth,
            balls: Vec::new(),
            events: Vec::new(),
            latest: Vec::new(),
        }
    }

    /// Empties the log for a new shot, keeping its memory.
    pub(crate) fn restart(&mut self, balls: &[Ball]) {
        balls.clone_into(&mut self.balls);
        self.events.clear();
        self.events.reserve(64);
        self.latest.clear();
        self.latest.resize(balls.len(), None);
    }

    /// Logs an event of one ball.
    pub(crate) fn log(&mut self, t: f64, kind: EventKind, ball: usize, state: BallState) {
        let earlier = self.latest[ball].replace(self.events.len() as u32);
        self.events.push(Event {
            t,
            kind,
            balls: [(ball, state); 2],
            earlier: [earlier; 2],
        });
    }

    /// Logs that two balls pressed together.
    pub(crate) fn log_pair(&mut self, t: f64, balls: [(usize, BallState); 2]) {
        let index = self.events.len() as u32;
        let earlier = [
            self.latest[balls[0].0].replace(index),
            self.latest[balls[1].0].replace(index),
        ];
        self.events.push(Event {
            t,
            kind: EventKind::Ball,
            balls,
            earlier,
        });
    }

    /// The indices of a ball's events, last first.
    fn indices(&self, ball: usize) -> impl Iterator<Item = usize> {
        let earlier = move |&index: &u32| self.events[index as usize].entry(ball).1;
        iter::successors(self.latest[ball], earlier).map(|index| index as usize)
    }

    /// A ball's events, last first.
    fn history(&self, ball: usize) -> impl Iterator<Item = &Event> {
        self.indices(ball).map(|index| &self.events[index])
    }

    fn leg(&self, event: &Event, ball: usize) -> Leg {
        Leg::new(
            event.t,
            event.entry(ball).0,
            self.balls[ball].radius,
            &self.cloth,
        )
    }

    /// A ball's state at `t`, given its last event before then.
    fn state_since(&self, last: Option<&Event>, ball: usize, t: f64) -> BallState {
        match last {
            None => self.balls[ball].state(),
            Some(event) if event.t < t && !matches!(event.kind, EventKind::Pocket { .. }) => {
                self.leg(event, ball).state(t)
            }
            Some(event) => event.entry(ball).0,
        }
    }
}
