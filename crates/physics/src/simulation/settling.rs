//! What makes every shot end.
//!
//! Rigid balls that are pressed together would bounce infinitely often in a finite time. So every
//! contact parts at some least speed, and a ball that has all but stopped, or is wedged, stops dead.

use glam::{DVec2, DVec3};

use super::body::Body;
use crate::{BallState, math::square};

/// Surfaces are never made to part faster than this, in m/s, which adds at most 5e-5 J/kg.
const FASTEST_HOP: f64 = 0.01;
/// Balls part at no less than this share of their speed, since the cloth slows each along its own
/// line and so can press two rolling balls together again.
const BALL_DRIFT: f64 = 0.2;
/// The same share for a ball and a rail. It is small, so that a ball can roll along a rail.
const RAIL_DRIFT: f64 = 1e-3;
/// A ball with no more energy than this speed gives, in m/s, would roll a few micrometres.
const CREEP: f64 = 1e-3;
/// A ball is wedged after this many contacts without moving [`ELBOW_ROOM`] metres.
const WEDGED: u32 = 400;
const ELBOW_ROOM: f64 = 5e-4;
/// How many more contacts a wedged ball is allowed when another arrives to hit it.
const REPRIEVE: u32 = 30;
/// A ball that a slope presses against something bounces on it no more often than this, in seconds.
const HOP_TIME: f64 = 0.05;
/// So that it is wedged within a second, each of its contacts below [`SLOW`] m/s counts as this many.
const HOP_COUNTS: u32 = 25;
const SLOW: f64 = 0.03;
/// Its elbow room, in metres. With less, the hops alone would keep it creeping along a cushion.
const HOP_ROOM: f64 = 0.01;
/// A ball leaves a hollow curve at no less than this angle, in radians, and so follows it in chords.
const CHORD_ANGLE: f64 = 0.02;

/// The least speed at which two surfaces part. `press` is the slip on the cloth that will drive
/// them together again, and `drift` is the least without any.
///
/// It is in proportion to the motion that is there, so it cannot keep a ball going by itself.
fn least_parting(press: f64, drift: f64) -> f64 {
    (0.1 * press).max(drift).min(FASTEST_HOP)
}

/// The least speed, in m/s, at which a ball leaves along `normal` against a slope's `force`.
pub(super) fn hop(force: DVec2, normal: DVec2) -> f64 {
    (-0.5 * HOP_TIME * force.dot(normal)).min(FASTEST_HOP)
}

/// How much faster two balls must part than they do, in m/s.
pub(super) fn parting_shortfall(a: &Body, b: &Body, normal: DVec2, hop: f64) -> f64 {
    let slip = |body: &Body| (body.vel.truncate() + body.rim.truncate().perp()).dot(normal);
    // A slip that drives the balls apart does not count: it may end before the other's does.
    let press = slip(b).max(0.0) - slip(a).min(0.0);
    let speed = a.vel.length_squared().max(b.vel.length_squared()).sqrt();
    least_parting(press, BALL_DRIFT * speed.max(CREEP)).max(hop) + a.closing(b, normal)
}

/// Makes a ball leave a fixed surface, by turning it where it has the speed for that.
pub(super) fn leave(state: &mut BallState, radius: f64, normal: DVec2, hollow: bool, force: DVec2) {
    let speed = state.vel.length();
    let chord = if hollow { CHORD_ANGLE * speed } else { 0.0 };
    let least = least_parting(
        state.slip(radius).dot(normal),
        RAIL_DRIFT * speed.max(CREEP),
    )
    .max(chord)
    .max(hop(force, normal));
    let (away, along) = (state.vel.dot(normal), normal.perp_dot(state.vel));
    if away < least {
        let along = (square(along) + square(away.max(0.0)) - square(least))
            .max(0.0)
            .sqrt()
            .copysign(along);
        state.vel = normal.rotate(DVec2::new(least, along));
    }
}

/// Whether a ball has too little motion left to matter. Spin about the vertical drives nothing.
pub(super) fn is_spent(state: &BallState, radius: f64) -> bool {
    state.vel.length_squared() + (state.spin.truncate() * radius).length_squared() < square(CREEP)
}

/// A spent ball, brought to a halt. Only the cloth can take its spin about the vertical.
pub(super) fn halted(state: BallState) -> BallState {
    BallState {
        spin: DVec3::new(0.0, 0.0, state.spin.z),
        ..BallState::at_rest(state.pos)
    }
}

/// A ball with only `share` of its velocity and spin.
pub(super) fn slowed(state: BallState, share: f64) -> BallState {
    BallState {
        pos: state.pos,
        vel: state.vel * share,
        spin: state.spin * share,
    }
}

/// Counts a ball's contacts in one place.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chatter {
    place: DVec2,
    contacts: u32,
    is_hopping: bool,
}

impl Chatter {
    /// Whether a ball at `pos` has left the place where its contacts were counted.
    pub fn has_moved(&self, pos: DVec2) -> bool {
        let room = if self.is_hopping {
            HOP_ROOM
        } else {
            ELBOW_ROOM
        };
        self.place.distance_squared(pos) > square(room)
    }

    /// Counts a contact at this speed, of a ball that a slope gives this `force`.
    pub fn note(&mut self, pos: DVec2, speed: f64, force: DVec2) {
        self.is_hopping = force != DVec2::ZERO && speed < SLOW;
        if self.has_moved(pos) {
            (self.place, self.contacts) = (pos, 0);
        }
        let counts = if self.is_hopping { HOP_COUNTS } else { 1 };
        self.contacts = self.contacts.saturating_add(counts);
    }

    pub fn is_wedged(&self) -> bool {
        self.contacts > WEDGED
    }

    /// Gives a ball a new chance to move, when another arrives to hit it.
    pub fn forgive(&mut self) {
        self.contacts = self.contacts.min(WEDGED - REPRIEVE);
    }
}
