//! Changes to one part of a stroke, and the words for them.

use headstring_physics::Stroke;

/// One step of each kind of change, in about the proportions of a player's errors.
const AIM_STEP_DEGREES: f64 = 0.05;
const SPEED_STEP: f64 = 0.02;
const TIP_STEP: f64 = 0.007;
const MOST_STEPS: u32 = 120;

#[derive(Clone, Copy)]
pub(super) enum Adjustment {
    /// Degrees anticlockwise.
    Aim(f64),
    /// A share of the speed.
    Speed(f64),
    /// Ball radii upward.
    Top(f64),
    /// Ball radii to the right.
    Side(f64),
}

impl Adjustment {
    pub fn smallest_first() -> impl Iterator<Item = Self> {
        let steps = (1..=MOST_STEPS).flat_map(|step| [f64::from(step), -f64::from(step)]);
        steps.flat_map(|step| {
            [
                Self::Aim(step * AIM_STEP_DEGREES),
                Self::Speed(step * SPEED_STEP),
                Self::Top(step * TIP_STEP),
                Self::Side(step * TIP_STEP),
            ]
        })
    }

    pub fn apply(self, mut stroke: Stroke) -> Stroke {
        match self {
            Self::Aim(degrees) => stroke.aim += degrees.to_radians(),
            Self::Speed(share) => stroke.speed *= 1.0 + share,
            Self::Top(radii) => stroke.top += radii,
            Self::Side(radii) => stroke.side += radii,
        }
        stroke
    }

    /// The mistake that this change puts right, as a sentence with no full stop. `cut` is positive
    /// for a cut to the left.
    pub fn describe(self, radius: f64, cut: Option<f64>) -> String {
        let millimetres = |radii: f64| (10_000.0 * radii.abs() * radius).ceil() / 10.0;
        let sign = |amount: f64, less, more| if amount < 0.0 { less } else { more };
        match self {
            Self::Aim(degrees) => {
                let fault = match cut {
                    Some(side) => sign(degrees * side, "thick", "thin"),
                    None => sign(degrees, "far left", "far right"),
                };
                format!(
                    "You were {}° too {fault}",
                    (100.0 * degrees.abs()).round() / 100.0
                )
            }
            Self::Speed(share) => {
                format!(
                    "It needed {:.0}% {} speed",
                    100.0 * share.abs(),
                    sign(share, "less", "more")
                )
            }
            Self::Top(radii) => {
                format!(
                    "It needed the tip {} mm {}",
                    millimetres(radii),
                    sign(radii, "lower", "higher")
                )
            }
            Self::Side(radii) => {
                format!(
                    "It needed the tip {} mm further {}",
                    millimetres(radii),
                    sign(radii, "left", "right")
                )
            }
        }
    }
}
