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
        // A sphere's inertia is 2/5 m R², so its rim gains 5/2 of what its centre does.
        let twist = (normal.perp() * -drag.y).extend(drag.x) * 2.5;
        self.vel += impulse * self.inverse_mass;
        other.vel -= impulse * other.inverse_mass;
        self.rim += twist * self.inverse_mass;
        other.rim += twist * other.inverse_mass;
    }

    /// Pushes two balls apart until they close more slowly by `speed`, in m/s. Meanwhile friction
    /// opposes their slip, and at most ends it.
    pub fn push_apart(&mut self, other: &mut Self, normal: DVec2, speed: f64, friction: f64) {
        let mass = self.reduced_mass(other);
        // Friction also spins the balls, so it changes their slip 3.5 times as much as their speed.
        let sticking = self.slip(other, normal) * (mass / -3.5);
        let push = speed * mass;
        self.exchange(
            other,
            normal,
            push,
            sticking.clamp_length_max(friction * push),
        );
    }
}

/// The ball model's coefficients for these speeds in m/s, unless they cannot be used.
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
