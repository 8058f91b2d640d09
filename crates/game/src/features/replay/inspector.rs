//! The shot inspector: one contact's figures in a panel, and its arrows on the table.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use headstring_physics::DVec2;

use super::{
    impact::{Impact, impact_times},
    transport::Replay,
};
use crate::{
    base::{
        action::Action,
        intent::{Intent, ReplayIntent},
        modding::HeadstringAppExt,
        screen::Dock,
        settings::Settings,
        systems::HeadstringSystems,
    },
    table::{equipment::TablePhysics, shown::Playback},
    view::{
        hud::widgets::{BRASS, Controls, heading, note, pick, rgb},
        render::chalk::{Chalk, OverlayGizmos},
    },
};

/// The colour of a ball's motion before the contact.
const BEFORE: [u8; 3] = [120, 214, 255];

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("inspector", Dock::TopRight, draw_inspector)
        .add_systems(Update, mark_impact.in_set(HeadstringSystems::Present));
}

fn draw_inspector(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    replay: If<Res<Replay>>,
    playback: If<Res<Playback>>,
    physics: Res<TablePhysics>,
    settings: Res<Settings>,
) {
    let Some(shot) = Some(playback.shot()).filter(|_| replay.inspecting) else {
        return;
    };
    let times = impact_times(&shot.motion);
    let shown = replay
        .contact
        .and_then(|index| Impact::nth(&shot.motion, physics.table(), index));
    let Some((impact, index)) = shown.zip(replay.contact) else {
        return note(
            ui,
            if times.is_empty() {
                "Nothing was hit."
            } else {
                "No contact yet."
            },
        );
    };
    heading(ui, &impact.title);
    note(
        ui,
        format!(
            "Contact {} of {}, at {:.3} s",
            index + 1,
            times.len(),
            times[index]
        ),
    );
    let mut chosen = index;
    let first = index.saturating_sub(2).min(times.len().saturating_sub(6));
    if pick(
        ui,
        &mut chosen,
        (first..times.len().min(first + 6)).map(|contact| (contact, (contact + 1).to_string())),
    ) {
        controls.send(Intent::Replay(ReplayIntent::Contact(chosen)));
    }

    let on_rail = impact.balls.len() == 1;
    let throw = impact
        .throw()
        .map(|throw| format!(", throw {:.1}°", throw.to_degrees()))
        .unwrap_or_default();
    ui.label(format!(
        "{} {:.1}°{throw}",
        if on_rail { "Incidence" } else { "Cut" },
        impact.cut().to_degrees()
    ));
    egui::Grid::new("figures")
        .min_row_height(0.0)
        .spacing([12.0, 2.0])
        .striped(true)
        .show(ui, |ui| {
            let mut line = |name: String, [before, after]: [String; 2]| {
                note(ui, name);
                ui.label(RichText::new(before).small().color(rgb(BEFORE)));
                ui.label(RichText::new(after).small().color(BRASS));
                ui.end_row();
            };
            // Adding zero keeps "-0.000" away.
            let figure = |value: f64| format!("{:.3}", (value * 1e3).round() / 1e3 + 0.0);
            line(String::new(), ["before", "after"].map(String::from));
            for ball in impact.balls.iter().take(2) {
                let (scale, unit) = settings.units.speed(1.0);
                let parts = ball.each_ref().map(|ball| impact.components(ball) * scale);
                line(
                    format!("{} along, {unit}", ball[0].id),
                    parts.map(|part| figure(part.x)),
                );
                line(
                    format!("{} across, {unit}", ball[0].id),
                    parts.map(|part| figure(part.y)),
                );
            }
            line(
                "Momentum, kg m/s".into(),
                impact.momentum().map(DVec2::length).map(figure),
            );
            line("Energy, J".into(), impact.energy().map(figure));
        });
    let [before, after] = impact.energy();
    let lost = 100.0 * (1.0 - after / before.max(1e-12));
    note(
        ui,
        match on_rail {
            true => format!("The rail turns the momentum, and takes {lost:.0}% of the energy."),
            false => format!(
                "The balls conserve momentum, and lose {:.0}% of the energy.",
                lost.max(0.0)
            ),
        },
    );
    controls.keyed_button(
        ui,
        "Next contact",
        Action::NEXT_CALL,
        Intent::Replay(ReplayIntent::Contact(index + 1)),
    );
}

/// The line of centres, and each ball's velocity before and after, with its parts along and across that line.
fn mark_impact(
    mut gizmos: If<Gizmos<OverlayGizmos>>,
    replay: If<Res<Replay>>,
    playback: If<Res<Playback>>,
    physics: Res<TablePhysics>,
) {
    let Some(shot) = Some(playback.shot()).filter(|_| replay.inspecting && !playback.playing)
    else {
        return;
    };
    let Some(impact) = replay
        .contact
        .and_then(|index| Impact::nth(&shot.motion, physics.table(), index))
    else {
        return;
    };
    let striker = &impact.balls[0][0];
    let lift = |point: DVec2| point.extend(striker.radius).as_vec3();
    gizmos.line(
        lift(striker.pos - impact.line * 0.3),
        lift(striker.pos + impact.line * 0.4),
        Chalk::FAINT,
    );

    let fastest = impact
        .balls
        .as_flattened()
        .iter()
        .map(|ball| ball.vel.length())
        .fold(1e-9, f64::max);
    for [before, after] in &impact.balls {
        // Before, the arrow arrives at the ball; after, it leaves it.
        for (ball, colour, arriving) in [
            (before, Srgba::from_u8_array_no_alpha(BEFORE).into(), true),
            (after, Chalk::GOLD, false),
        ] {
            let arrow = ball.vel * 0.36 / fastest;
            if arrow.length() < 0.004 {
                continue;
            }
            let tail = if arriving { ball.pos - arrow } else { ball.pos };
            gizmos
                .arrow(lift(tail), lift(tail + arrow), colour)
                .with_tip_length(0.018);
            if impact.balls.len() <= 2 {
                let corner = tail + arrow.project_onto(impact.line);
                gizmos.linestrip(
                    [tail, corner, tail + arrow].map(lift),
                    colour.with_alpha(0.3),
                );
            }
        }
    }
}
