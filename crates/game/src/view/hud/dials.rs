//! Pictures of the stroke: the tip on the cue ball, the cue's elevation, and the power.

use bevy_egui::egui::{self, Color32, Painter, Rect, pos2, vec2};
use headstring_physics::{Ball, Cue, DVec2};

use super::theme::{BRASS, CREAM, DARK, DIM, RED, WELL};

pub fn paint_tip(painter: &Painter, place: Rect, tip: DVec2, miscue_limit: f64) {
    let (centre, radius) = (place.center(), place.width() / 2.0);
    painter.add(shaded_disc(centre, radius));
    let faint = (1.0, DARK.gamma_multiply(0.16));
    painter.hline(place.shrink(3.0).x_range(), centre.y, faint);
    painter.vline(centre.x, place.shrink(3.0).y_range(), faint);
    painter.circle_stroke(
        centre,
        radius * miscue_limit as f32,
        (1.2, Color32::from_rgb(196, 70, 52)),
    );
    let chalk = if tip.length() > miscue_limit {
        Color32::from_rgb(214, 60, 40)
    } else {
        Color32::from_rgb(48, 118, 190)
    };
    let at = centre + vec2(tip.x as f32, -tip.y as f32) * radius;
    painter.circle(
        at,
        0.7 * radius * (Cue::TIP_RADIUS / Ball::RADIUS) as f32,
        chalk,
        (1.0, DARK.gamma_multiply(0.5)),
    );
}

/// Rings of colour that close in on a highlight, as on a ball under a lamp.
fn shaded_disc(centre: egui::Pos2, radius: f32) -> egui::Mesh {
    const SIDES: u32 = 64;
    // The share of the radius, and the colour. The outermost ring is clear, to smooth the edge.
    let rings = [
        (1.015, Color32::TRANSPARENT),
        (0.995, Color32::from_rgb(176, 168, 150)),
        (0.88, Color32::from_rgb(212, 205, 188)),
        (0.6, Color32::from_rgb(238, 233, 219)),
        (0.0, Color32::from_rgb(255, 253, 245)),
    ];
    let mut mesh = egui::Mesh::default();
    for (ring, (share, colour)) in (0..).zip(rings) {
        for side in 0..SIDES {
            let outward = egui::Vec2::angled(std::f32::consts::TAU * side as f32 / SIDES as f32);
            mesh.colored_vertex(
                centre + (vec2(-0.25, -0.4) * (1.0 - share) + outward * share) * radius,
                colour,
            );
            if ring > 0 {
                let [here, next] = [side, (side + 1) % SIDES].map(|side| ring * SIDES + side);
                mesh.indices
                    .extend([here, next, here - SIDES, next, next - SIDES, here - SIDES]);
            }
        }
    }
    mesh
}

/// The cue from the side, with the ball in the lower right corner.
pub fn paint_elevation(painter: &Painter, place: Rect, elevation: f64) {
    let radius = 0.11 * place.height();
    let ball = place.right_bottom() - vec2(2.0 * radius, 1.8 * radius);
    let back = |angle: f32| -egui::Vec2::angled(angle);
    let length = 0.72 * place.height();
    painter.rect_filled(place, 7, WELL);
    painter.hline(place.shrink(4.0).x_range(), ball.y + radius, (1.0, DIM));
    for degrees in [30_f32, 60.0, 90.0] {
        painter.circle_filled(ball + back(degrees.to_radians()) * length, 1.0, DIM);
    }
    let cue = [1.4 * radius, length].map(|along| ball + back(elevation as f32) * along);
    painter.line_segment(cue, (0.5 * radius, BRASS));
    painter.circle_filled(ball, radius, CREAM);
}

/// It fills downwards, as the cue draws back.
pub fn paint_power(painter: &Painter, place: Rect, power: f64) {
    let level = place.top() + place.height() * power as f32;
    let heat = if power < 0.6 {
        CREAM.lerp_to_gamma(BRASS, power as f32 / 0.6)
    } else {
        BRASS.lerp_to_gamma(RED, (power as f32 - 0.6) / 0.4)
    };
    painter.rect_filled(place, 4, WELL);
    painter.rect_filled(
        egui::Rect::from_min_max(place.min, pos2(place.right(), level)),
        4,
        heat,
    );
    for quarter in [0.25, 0.5, 0.75] {
        painter.hline(
            place.x_range(),
            place.top() + place.height() * quarter,
            (1.0, DARK),
        );
    }
}
