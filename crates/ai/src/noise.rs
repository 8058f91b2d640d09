//! The unsteadiness of an arm.

use std::f64::consts::TAU;

use headstring_physics::{Ball, Stroke, Table};
use headstring_rules::Seeded;

/// The softest stroke that still moves the ball, in m/s.
const SOFTEST: f64 = 0.05;

/// Standard deviations of a stroke's errors, which are Gaussian and independent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Unsteadiness {
    /// Radians.
    aim: f64,
    /// Metres a second, of the stick.
    pub speed: f64,
    /// Metres, across and up alike.
    tip: f64,
}

impl Unsteadiness {
    pub fn new(aim_degrees: f64, speed: f64, tip_millimetres: f64) -> Self {
        Self {
            aim: aim_degrees.to_radians(),
            speed,
            tip: tip_millimetres / 1000.0,
        }
    }

    /// The unsteadiness that lies a `share`, from 0 to 1, of the way from this to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |from: f64, to: f64| from + share * (to - from);
        Self {
            aim: mix(self.aim, other.aim),
            speed: mix(self.speed, other.speed),
            tip: mix(self.tip, other.tip),
        }
    }

    /// Roughly the deviation of the cue ball's direction, in radians. An off-centre tip adds to it.
    pub fn direction(&self) -> f64 {
        const SQUIRT_PER_METRE: f64 = 3.0;
        libm::hypot(self.aim, self.tip * SQUIRT_PER_METRE)
    }

    /// `stroke` as it comes out when `ball` is struck with this tremor.
    pub fn shake(&self, mut stroke: Stroke, tremor: Tremor, ball: &Ball, table: &Table) -> Stroke {
        let Tremor([aim, speed, side, top]) = tremor;
        stroke.aim += aim * self.aim;
        stroke.speed = (stroke.speed + speed * self.speed)
            .max(SOFTEST)
            .min(table.max_cue_speed());
        // A mod's ball may be hardly larger than the error, and the tip must still meet it.
        let tip = (self.tip / ball.radius).min(0.1);
        stroke.side += side * tip;
        stroke.top += top * tip;
        stroke
    }
}

/// One stroke's errors in aim, speed, side and top, in standard deviations.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tremor([f64; 4]);

impl Tremor {
    /// The errors of the stroke that is really played. The search never calls this.
    pub fn at_the_table(seed: u64) -> Self {
        let mut rng = Seeded::new(seed ^ 0x9e37_79b9_7f4a_7c15);
        Self(std::array::from_fn(|_| {
            libm::sqrt(-2.0 * libm::log(1.0 - rng.f64())) * libm::cos(TAU * rng.f64())
        }))
    }

    /// Errors for the search to try plans with. They are spread evenly, not at random, so that far
    /// fewer are needed to rank the plans.
    pub fn imagined(count: usize) -> Vec<Self> {
        (0..count)
            .map(|index| Self(spread(index).map(normal_quantile)))
            .collect()
    }
}

/// Point `index` of the Halton sequence, which fills the open unit cube evenly.
pub(crate) fn spread<const N: usize>(index: usize) -> [f64; N] {
    std::array::from_fn(|axis| {
        let base = [2, 3, 5, 7, 11][axis];
        let (mut rest, mut weight, mut sum) = (index + 1, 1.0, 0.0);
        while rest > 0 {
            weight /= base as f64;
            sum += weight * (rest % base) as f64;
            rest /= base;
        }
        sum
    })
}

/// Turns an even share from 0 to 1 into a Gaussian error, by Tukey's lambda approximation. It is
/// good to about 1% out to three deviations.
fn normal_quantile(share: f64) -> f64 {
    4.91 * (libm::pow(share, 0.14) - libm::pow(1.0 - share, 0.14))
}

/// The chance that a Gaussian error is within so many deviations (Abramowitz and Stegun 7.1.27).
#[inline]
pub(crate) fn chance_within(deviations: f64) -> f64 {
    let x = deviations * std::f64::consts::FRAC_1_SQRT_2;
    let base = 1.0 + x * (0.278_393 + x * (0.230_389 + x * (0.000_972 + x * 0.078_108)));
    1.0 - 1.0 / (base * base * base * base)
}
