//! Noise that tiles the unit square.

use bevy::prelude::*;

/// Layers of ever finer noise, from 0 to 1.
pub fn clouds(p: Vec2, [x, y]: [i32; 2], octaves: i32) -> f32 {
    let (sum, weights) = (0..octaves).fold((0.0, 0.0), |(sum, weights), octave| {
        let weight = 0.62_f32.powi(octave);
        (
            sum + weight * noise(p, [x << octave, y << octave]),
            weights + weight,
        )
    });
    sum / weights
}

/// Value noise from 0 to 1, with this many cells across the unit square, which it tiles.
pub fn noise(p: Vec2, [across, down]: [i32; 2]) -> f32 {
    let (x, y) = (p.x * across as f32, p.y * down as f32);
    let (left, top) = (x as i32, y as i32);
    let (right, bottom) = ((left + 1) % across, (top + 1) % down);
    let blend =
        |from: f32, to: f32, share: f32| from + (to - from) * share * share * (3.0 - 2.0 * share);
    let row = |row: i32| {
        blend(
            hash(left, row + 7 * across),
            hash(right, row + 7 * across),
            x - left as f32,
        )
    };
    blend(row(top), row(bottom), y - top as f32)
}

/// From 0 to 1, and unrelated for neighbouring cells.
pub fn hash(x: i32, y: i32) -> f32 {
    let mixed = (x as u64 * 374_761_393 + y as u64 * 668_265_263) & 0xffff_ffff;
    let mixed = (mixed ^ mixed >> 13) * 1_274_126_177;
    ((mixed ^ mixed >> 16) & 0xffff) as f32 / 65_536.0
}
