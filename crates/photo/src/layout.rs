//! From balls in a picture to places on a table.

use glam::DVec2;

use crate::{Camera, SeenBall};

/// Where each ball lies on a table of this length and width, in metres from its middle.
///
/// Balls that touch, or that lie on a cushion, are often measured a little into it. They are eased
/// apart, so the result is always a legal layout of balls of this `radius`.
pub fn lay_out(balls: &[SeenBall], camera: &Camera, table: DVec2, radius: f64) -> Vec<DVec2> {
    /// In metres. It outlasts rounding to a tenth of a millimetre.
    const GAP: f64 = 0.0003;
    let limit = table / 2.0 - radius - GAP;
    let on_cloth = |place: DVec2| place.max(-limit).min(limit);
    let measured = |ball: &SeenBall| on_cloth(camera.place(ball.pixel).as_dvec2() * table / 2.0);
    let mut places = Vec::from_iter(balls.iter().map(measured));
    for _ in 0..1000 {
        let mut is_settled = true;
        for second in 0..places.len() {
            for first in 0..second {
                let between = places[second] - places[first];
                let overlap = 2.0 * radius + GAP - between.length();
                if overlap > 0.0 {
                    // The slight turn lets a row that is pressed against a cushion give way sideways.
                    let way = between + DVec2::from_angle(second as f64) * GAP;
                    let push = way.normalize_or(DVec2::X) * (overlap + GAP) / 2.0;
                    places[first] = on_cloth(places[first] - push);
                    places[second] = on_cloth(places[second] + push);
                    is_settled = false;
                }
            }
        }
        if is_settled {
            break;
        }
    }
    let rounded = |place: &DVec2| (place * 1e4).round() / 1e4;
    places.iter().map(rounded).collect()
}
