//! How far the cue must be raised to clear what is behind the ball.
//!
//! Seen from the side, the cue's axis passes a fixed distance from the ball's centre at any
//! elevation, and each thing in the way is a circle, so each gives its elevation in closed form.

use glam::DVec2;

use crate::{
    Ball, Cue, EdgeKind, Stroke, Table,
    math::{direction, heading, square},
};

const TAPER: f64 = (Cue::BUTT_RADIUS - Cue::TIP_RADIUS) / Cue::LENGTH;
/// The cue and its backswing, in metres.
const REACH: f64 = Cue::LENGTH + 0.3;
/// Nobody strikes more steeply than this, in radians: 85°.
const STEEPEST: f64 = 85.0 * std::f64::consts::PI / 180.0;

pub(crate) fn least_elevation(table: &Table, balls: &[Ball], index: usize, stroke: &Stroke) -> f64 {
    let Some(ball) = balls.get(index) else {
        return 0.0;
    };
    let back = -direction(stroke.aim);
    let right = back.perp();
    let origin = ball.pos + right * (stroke.side * ball.radius);
    let mut view = SideView {
        radius: ball.radius,
        top: stroke.top * ball.radius,
        pitch: DVec2::X,
    };

    view.clear(Cue::LENGTH, 0.0, Cue::BUTT_RADIUS);
    for flank in [-1.0, 0.0, 1.0] {
        let start = origin + right * (flank * Cue::TIP_RADIUS);
        let along = (back + right * (flank * TAPER)).normalize();
        if let Some((edge, distance)) = table.cast(start, along, REACH) {
            let rise = if edge.kind == EdgeKind::Cushion {
                Table::CUSHION_WIDTH
            } else {
                0.0
            };
            view.clear(distance, table.nose_height(), cue_radius(distance));
            view.clear(
                distance + rise,
                table.rail_height(),
                cue_radius(distance + rise),
            );
        }
    }
    for (_, other) in balls
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != index)
    {
        let (behind, beside) = (
            (other.pos - origin).dot(back),
            (other.pos - origin).dot(right),
        );
        let room = square(other.radius + cue_radius(behind)) - square(beside);
        if room > 0.0 && behind > 0.0 && behind < REACH {
            view.clear(behind, other.radius, room.sqrt());
        }
    }
    heading(view.pitch).min(STEEPEST)
}

fn cue_radius(from_tip: f64) -> f64 {
    Cue::TIP_RADIUS + TAPER * from_tip.min(Cue::LENGTH)
}

/// The upright plane through the cue, with the ball's centre as its origin.
struct SideView {
    radius: f64,
    /// How far above the centre the axis passes.
    top: f64,
    /// Points from tip to butt.
    pitch: DVec2,
}

impl SideView {
    /// Raises the axis until it passes `room` above a point `behind` the ball and `height` above the cloth.
    fn clear(&mut self, behind: f64, height: f64, room: f64) {
        let point = DVec2::new(behind, height - self.radius);
        let lift = room - self.top;
        if point.perp_dot(self.pitch) >= lift {
            return;
        }
        let run = (point.length_squared() - lift * lift).max(0.0).sqrt();
        let pitch = point.rotate(DVec2::new(run, lift)).normalize_or(DVec2::Y);
        if self.pitch.perp_dot(pitch) > 0.0 {
            self.pitch = pitch;
        }
    }
}
