//! The large cue ball, with the tip and the miscue limit, and the power meter.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Sense, Ui, pos2, vec2};
use headstring_physics::{Ball, Cue, DVec2};

use super::theme::{BRASS, CREAM, DARK, RED, WELL};
use crate::{
    base::{intent::Intent, modding::HeadstringAppExt, phase::Phase, screen::Dock},
    players::aim::{prediction::Prediction, stroke::Aim},
    session::state::Session,
    table::equipment::TablePhysics,
};

const BALL: f32 = 104.0;
const METER: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("stroke", Dock::TopLeft, draw_stroke);
}

fn draw_stroke(
    InMut(ui): InMut<Ui>,
    aim: Res<Aim>,
    prediction: Res<Prediction>,
    session: Res<Session>,
    physics: Res<TablePhysics>,
    phase: Res<State<Phase>>,
    mut intents: MessageWriter<Intent>,
) {
    if !phase.awaits_shot() && *phase.get() != Phase::Rolling {
        return;
    }
    let sense = if session.computer_to_act() {
        Sense::hover()
    } else {
        Sense::CLICK | Sense::DRAG
    };
    let stroke = prediction.stroke();
    let power = Aim::power_of(aim.stroke().speed, physics.table());
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        let tip = cue_ball(ui, sense, aim.tip(), physics.preset().cue.miscue_limit);
        intents.write_batch(tip.map(Intent::SetTip));
        ui.add_space(4.0);
        intents.write_batch(meter(ui, sense, power).map(|wanted| Intent::AddPower(wanted - power)));
    });

    let figures = [
        ("Power", format!("{:.2} m/s", stroke.speed)),
        (
            "Aim",
            format!(
                "{:.2}°",
                (stroke.aim.to_degrees() * 100.0)
                    .round()
                    .rem_euclid(36_000.0)
                    / 100.0
                    + 0.0
            ),
        ),
        ("Raised", format!("{:.1}°", stroke.elevation.to_degrees())),
    ];
    ui.set_width(ui.min_rect().width());
    ui.spacing_mut().item_spacing.y = 0.0;
    for (name, figure) in figures {
        egui::Sides::new().height(15.0).show(
            ui,
            |ui| ui.label(RichText::new(name).small().weak()),
            |ui| ui.small(figure),
        );
    }
    if prediction.miscues() {
        ui.label(RichText::new("It will miscue").small().color(RED));
    }
}

/// Returns where the player has put the tip, if they have.
fn cue_ball(ui: &mut Ui, sense: Sense, tip: DVec2, miscue_limit: f64) -> Option<DVec2> {
    let (place, response) = ui.allocate_exact_size(egui::Vec2::splat(BALL), sense);
    let (centre, radius, painter) = (place.center(), BALL / 2.0, ui.painter());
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

    let offset = (response.interact_pointer_pos()? - centre) / radius;
    // Dead centre and plain follow, draw or side would otherwise be hard to hit.
    let settle = |offset: f32| {
        if offset.abs() < 0.04 {
            0.0
        } else {
            f64::from(offset)
        }
    };
    Some(DVec2::new(settle(offset.x), settle(-offset.y)))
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

/// It fills downwards, as the cue draws back. Returns the power that the player has set, if they have.
fn meter(ui: &mut Ui, sense: Sense, power: f64) -> Option<f64> {
    let (place, response) = ui.allocate_exact_size(vec2(METER, BALL), sense);
    let level = place.top() + place.height() * power as f32;
    let heat = if power < 0.6 {
        CREAM.lerp_to_gamma(BRASS, power as f32 / 0.6)
    } else {
        BRASS.lerp_to_gamma(RED, (power as f32 - 0.6) / 0.4)
    };
    ui.painter().rect_filled(place, 4, WELL);
    ui.painter().rect_filled(
        egui::Rect::from_min_max(place.min, pos2(place.right(), level)),
        4,
        heat,
    );
    for quarter in [0.25, 0.5, 0.75] {
        ui.painter().hline(
            place.x_range(),
            place.top() + place.height() * quarter,
            (1.0, DARK),
        );
    }
    Some(f64::from(
        (response.interact_pointer_pos()?.y - place.top()) / place.height(),
    ))
}
