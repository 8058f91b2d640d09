//! Comparing colours, whose channels run from 0 to 255 as they do in the file.

use glam::Vec3;

/// How a colour differs from a cloth's.
pub(crate) struct Difference {
    /// As a multiple of the cloth's.
    pub brightness: f32,
    /// What more or less light on the cloth cannot explain, about as an angle in radians.
    pub tint: f32,
}

impl Difference {
    pub fn between(colour: Vec3, cloth: Vec3) -> Self {
        /// The tint of anything darker than this is mostly noise.
        const DARK: f32 = 40.0;
        let brightness = colour.dot(cloth) / cloth.length_squared().max(1.0);
        let unexplained = colour.distance(cloth * brightness);
        Self {
            brightness,
            tint: unexplained / (colour.length() + DARK),
        }
    }
}

/// From 0 at `low` to 1 at `high`, which may be the smaller.
pub(crate) fn ramp(value: f32, low: f32, high: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

/// The value that this share of them lie below.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values = Vec::from_iter(values);
    let index = (values.len().checked_sub(1)? as f32 * share).round() as usize;
    Some(*values.select_nth_unstable_by(index, f32::total_cmp).1)
}

/// Channel by channel.
pub(crate) fn median(colours: &[Vec3]) -> Option<Vec3> {
    let channel = |index: usize| quantile(colours.iter().map(|colour| colour[index]), 0.5);
    Some(Vec3::new(channel(0)?, channel(1)?, channel(2)?))
}

/// Of none, it is zero.
pub(crate) fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let add = |(sum, count), value| (sum + value, count + 1.0);
    let (sum, count) = values.into_iter().fold((0.0, 0.0_f32), add);
    sum / count.max(1.0)
}
