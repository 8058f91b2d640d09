//! The table's four sides.

use glam::{Vec2, vec2};

use crate::camera::HALF_TABLE;

/// A side of the table, by the direction in which it lies from the middle.
#[derive(Clone, Copy)]
pub(crate) struct Rail(Vec2);

impl Rail {
    /// Each runs from the corner of its index to the next.
    pub const ALL: [Self; 4] = [
        Self(Vec2::NEG_Y),
        Self(Vec2::X),
        Self(Vec2::Y),
        Self(Vec2::NEG_X),
    ];

    pub fn half_length(self) -> f32 {
        self.0.perp().abs().dot(HALF_TABLE)
    }

    /// So many metres along the rail from its middle, and out from its nose.
    pub fn spot(self, along: f32, out: f32) -> Vec2 {
        self.0.perp() * along + self.0 * (HALF_TABLE + out)
    }

    /// The reverse of [`spot`](Self::spot).
    pub fn along_and_out(self, spot: Vec2) -> Vec2 {
        vec2(
            self.0.perp().dot(spot),
            self.0.dot(spot - self.0 * HALF_TABLE),
        )
    }
}
