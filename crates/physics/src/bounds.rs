//! Boxes that rule out most contacts with one vector comparison.

use glam::{DVec2, Vec4, Vec4Swizzles};

/// Covers the rounding to `f32` anywhere on the largest table.
const MARGIN: f64 = 2e-5;

/// An axis-aligned box, kept as `(min x, min y, -max x, -max y)`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds(Vec4);

impl Bounds {
    /// Overlaps nothing.
    pub const EMPTY: Self = Self(Vec4::INFINITY);

    /// The box from `min` to `max`, grown by `pad` on every side.
    pub fn new(min: DVec2, max: DVec2, pad: f64) -> Self {
        let (low, high) = (min - (pad + MARGIN), -max - (pad + MARGIN));
        Self(Vec4::new(
            low.x as f32,
            low.y as f32,
            high.x as f32,
            high.y as f32,
        ))
    }

    /// The box round two points, grown by `pad`.
    pub fn spanning(a: DVec2, b: DVec2, pad: f64) -> Self {
        Self::new(a.min(b), a.max(b), pad)
    }

    pub fn overlaps(self, other: Self) -> bool {
        other.0.cmple(-self.0.zwxy()).all()
    }
}
