//! Measures that the camera and the renderer share.

use bevy::prelude::*;
use headstring_physics::Table;

/// Of the square from -1 to 1, anticlockwise.
pub const CORNERS: [Vec2; 4] = [
    vec2(1.0, 1.0),
    vec2(-1.0, 1.0),
    vec2(-1.0, -1.0),
    vec2(1.0, -1.0),
];

/// Half the size of the table's top, rails included.
pub fn half_frame(table: &Table) -> Vec2 {
    vec2(table.length() as f32, table.width() as f32) / 2.0 + Table::RAIL_WIDTH as f32
}
