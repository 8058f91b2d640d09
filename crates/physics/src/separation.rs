//! Whether two balls touch.

use glam::DVec2;

/// Surfaces within a nanometre of each other touch. The extra twentieth absorbs rounding.
pub(crate) const TOUCHING: f64 = 1.05e-9;

/// How two balls stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The centres are further apart than the sum of the radii.
    Apart,
    /// The centres are the sum of the radii apart.
    Touching,
    /// The centres are closer than the sum of the radii.
    Overlapping,
}

/// The right triangle between two centres, and what it says about the balls.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Separation {
    /// From the first centre to the second, along X.
    pub dx: f64,
    /// From the first centre to the second, along Y.
    pub dy: f64,
    /// Between the centres.
    pub distance: f64,
    /// The sum of the radii.
    pub radii: f64,
    /// The distance compared with the sum of the radii.
    pub verdict: Verdict,
}

impl Separation {
    /// Compares two balls as the simulator does: within a nanometre, they touch.
    pub fn between(a: DVec2, radius_a: f64, b: DVec2, radius_b: f64) -> Self {
        Self::within(a, radius_a, b, radius_b, TOUCHING)
    }

    /// Compares two balls, which touch if their surfaces are within `tolerance` metres.
    pub fn within(a: DVec2, radius_a: f64, b: DVec2, radius_b: f64, tolerance: f64) -> Self {
        let (offset, radii) = (b - a, radius_a + radius_b);
        let distance = offset.length();
        let verdict = match distance - radii {
            gap if gap > tolerance => Verdict::Apart,
            gap if gap >= -tolerance => Verdict::Touching,
            _ => Verdict::Overlapping,
        };
        Self {
            dx: offset.x,
            dy: offset.y,
            distance,
            radii,
            verdict,
        }
    }
}
