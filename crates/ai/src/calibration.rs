//! Measuring a real table's cloth and cushions from a few test shots.
//!
//! A ball is sent up the middle of the table, so that it meets the far cushion, comes back off the
//! near one and stops. The player taps a stopwatch at those three moments, and marks where it
//! stopped. Nobody knows how hard it was struck, and a stop alone cannot tell a firm stroke on slow
//! cloth from a soft one on fast. The time of the last roll gives the cloth, and the time from cushion
//! to cushion then gives the speed that the near cushion took away.

use headstring_physics::{BallId, DVec2, DVec3, EventKind, Motion, Physics, Preset};
use headstring_rules::{Message, message};

/// The rounds in which the coefficients are corrected.
const ROUNDS: usize = 24;
/// The halvings that find a test shot's speed, which is at most [`FASTEST`] m/s.
const HALVINGS: usize = 24;
const FASTEST: f64 = 12.0;
/// A last roll that is shorter than this share of the table is over too soon to be timed well.
const SHORTEST_ROLL: f64 = 0.4;
/// No real cloth has more than this many times the usual friction, or less than that divided by this.
const WILDEST_CLOTH: f64 = 3.0;
/// The restitution of the deadest real cushion, and of the liveliest.
const CUSHIONS: [f64; 2] = [0.4, 0.98];
/// The model's times must come within this share of the player's.
const TOLERANCE: f64 = 0.02;
/// Test shots whose cloths differ by more than this factor were not all timed right.
const WIDEST_SPREAD: f64 = 1.45;

/// What a player saw of one test shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TestShot {
    /// The seconds from the far cushion to the near one.
    pub crossing: f64,
    /// The seconds from the near cushion until the ball stopped.
    pub roll: f64,
    /// How far from the near cushion the ball's centre stopped, in metres.
    pub stop: f64,
}

/// Why test shots give no preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum CalibrationError {
    /// A ball stopped too near the cushion.
    TooSoft,
    /// No real table rolls like that, or there are no test shots.
    Unlikely,
    /// One of the shots is far from the others.
    Disagreement,
}

impl CalibrationError {
    /// What to tell the player.
    pub fn message(self) -> Message {
        match self {
            Self::TooSoft => message!("calibration-too-soft"),
            Self::Unlikely => message!("calibration-unlikely"),
            Self::Disagreement => message!("calibration-disagreement"),
        }
    }
}

/// The preset of `usual`, with the rolling friction and the cushions' restitution that best explain the shots.
pub fn calibrate(usual: &Physics, shots: &[TestShot]) -> Result<Preset, CalibrationError> {
    if shots
        .iter()
        .any(|shot| shot.stop < SHORTEST_ROLL * usual.table().length())
    {
        return Err(CalibrationError::TooSoft);
    }
    let frictions = shots.iter().map(|shot| shot.stop / (shot.roll * shot.roll));
    let least = frictions.clone().fold(f64::INFINITY, f64::min);
    if frictions.fold(0.0, f64::max) > WIDEST_SPREAD * least {
        return Err(CalibrationError::Disagreement);
    }
    fit(usual, shots).ok_or(CalibrationError::Unlikely)
}

fn fit(usual: &Physics, shots: &[TestShot]) -> Option<Preset> {
    let (crossing, roll) = total_times(shots);
    let is_sound = |time: f64| time.is_finite() && time > 0.0;
    if !is_sound(crossing) || !is_sound(roll) {
        return None;
    }
    let mut preset = usual.preset().clone();
    let mut cloth = 1.0;
    let mut error = f64::INFINITY;
    for _ in 0..ROUNDS {
        let physics = Physics::new(usual.table().clone(), preset.clone());
        let replayed = shots.iter().map(|shot| stopping_at(&physics, shot.stop));
        let (model_crossing, model_roll) = total_times(&replayed.collect::<Option<Vec<_>>>()?);
        // More friction shortens both times alike. A livelier cushion lengthens only the crossing.
        let slower = model_roll / roll;
        let livelier = crossing / model_crossing * slower;
        error = (slower - 1.0).abs().max((livelier - 1.0).abs());

        cloth = f64::clamp(cloth * slower, 1.0 / WILDEST_CLOTH, WILDEST_CLOTH);
        preset.cloth.rolling_friction = cloth * usual.preset().cloth.rolling_friction;
        preset.cloth.rolling_friction_rise = cloth * usual.preset().cloth.rolling_friction_rise;
        let restitution = preset.cushion.restitution * livelier.sqrt();
        preset.cushion.restitution = restitution.clamp(CUSHIONS[0], CUSHIONS[1]);
    }
    (error < TOLERANCE && preset.check().is_ok()).then_some(preset)
}

/// The seconds of all the crossings, and of all the last rolls.
fn total_times(shots: &[TestShot]) -> (f64, f64) {
    let crossing = shots.iter().map(|shot| shot.crossing).sum();
    (crossing, shots.iter().map(|shot| shot.roll).sum())
}

/// The test shot that stops so far from the near cushion, or as far as it can short of the far one.
fn stopping_at(physics: &Physics, stop: f64) -> Option<TestShot> {
    let (mut soft, mut hard) = (0.0, FASTEST);
    let mut nearest = None;
    for _ in 0..HALVINGS {
        let speed = f64::midpoint(soft, hard);
        let motion = roll_up_table(physics, speed)?;
        let end = motion.end(0).pos.x + physics.table().length() / 2.0;
        let events = motion.events().iter();
        let cushions = events.filter(|it| matches!(it.kind, EventKind::Rail { .. }));
        match Vec::from_iter(cushions.map(|it| it.t))[..] {
            [] | [_] => soft = speed,
            [far, near] if end <= stop => {
                soft = speed;
                nearest = Some(TestShot {
                    crossing: near - far,
                    roll: motion.duration() - near,
                    stop: end,
                });
            }
            _ => hard = speed,
        }
    }
    nearest
}

fn roll_up_table(physics: &Physics, speed: f64) -> Option<Motion> {
    let ball = physics.table().ball(BallId::CUE, DVec2::ZERO);
    let spin = DVec3::Y * speed / ball.radius;
    let rolling = [ball.with_motion(DVec2::X * speed, spin)];
    physics.simulate(&rolling, None).ok()
}
