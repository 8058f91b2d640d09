//! Where things are, for the meshes and the light to agree on. The cloth is at height 0.

use bevy::prelude::*;
use headstring_physics::Table;

pub(super) use super::scenery::FLOOR;
use crate::base::geometry::half_frame;

/// On a pool table. Another's rails are built the same, and [raised](lift).
pub(super) const RAIL_TOP: f32 = Table::RAIL_HEIGHT as f32;
/// Marks and shadows lie this far over a surface, so that the two do not flicker.
pub(super) const DECAL: f32 = 0.0002;

/// How much higher a table's cushions are than a pool table's.
pub(super) fn lift(table: &Table) -> f32 {
    (table.nose_height() - Table::NOSE_HEIGHT) as f32
}

/// The row of three rectangular lamps, which grows with the table.
pub(super) struct Lamps {
    pub spacing: f32,
    pub height: f32,
    /// Half the size of one lamp's glowing panel.
    pub half_panel: Vec2,
}

impl Lamps {
    pub fn over(table: &Table) -> Self {
        let scale = (table.length().max(2.0 * table.width()) as f32 / 2.54).max(0.75);
        Self {
            spacing: 0.76 * scale,
            height: 1.05 * scale,
            half_panel: vec2(0.28, 0.19) * scale,
        }
    }

    pub fn centres(&self) -> [Vec3; 3] {
        [-self.spacing, 0.0, self.spacing].map(|x| vec3(x, 0.0, self.height))
    }
}

pub(super) struct Room {
    pub half: Vec2,
    pub ceiling: f32,
}

impl Room {
    pub fn around(table: &Table) -> Self {
        Self {
            half: half_frame(table) + vec2(1.9, 1.75),
            ceiling: 1.4 * Lamps::over(table).height + 0.4,
        }
    }

    /// One of four wall lights, which mirror each other in X and Y.
    pub fn sconce(&self) -> Vec3 {
        vec3(self.half.x * 0.55, self.half.y - 0.13, 0.95)
    }
}
