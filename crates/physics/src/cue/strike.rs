//! The instant at which the tip meets the ball.

use glam::{DVec2, DVec3};

use crate::{Ball, BallState, CuePreset, Stroke, math::square};

/// The friction of a tip that is sliding off the ball.
const MISCUE_FRICTION: f64 = 0.15;

/// The ball's state after the stroke, and whether the tip slid off.
///
/// The slate takes the downward part of the blow, and leaves the spin that it gave.
pub(crate) fn strike(cue: &CuePreset, ball: &Ball, stroke: &Stroke) -> (BallState, bool) {
    let (contact, forward) = stroke.address();
    let (offset, mass_ratio) = (stroke.offset(), ball.mass / cue.mass);
    // A tip put just on the limit may round to beyond it.
    let miscue = offset > cue.miscue_limit + 1e-9;
    let (kick, turn) = if miscue {
        (
            glance(contact, forward) * (stroke.speed / (1.0 + mass_ratio)),
            DVec2::X,
        )
    } else {
        let speed =
            (1.0 + cue.restitution) * stroke.speed / (1.0 + mass_ratio + 2.5 * square(offset));
        (
            forward * speed,
            squirt(stroke.side, cue.end_mass / ball.mass),
        )
    };
    let spin = contact.cross(kick) * (2.5 / ball.radius);
    let state = BallState {
        pos: ball.pos,
        vel: ball.vel + turn.rotate(kick.truncate()),
        spin: ball.spin + turn.rotate(spin.truncate()).extend(spin.z),
    };
    (state, miscue)
}

/// The turn away from the side struck, as a unit vector (Alciatore, TP A.31).
fn squirt(side: f64, end_mass_ratio: f64) -> DVec2 {
    let depth_squared = 1.0 - side * side;
    let across = 2.5 * side * depth_squared.sqrt() * end_mass_ratio;
    DVec2::new(1.0 + end_mass_ratio * (1.0 + 2.5 * depth_squared), across).normalize()
}

/// A sliding tip pushes through the centre with no bounce, and drags a little along the surface.
fn glance(contact: DVec3, forward: DVec3) -> DVec3 {
    let squareness = -forward.dot(contact);
    let along_surface = forward + contact * squareness;
    (along_surface.clamp_length_max(MISCUE_FRICTION) - contact) * squareness
}
