//! Ball against ball.

use crate::Preset;

/// How lively and how grippy one contact between two balls is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Coefficients {
    /// Parting speed over closing speed.
    pub restitution: f64,
    /// The greatest ratio of sideways to head-on impulse.
    pub friction: f64,
}

impl Coefficients {
    /// Both must be finite and not negative.
    pub fn new(restitution: f64, friction: f64) -> Self {
        Self {
            restitution,
            friction,
        }
    }
}

/// The surfaces of two balls, for a lone impact and for one within a rack alike.
pub trait BallModel: Send + Sync + 'static {
    /// The coefficients for surfaces that approach at `closing` and rub at `slip`, both in m/s.
    fn coefficients(&self, preset: &Preset, closing: f64, slip: f64) -> Coefficients;
}

/// Constant restitution, and friction that falls as the surfaces slip faster.
#[derive(Clone, Copy, Debug, Default)]
pub struct StandardBalls;

impl BallModel for StandardBalls {
    fn coefficients(&self, preset: &Preset, _closing: f64, slip: f64) -> Coefficients {
        let ball = &preset.ball;
        let extra =
            (ball.slow_friction - ball.fast_friction) * libm::exp(-ball.friction_decay * slip);
        Coefficients::new(ball.restitution, ball.fast_friction + extra)
    }
}
