//! The Collision Lab's figures, in a panel and on the table.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use headstring_physics::{DVec2, Verdict};

use super::lab::Lab;
use crate::{
    base::{
        modding::HeadstringAppExt, screen::Dock, settings::Settings, systems::HeadstringSystems,
    },
    view::{
        hud::widgets::{BRASS, CREAM, RED, bold, heading, hint, note, rgb},
        render::chalk::{Chalk, OverlayGizmos},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("lab", Dock::TopRight, draw_lab)
        .add_hud_panel("headstring:lab-hint", Dock::Bottom, draw_hint)
        .add_systems(Update, mark_lab.in_set(HeadstringSystems::Present));
}

fn draw_hint(InMut(ui): InMut<Ui>, _: If<Res<Lab>>) {
    hint(ui, "Move the ball until the two touch");
}

fn draw_lab(InMut(ui): InMut<Ui>, mut lab: If<ResMut<Lab>>, settings: Res<Settings>) {
    let separation = lab.separation();
    heading(ui, "Collision Lab");
    egui::Grid::new("lab")
        .min_row_height(0.0)
        .min_col_width(90.0)
        .show(ui, |ui| {
            for (name, metres, colour) in [
                ("X distance", separation.dx.abs(), rgb(Lab::LEG_COLOURS[0])),
                ("Y distance", separation.dy.abs(), rgb(Lab::LEG_COLOURS[1])),
                ("√(X² + Y²)", separation.distance, CREAM),
                ("Sum of radii", separation.radii, CREAM),
            ] {
                ui.colored_label(colour, name);
                ui.colored_label(colour, settings.units.length(metres));
                ui.end_row();
            }
        });
    let (verdict, colour) = match separation.verdict {
        Verdict::Apart => ("Apart", CREAM),
        Verdict::Touching => ("Touching", BRASS),
        _ => ("Overlapping", RED),
    };
    ui.label(RichText::new(verdict).font(bold(20.0)).color(colour));
    for (radius, name) in lab
        .radii
        .iter_mut()
        .zip(["Still ball's radius", "Moving ball's radius"])
    {
        note(ui, format!("{name}: {}", settings.units.length(*radius)));
        ui.spacing_mut().slider_width = 160.0;
        ui.add(
            egui::Slider::new(radius, 0.03..=0.3)
                .step_by(0.005)
                .show_value(false),
        );
    }
}

/// The line between the centres, and its right triangle.
fn mark_lab(mut gizmos: If<Gizmos<OverlayGizmos>>, lab: If<Res<Lab>>) {
    let lift = |point: DVec2| point.extend(Lab::HEIGHT).as_vec3();
    let [still, moving] = lab.centres;
    let corner = DVec2::new(moving.x, still.y);
    let verdict = match lab.separation().verdict {
        Verdict::Apart => Color::WHITE,
        Verdict::Touching => Chalk::GOLD,
        _ => Chalk::WARNING,
    };
    gizmos.line(lift(still), lift(moving), verdict);
    for (leg, colour) in [still, moving].into_iter().zip(Lab::LEG_COLOURS) {
        gizmos.line(
            lift(leg),
            lift(corner),
            Srgba::from_u8_array_no_alpha(colour),
        );
    }
    let [a, b] = [still, moving].map(|end| (end - corner).clamp_length_max(0.035));
    gizmos.linestrip(
        [corner + a, corner + a + b, corner + b].map(lift),
        Chalk::FAINT,
    );
    for (centre, radius) in lab.centres.into_iter().zip(lab.radii) {
        gizmos
            .circle(lift(centre), radius as f32, verdict.with_alpha(0.6))
            .resolution(96);
    }
}
