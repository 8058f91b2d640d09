//! The spring between two neighbours in a [cluster](super::cluster).

use glam::DVec2;

use super::body::{BadCoefficients, Body, coefficients};
use crate::{Physics, math::square};

/// Balls press on each other beyond this depth, in metres. Without it, rounding would decide which
/// of the balls that exactly touch are pressed.
const LEAST_DEPTH: f64 = 1e-12;
/// Each contact removes this share of its slip a step, at most, since six may act on one ball.
const GRIP: f64 = 0.3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    /// The two balls' places among the cluster's bodies. The first was pressed first.
    pub ends: [usize; 2],
    /// From the first end to the second.
    pub normal: DVec2,
    /// The reduced mass of the two.
    pub mass: f64,
    /// Whether they have pressed together yet.
    pub met: bool,
    /// Whether the model has asked for a restitution above 1.
    pub explosive: bool,
    /// In metres. Negative while there is a gap.
    depth: f64,
    /// The closing and slip speeds above which the model is asked again.
    rated: (f64, f64),
    /// The share of the force that is left while it unloads.
    rebound: f64,
    friction: f64,
}

impl Link {
    /// Links two bodies that have not pressed together in the impact's `elapsed` seconds.
    pub fn new(ends: [usize; 2], bodies: &[Body], elapsed: f64) -> Self {
        let [a, b] = ends.map(|end| &bodies[end]);
        let distance = a.pos.distance(b.pos);
        let normal = (b.pos - a.pos) / distance;
        Self {
            ends,
            normal,
            mass: a.reduced_mass(b),
            met: false,
            explosive: false,
            depth: (a.radius + b.radius - distance + a.closing(b, normal) * elapsed).min(0.0),
            rated: (-1.0, -1.0),
            rebound: 1.0,
            friction: 0.0,
        }
    }

    pub fn closing(&self, bodies: &[Body]) -> f64 {
        bodies[self.ends[0]].closing(&bodies[self.ends[1]], self.normal)
    }

    /// Follows the depth for `step` seconds. While the balls are pressed, gives the step's push and
    /// drag for [`Body::exchange`]. `spring` is the stiffness times the step.
    #[inline]
    pub fn advance(
        &mut self,
        bodies: &[Body],
        step: f64,
        spring: f64,
        physics: &Physics,
    ) -> Result<Option<(f64, DVec2)>, BadCoefficients> {
        let [a, b] = self.ends.map(|end| &bodies[end]);
        let closing = a.closing(b, self.normal);
        self.depth += closing * step;
        if self.depth <= LEAST_DEPTH {
            return Ok(None);
        }

        let slip = a.slip(b, self.normal);
        let slip_speed = slip.length();
        // Asking the model is slow, so its answer stands until the contact is clearly faster.
        if closing > self.rated.0 || slip_speed > self.rated.1 {
            let rating = coefficients(physics, closing.max(0.0), slip_speed)?;
            (self.rebound, self.friction) = (square(rating.restitution), rating.friction);
            self.rated = (
                self.rated.0.max(1.5 * closing + 0.2),
                self.rated.1.max(1.2 * slip_speed + 0.2),
            );
            self.explosive |= rating.restitution > 1.0;
            self.met = true;
        }
        let share = if closing > 0.0 { 1.0 } else { self.rebound };
        let push = share * spring * self.depth * self.depth.sqrt();
        let drag = (self.friction * push / slip_speed).min(GRIP / 3.5 * self.mass);
        Ok(Some((push, slip * -drag)))
    }
}
