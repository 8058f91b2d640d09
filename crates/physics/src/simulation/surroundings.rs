//! The table at the instant of an impact between balls.

use glam::DVec2;

use super::{agenda::Agenda, body::Body, settling::slowed};
use crate::{Ball, Motion, Physics, bounds::Bounds, math::square};

pub(super) struct Surroundings<'a> {
    pub physics: &'a Physics,
    pub balls: &'a [Ball],
    pub motion: &'a Motion,
    pub agenda: &'a Agenda,
    pub time: f64,
    /// The share of its motion that a ball brings to the impact.
    pub vigour: f64,
}

impl Surroundings<'_> {
    /// A ball as it arrives.
    pub fn body(&self, ball: usize) -> Body {
        let state = self.agenda.leg(ball).state(self.time);
        Body::new(&self.balls[ball], slowed(state, self.vigour))
    }

    pub fn force_on(&self, ball: usize) -> DVec2 {
        self.motion.force_on(ball, self.time)
    }

    /// The other balls whose surfaces are within `reach` of this one's.
    pub fn neighbours(&self, ball: usize, pos: DVec2, reach: f64) -> impl Iterator<Item = usize> {
        let extent = self.balls[ball].radius + reach;
        self.agenda
            .near(Bounds::new(pos, pos, extent))
            .filter(move |&other| {
                let leg = self.agenda.leg(other);
                other != ball
                    && leg.course(self.time).pos.distance_squared(pos) < square(extent + leg.radius)
            })
    }

    /// How deeply two balls press into each other, in metres, by Hertz's law.
    pub fn compression(&self, reduced_mass: f64, closing: f64) -> f64 {
        let stiffness = self.physics.preset().ball.stiffness;
        libm::pow(1.25 * reduced_mass * closing * closing / stiffness, 0.4)
    }
}
