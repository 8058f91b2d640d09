//! Angles, by functions that give the same bits on every platform.

use glam::DVec2;

/// The unit vector at `angle` from +X.
pub(crate) fn direction(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}

/// The angle of `vector` from +X.
pub(crate) fn heading(vector: DVec2) -> f64 {
    libm::atan2(vector.y, vector.x)
}

pub(crate) fn square(x: f64) -> f64 {
    x * x
}
