//! A ball during an impact with other balls.

use glam::{DVec2, DVec3};

use crate::{Ball, BallState, Coefficients, Physics};

/// For the instant of an impact a ball may also move vertically. The slate or gravity then takes
/// that away.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub pos: DVec2,
    pub vel: DVec3,
    /// Spin times radius, in m/s.
    pub rim: DVec3,
    pub radius: f64,
    pub inverse_mass: f64,
}

/// The ball model gave coefficients that cannot be used.
#[derive(Clone, Copy, Debug)]
pub(super) struct BadCoefficients;

impl Body {
    pub fn new(ball: &Ball, state: BallState) -> Self {
        Self {
            pos: state.pos,
            vel: state.vel.extend(0.0),
            rim: state.spin * ball.radius,
            radius: ball.radius,
            inverse_mass: 1.0 / ball.mass,
        }
    }

    pub fn state(&self) -> BallState {
        BallState {
            pos: self.pos,
            vel: self.vel.truncate(),
            spin: self.rim / self.radius,
        }
    }

    /// The mass that the two have for motion relative to each other.
    pub fn reduced_mass(&self, other: &Self) -> f64 {
        1.0 / (self.inverse_mass + other.inverse_mass)
    }

    /// How fast it approaches `other`, which lies along `normal`.
    pub fn closing(&self, other: &Self, normal: DVec2) -> f64 {
        (self.vel - other.vel).truncate().dot(normal)
    }

    /// How its surface moves over `other`'s: to the left of `normal`, and upward.
    pub fn slip(&self, other: &Self, normal: DVec2) -> DVec2 {
        let (vel, rim) = (self.vel - other.vel, self.rim + other.rim);
        DVec2::new(
            normal.perp_dot(vel.truncate()) + rim.z,
            vel.z - normal.perp_dot(rim.truncate()),
        )
    }

    /// Takes an impulse from `other`, and gives it the opposite one: `push` apart along `normal`,
    /// and `drag` on its own surface in the axes of [`Self::slip`].
    pub fn exchange(&mut self, other: &mut Self, normal: DVec2, push: f64, drag: DVec2) {
        let impulse = (normal.perp() * drag.x - normal * push).extend(drag.y);
        let twist = (normal.perp() * -drag.y).extend(drag.x) * 2.5;
        self.vel += impulse * self.inverse_mass;
        other.vel -= impulse * other.inverse_mass;
        self.rim += twist * self.inverse_mass;
        other.rim += twist * other.inverse_mass;
    }

    /// The whole impact of two balls that nothing else touches, as one impulse.
    pub fn collide(
        &mut self,
        other: &mut Self,
        normal: DVec2,
        physics: &Physics,
    ) -> Result<(), BadCoefficients> {
        let (closing, slip) = (
            self.closing(other, normal).max(0.0),
            self.slip(other, normal),
        );
        let Coefficients {
            restitution,
            friction,
        } = coefficients(physics, closing, slip.length())?;
        let mass = self.reduced_mass(other);
        let push = (1.0 + restitution) * closing * mass;
        self.exchange(
            other,
            normal,
            push,
            (slip * (mass / -3.5)).clamp_length_max(friction * push),
        );
        Ok(())
    }
}

/// The ball model's answer, checked.
pub(super) fn coefficients(
    physics: &Physics,
    closing: f64,
    slip: f64,
) -> Result<Coefficients, BadCoefficients> {
    let answer = physics
        .models()
        .ball
        .coefficients(physics.preset(), closing, slip);
    let usable = |value: f64| (0.0..f64::INFINITY).contains(&value);
    (usable(answer.restitution) && usable(answer.friction))
        .then_some(answer)
        .ok_or(BadCoefficients)
}
